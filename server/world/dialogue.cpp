#include "pataphysic/world/dialogue.hpp"

#include <algorithm>
#include <utility>

#include "pataphysic/world/appraisal.hpp"
#include "pataphysic/world/conditions.hpp"
#include "pataphysic/world/influence.hpp"
#include "pataphysic/world/movement.hpp"
#include "pataphysic/world/perception.hpp"
#include "pataphysic/world/story.hpp"

namespace pataphysic::world {
namespace {

/// The inhabitant goes through what the node has for their models, and so does whoever is beside
/// them.
void go_through(State& state, Being& npc, Being& avatar, const content::DialogueNode& node,
                float potency) {
  for (const characters::Happening& happening : node.does.appraise) {
    const Encounter encounter{rules::Contact::talk, node.id, happening, potency};
    appraise(state, npc, avatar, encounter);
    for (Being& other : state.beings.npcs()) {
      if (!other.gone && other.inhabitant->id == npc.inhabitant->inner.beside)
        appraise(state, other, avatar, encounter);
    }
  }
}

/// They go at the end, so that no number changes under the player's finger.
void offer_what_has_opened(const State& state, const Being& avatar, const Being& npc,
                           rules::Conversation& conversation) {
  const std::vector<content::Choice>& choices =
      npc.inhabitant->dialogue.at(conversation.node).choices;
  for (int place = 0; place < std::ssize(choices); ++place) {
    const content::Choice& choice = choices[place];
    if (choice.when.your_face.empty() && choice.when.holds.empty()) continue;
    const auto says_the_same = [&](int offered) { return choices[offered].says == choice.says; };
    if (std::ranges::none_of(conversation.offered, says_the_same) &&
        holds(state, choice.when, avatar, &npc))
      conversation.offered.push_back(place);
  }
}

void enter(State& state, Being& avatar, Being& npc, const content::DialogueNode& node,
           rules::RealFace face) {
  const std::string& inhabitant = npc.npc()->inhabitant;
  rules::Conversation conversation{npc.id(), inhabitant, node.id, {}, face};
  avatar.avatar()->conversation = conversation;
  state.emit_to({avatar.id()}, rules::Conversed{avatar.who, npc.who, inhabitant, node.id});
  const float potency = habituate(state, avatar, npc.object, node.id);
  go_through(state, npc, avatar, node, potency);
  apply(state, node.does, avatar, {.them = &npc, .scale = potency});
  note_deed(state, avatar, content::Deed::talk, node.id, &npc);

  for (int place = 0; place < std::ssize(node.choices); ++place) {
    if (holds(state, node.choices[place].when, avatar, &npc)) conversation.offered.push_back(place);
  }
  avatar.avatar()->conversation = std::move(conversation);
}

}  // namespace

const content::DialogueNode* opening(const State& state, const Being& npc, const Being& avatar) {
  if (!npc.npc() || npc.broken_down()) return nullptr;
  for (const auto& node : npc.inhabitant->dialogue) {
    if (node.opens && holds(state, node.when, avatar, &npc)) return &node;
  }
  return nullptr;
}

Verdict talk(State& state, Being& avatar, const rules::Talk& command) {
  Being* npc = state.find(command.target.id);
  if (!npc) return Refusal{why::nobody};
  const content::DialogueNode* node = opening(state, *npc, avatar);
  if (!node) return Refusal{why::nothing_to_say};
  if (avatar.broken_down()) return Refusal{why::broken_down};
  if (!within(state, avatar, *npc, state.tuning.body.talk_reach)) return Refusal{why::out_of_reach};
  halt(state, *npc);
  avatar.avatar()->conversation = rules::Conversation{npc->id(), npc->inhabitant->id};
  appraise(state, *npc, avatar, {rules::Contact::meeting, node->id});
  enter(state, avatar, *npc, *node, rules::RealFace::unseen);
  return std::nullopt;
}

Verdict choose(State& state, Being& avatar, const rules::Choose& command) {
  keep_talking(state, avatar);
  std::optional<rules::Conversation>& current = avatar.avatar()->conversation;
  if (command.choice == 0) {
    current.reset();
    return std::nullopt;
  }
  if (!current || command.choice < 0 || command.choice > std::ssize(current->offered)) {
    return Refusal{why::no_such_choice};
  }
  const rules::Conversation ended = *std::exchange(current, std::nullopt);
  const auto& dialogue = state.content.inhabitants.at(ended.inhabitant).dialogue;
  const auto& choices = dialogue.at(ended.node).choices;
  const auto picked = static_cast<std::size_t>(ended.offered[command.choice - 1]);
  if (picked >= choices.size()) return Refusal{why::no_such_choice};
  const content::Choice& choice = choices[picked];
  if (!choice.next.empty())
    enter(state, avatar, *state.find(ended.with), dialogue.at(choice.next), ended.face);
  return std::nullopt;
}

Verdict show_face(State& state, Being& avatar, const rules::ShowFace& command) {
  std::optional<rules::Conversation>& conversation = avatar.avatar()->conversation;
  if (!conversation) return Refusal{why::not_talking};
  conversation->face = command.face;
  state.outdate(avatar);
  keep_talking(state, avatar);
  return std::nullopt;
}

void keep_talking(State& state, Being& avatar) {
  std::optional<rules::Conversation>& conversation = avatar.avatar()->conversation;
  if (!conversation) return;
  const Being* npc = state.find(conversation->with);
  const float earshot = state.tuning.body.talk_reach + state.tuning.body.approach;
  const std::size_t offered = conversation->offered.size();
  if (!npc || avatar.broken_down() || distance(npc->at, avatar.at) > earshot) {
    conversation.reset();
  } else {
    offer_what_has_opened(state, avatar, *npc, *conversation);
  }
  if (!conversation || conversation->offered.size() != offered) state.outdate(avatar);
}

}  // namespace pataphysic::world

#include "pataphysic/rules/check.hpp"

#include <algorithm>
#include <cmath>

#include "pataphysic/map/movement.hpp"
#include "pataphysic/rules/wording.hpp"

namespace pataphysic::rules {
namespace {

using content::Ability;
using content::Content;
using content::Spell;

/// Manifestations are bound by neither mood, learning, nor the rule on whom a spell may harm.
bool is_bound(const Actor& actor) { return actor.kind != Kind::manifestation; }

bool knows(const Actor& actor, const Spell& spell) {
  return !spell.aptitude || std::ranges::count(actor.learnt, spell.id) > 0;
}

bool may_harm(const Actor& actor, const Seen& target) {
  return !target.blessing || target.author == actor.id ||
         std::ranges::count(actor.party, target.author, &Who::id) > 0;
}

Verdict check_state(const Ability& ability, const Actor& actor, const Content& content) {
  if (actor.broken_down) return Refusal{why::broken_down};
  if (is_bound(actor) && !ability.moods.contains(actor.mood)) {
    return Refusal{why::wrong_mood, ability.name, mood_name(actor.mood, content.words)};
  }
  return std::nullopt;
}

Verdict check_moment(const Ability& ability, const Actor& actor, const Seen& target) {
  if (distance(actor.at, target.at) > ability.reach)
    return Refusal{why::out_of_reach, ability.name};
  if (actor.room && !in_sight(*actor.room, actor.at, target.at)) return Refusal{why::out_of_sight};
  const auto cooldown = std::ranges::find(actor.cooldowns, ability.id, &Cooldown::ability);
  if (cooldown != actor.cooldowns.end()) {
    const auto seconds = static_cast<int>(std::ceil(cooldown->left_s));
    return Refusal{why::cooling_down, ability.name, std::to_string(seconds)};
  }
  return std::nullopt;
}

Verdict check_target(const content::AffectiveAction& action, const Actor& actor, const Seen& target,
                     const Content& content) {
  if (target.id == actor.id) return Refusal{why::not_yourself, action.name};
  if (action.revives && !target.broken_down) return Refusal{why::target_not_broken_down};
  if (!action.revives && target.broken_down) return Refusal{why::target_broken_down};
  if (!is_bound(actor)) return std::nullopt;
  if (!action.kindly && !may_harm(actor, target)) return Refusal{why::not_your_blessing};
  if (action.needs && !target.feels(*action.needs)) {
    return Refusal{why::target_does_not_feel, action.name, content.network[*action.needs].name};
  }
  if (!action.target_moods.contains(content.network.space_of(target.mood))) {
    return Refusal{why::target_mood, action.name, mood_names(action.target_moods, content.words)};
  }
  return std::nullopt;
}

Verdict check_target(const Spell& spell, const Actor& actor, const Seen& target) {
  if (is_bound(actor) && !spell.benevolent) {
    if (target.kind != Kind::manifestation) return Refusal{why::not_a_manifestation, spell.name};
    if (!may_harm(actor, target)) return Refusal{why::not_your_blessing};
  }
  if (target.broken_down && target.id != actor.id) return Refusal{why::target_broken_down};
  return std::nullopt;
}

float aptitude_for(const Spell& spell, std::span<const float> traits) {
  const float value = traits[index(spell.aptitude->trait)];
  return spell.aptitude->high ? value : mind::trait_most - value;
}

}  // namespace

Actor actor_of(const MindSeen& own, const Content& content) {
  const content::Location* location = content.locations.find(own.place.location);
  return {.id = own.who.id,
          .kind = own.kind,
          .at = own.place.at,
          .room = location ? &location->map : nullptr,
          .mood = content.network.space_of(own.mood),
          .energy = own.pools.energy,
          .broken_down = own.breakdown_left_s > 0,
          .learnt = own.learnt,
          .cooldowns = own.cooldowns};
}

Actor actor_of(const Own& own, const Content& content) {
  if (own.puppet) return actor_of(*own.puppet, content);
  Actor actor = actor_of(own.mind, content);
  actor.party = own.party;
  return actor;
}

Verdict check(const content::AffectiveAction& action, const Actor& actor, const Seen& target,
              const Content& content) {
  if (auto refusal = check_target(action, actor, target, content)) return refusal;
  if (auto refusal = check_state(action, actor, content)) return refusal;
  return check_moment(action, actor, target);
}

Verdict check(const Spell& spell, const Actor& actor, const Seen& target, const Content& content) {
  if (auto refusal = check_target(spell, actor, target)) return refusal;
  if (auto refusal = check_open(spell, actor, content)) return refusal;
  if (auto refusal = check_moment(spell, actor, target)) return refusal;

  // Drains need none, or two depressed minds would stand empty before each other for ever.
  if (actor.energy < spell.cost && !spell.is_drain()) {
    const auto cost = static_cast<int>(std::ceil(spell.cost));
    return Refusal{why::not_enough_energy, spell.name, std::to_string(cost)};
  }
  return std::nullopt;
}

bool allows(const content::AffectiveAction& action, const Actor& actor, const Seen& target,
            const Content& content) {
  const bool moods_fit = action.moods.contains(actor.mood) &&
                         action.target_moods.contains(content.network.space_of(target.mood));
  const bool may_fit =
      !is_bound(actor) || (moods_fit && (!action.needs || target.feels(*action.needs)));
  return may_fit && !check(action, actor, target, content);
}

bool allows(const Spell& spell, const Actor& actor, const Seen& target, const Content& content) {
  const bool may_fit =
      !is_bound(actor) || (spell.moods.contains(actor.mood) && knows(actor, spell));
  return may_fit && !check(spell, actor, target, content);
}

Verdict check_open(const Spell& spell, const Actor& actor, const Content& content) {
  if (is_bound(actor) && !knows(actor, spell)) return Refusal{why::not_learnt, spell.name};
  return check_state(spell, actor, content);
}

std::vector<const Spell*> open_spells(const Actor& actor, const Content& content) {
  std::vector<const Spell*> open;
  for (const Spell& spell : content.spells) {
    if (knows(actor, spell) && spell.moods.contains(actor.mood)) open.push_back(&spell);
  }
  return open;
}

std::vector<const Spell*> order_of_learning(std::span<const float> traits, const Content& content) {
  std::vector<const Spell*> order;
  for (const Spell& spell : content.spells) {
    if (spell.aptitude) order.push_back(&spell);
  }
  std::ranges::stable_sort(order, std::greater{},
                           [&](const Spell* spell) { return aptitude_for(*spell, traits); });
  const auto first = std::ranges::find_if(order, &Spell::benevolent);
  if (first != order.end()) std::rotate(order.begin(), first, std::next(first));
  return order;
}

const content::Role& role_for(std::span<const float> traits, const Content& content) {
  return *std::ranges::max_element(content.roles, {}, [&](const content::Role& role) {
    return gain(content.network[role.through], traits);
  });
}

bool wears_one_of(std::span<const mind::Emotion> emotions, const Seen& avatar, RealFace real,
                  const content::Joining& joining) {
  return std::ranges::any_of(emotions, [&](mind::Emotion emotion) {
    if (real != RealFace::unseen && std::ranges::count(joining.smile, emotion) > 0)
      return real == RealFace::smile;
    return avatar.face == emotion && static_cast<float>(avatar.face_strength) >= joining.face_from;
  });
}

}  // namespace pataphysic::rules

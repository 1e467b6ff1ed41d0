#include "pataphysic/world/conditions.hpp"

#include <algorithm>

#include "pataphysic/rules/check.hpp"
#include "pataphysic/world/acquaintance.hpp"
#include "pataphysic/world/belongings.hpp"
#include "pataphysic/world/companions.hpp"
#include "pataphysic/world/enchantments.hpp"
#include "pataphysic/world/inner_life.hpp"
#include "pataphysic/world/views.hpp"

namespace pataphysic::world {
namespace {

using content::Condition;

const rules::QuestProgress* progress_in(const Progress& progress, std::string_view quest) {
  const auto found = std::ranges::find(progress.quests, quest, &rules::QuestProgress::quest);
  return found == progress.quests.end() ? nullptr : &*found;
}

bool holds_of_progress(const Condition& when, const Progress& progress) {
  const auto marked = [&](const std::string& mark) { return contains(progress.marks, mark); };
  const auto begun = [&](const std::string& quest) { return progress_in(progress, quest); };
  const auto done = [&](const std::string& id) { return begun(id) && begun(id)->step.empty(); };
  const auto at_step = [&](const auto& at) { return at.quest + "." + at.step == when.at_step; };
  return std::ssize(progress.pages) >= when.pages && std::ranges::all_of(when.marks, marked) &&
         std::ranges::none_of(when.no_marks, marked) && std::ranges::all_of(when.done, done) &&
         std::ranges::none_of(when.not_begun, begun) &&
         (when.at_step.empty() || std::ranges::any_of(progress.quests, at_step));
}

bool holds_of_them(const State& state, const Condition& when, const Being& you, const Being& them) {
  const auto attached = [&](const Being& holder, const Being& toward, const auto& wanted) {
    return std::ranges::all_of(wanted, [&](const content::Stimulus& least) {
      return state.mind_of(holder).sentiment(toward.object, least.emotion) >= least.amount;
    });
  };
  const mind::ConstMind mind = state.mind_of(them);
  return when.their_moods.contains(mind.mood_space()) &&
         (!when.they_feel || mind.feels(*when.they_feel)) && attached(you, them, when.sentiments) &&
         attached(them, you, when.their_sentiments);
}

/// Friends in the party count as companions do.
int company_of(const State& state, const Being& avatar) {
  return static_cast<int>(companions_of(state, avatar).size() + avatar.avatar()->party.size());
}

bool holds_of_their_memory(const State& state, const Condition& when, const Being& you,
                           const Being& them) {
  const Acquaintance* known = acquaintance_of(you, *them.inhabitant);
  if (when.met && *when.met != (known != nullptr)) return false;
  if (when.away_days > 0 &&
      (!known || characters::days_between(known->met, state.calendar) < when.away_days))
    return false;
  if (when.standing.empty()) return true;
  const std::optional<rules::Regard> regard = regard_for(state, you, *them.inhabitant);
  return regard && contains(when.standing, regard->standing);
}

bool holds_of_their_models(const State& state, const Condition& when, const Being& you,
                           const Being& them) {
  const std::optional<Inwardness>& inward = them.npc()->inward;
  const auto sways = [&](const std::string& influence) {
    return inward && level_of(inward->soul, influence) >= state.content.joining.swayed_from;
  };
  return (!when.along || *when.along == (them.npc()->leader == you.id())) &&
         (when.stirred.empty() || contains(when.stirred, feeling_of(state, them, you).emotion)) &&
         (when.swayed_by.empty() || std::ranges::any_of(when.swayed_by, sways)) &&
         holds_of_their_memory(state, when, you, them);
}

bool holds_of_face(const State& state, const Condition& when, const Being& avatar) {
  const std::optional<rules::Conversation>& conversation = avatar.avatar()->conversation;
  return rules::wears_one_of(when.your_face, seen_of(state, avatar),
                             conversation ? conversation->face : rules::RealFace::unseen,
                             state.content.joining);
}

}  // namespace

bool holds(const State& state, const Condition& when, const Being& avatar, const Being* them) {
  const auto bears = [&](mind::Emotion emotion) {
    return find_enchantment(*avatar.avatar(), state.content.network[emotion].id) != nullptr;
  };
  const mind::ConstMind mind = state.mind_of(avatar);
  return when.moods.contains(mind.mood_space()) && (!when.feels || mind.feels(*when.feels)) &&
         (when.location.empty() || when.location == state.id.location) &&
         (when.companions == 0 || company_of(state, avatar) >= when.companions) &&
         (!when.bears || bears(*when.bears)) && (!when.bears_no || !bears(*when.bears_no)) &&
         holds_of_progress(when, avatar.avatar()->progress) &&
         (when.your_face.empty() || holds_of_face(state, when, avatar)) &&
         (when.holds.empty() || count_held(avatar, when.holds) > 0) &&
         (!them || holds_of_them(state, when, avatar, *them)) &&
         (!them || !them->npc() || holds_of_their_models(state, when, avatar, *them));
}

}  // namespace pataphysic::world

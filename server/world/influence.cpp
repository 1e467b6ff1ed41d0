#include "pataphysic/world/influence.hpp"

#include <algorithm>

#include "pataphysic/mind/exact.hpp"
#include "pataphysic/world/breakdown.hpp"
#include "pataphysic/world/manifestations.hpp"
#include "pataphysic/world/pools.hpp"
#include "pataphysic/world/threat.hpp"

namespace pataphysic::world {
namespace {

/// Fewer recent uses than this are none.
constexpr float forgotten = 0.01f;

mind::Cause cause_of(const Being& target, const Being* doer, std::string_view through) {
  const mind::Object what = content::ability_object(through);
  if (!doer) return {mind::Source::world, mind::Object::none, what};
  return {doer == &target ? mind::Source::world : mind::Source::other, doer->object, what};
}

bool has_lost_its_essence(const State& state, const Being& being) {
  const Manifestation* manifestation = being.manifestation();
  const auto essence = manifestation ? essence_of(state, *manifestation) : std::nullopt;
  // Whatever is under a half is shown as 0, and so must count as it.
  return essence && state.mind_of(being).emotion(*essence) < 0.5f;
}

}  // namespace

rules::Affected influence(State& state, Being& target, const Who& by, const Influence& what) {
  // A game master's hand is nobody's deed in the world: it earns no sentiment and no enmity.
  const Being* doer = what.through == by_game_master ? nullptr : state.find(by.id);
  mind::Mind mind = state.mind_of(target);
  rules::Affected effect{target.who, by, std::string(what.through)};
  effect.before = mind.mood();
  for (const auto& [emotion, amount] : what.stimuli) {
    const mind::Change change =
        mind.stimulate(emotion, amount * what.scale, cause_of(target, doer, what.through));
    if (change.amount == 0) continue;
    effect.emotions.push_back({state.content.network[emotion].id, change.amount});
  }
  effect.after = mind.mood();
  effect.resistance = change_resistance(state, target, what.resistance);
  effect.energy = change_energy(state, target, what.energy);
  if (!effect.emotions.empty() || effect.resistance != 0 || effect.energy != 0) state.emit(effect);

  if (doer) provoke(state, target, *doer, effect);
  if (doer && has_lost_its_essence(state, target)) vanquish(state, target, by, rules::Way::emotion);
  reckon_resistance(state, target, by);
  return effect;
}

float habituate(const State& state, Being& target, const Being& actor, std::string_view deed) {
  std::vector<Habit>& habits = target.vitals.habits;
  auto habit = std::ranges::find_if(
      habits, [&](const Habit& h) { return h.actor == actor.object && h.deed == deed; });
  if (habit == habits.end()) habit = habits.insert(habit, {actor.object, std::string(deed)});
  const double share = mind::exact::pow(state.tuning.actions.repeat_share, habit->count);
  habit->count += 1;
  return static_cast<float>(share);
}

void fade_habits(const State& state, Being& being) {
  if (being.vitals.habits.empty()) return;
  const double kept = mind::exact::exp2(-1.0 / state.tuning.actions.habit_half_life_s);
  for (Habit& habit : being.vitals.habits) habit.count *= static_cast<float>(kept);
  std::erase_if(being.vitals.habits, [](const Habit& habit) { return habit.count < forgotten; });
}

}  // namespace pataphysic::world

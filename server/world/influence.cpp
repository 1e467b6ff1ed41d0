#include "pataphysic/world/influence.hpp"

#include <algorithm>

#include "pataphysic/mind/exact.hpp"
#include "pataphysic/world/breakdown.hpp"
#include "pataphysic/world/manifestations.hpp"
#include "pataphysic/world/outbreaks.hpp"
#include "pataphysic/world/pools.hpp"
#include "pataphysic/world/threat.hpp"

namespace pataphysic::world {
namespace {

/// Fewer recent uses than this are none.
constexpr float forgotten = 0.01f;

mind::Cause cause_of(const Being& target, const Being* doer, const Influence& what) {
  const mind::Object through = content::ability_object(what.through);
  if (doer == &target) return {mind::Source::world, target.object, through};
  if (doer) return cause_by(*doer, what.through);
  return {what.thing == mind::Object::none ? mind::Source::world : mind::Source::other, what.thing,
          through};
}

/// What is left of another's deed when it reaches a manifestation.
Influence against(State& state, const Being& target, const Being& doer, Influence what) {
  what.scale /= state.tuning.manifestations.guard.at(target.vitals.level);
  const content::Phase* phase = phase_of(state, target);
  if (!phase) return what;

  const float harm = phase->by_aid ? what.resistance : -what.resistance;
  const bool touches = phase->moods.contains(state.mind_of(doer).mood_space()) && harm > 0;
  if (!touches && what.resistance != 0)
    state.emit_to({doer.id()}, rules::Withstood{target.who, doer.who});
  what.resistance = touches ? -harm : 0;
  what.stimuli = {};
  return what;
}

bool has_lost_its_essence(const State& state, const Being& being) {
  const Manifestation* manifestation = being.manifestation();
  const auto essence = manifestation ? essence_of(state, *manifestation) : std::nullopt;
  // Whatever is under a half is shown as 0, and so must count as it.
  return essence && state.mind_of(being).emotion(*essence) < 0.5f;
}

}  // namespace

mind::Cause cause_by(const Being& doer, std::string_view through) {
  return {doer.manifestation() ? mind::Source::world : mind::Source::other, doer.known_as,
          content::ability_object(through)};
}

rules::Affected influence(State& state, Being& target, const Who& by, Influence what) {
  // A game master's hand is nobody's deed in the world: it earns no sentiment and no enmity.
  const Being* doer = what.through == by_game_master ? nullptr : state.find(by.id);
  if (doer && doer != &target && target.manifestation()) what = against(state, target, *doer, what);
  mind::Mind mind = state.mind_of(target);
  rules::Affected effect{target.who, by, std::string(what.through)};
  effect.before = mind.mood();
  for (const auto& [emotion, amount] : what.stimuli) {
    const mind::Change change =
        mind.stimulate(emotion, amount * what.scale, cause_of(target, doer, what));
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
  if (!target.gone) advance_phase(state, target);
  return effect;
}

float potency_after(const State& state, float count) {
  return static_cast<float>(mind::exact::pow(state.tuning.actions.repeat_share, count));
}

float habituate(const State& state, Being& actor, mind::Object toward, std::string_view deed) {
  std::vector<Habit>& habits = actor.vitals.habits;
  auto habit = std::ranges::find_if(
      habits, [&](const Habit& h) { return h.toward == toward && h.deed == deed; });
  if (habit == habits.end()) habit = habits.insert(habit, {toward, std::string(deed)});
  return potency_after(state, habit->count++);
}

void fade_habits(const State& state, Being& being) {
  if (being.vitals.habits.empty()) return;
  const double kept = mind::exact::exp2(-1.0 / state.tuning.actions.habit_half_life_s);
  for (Habit& habit : being.vitals.habits) habit.count *= static_cast<float>(kept);
  std::erase_if(being.vitals.habits, [](const Habit& habit) { return habit.count < forgotten; });
}

}  // namespace pataphysic::world

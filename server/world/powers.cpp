#include "pataphysic/world/powers.hpp"

#include <cmath>

#include "pataphysic/world/enchantments.hpp"
#include "pataphysic/world/experience.hpp"
#include "pataphysic/world/influence.hpp"
#include "pataphysic/world/presence.hpp"
#include "pataphysic/world/views.hpp"

namespace pataphysic::world {
namespace {

/// One power, used on a being that is here.
class Hand {
 public:
  Hand(State& state, const Intervention& intervention, Being& target)
      : state_(state), intervention_(intervention), target_(target) {}

  Verdict operator()(const rules::ReadMind&) {
    findings.mind = mind_seen(state_, target_);
    return std::nullopt;
  }

  Verdict operator()(const rules::Curse& curse) { return lay(curse.emotion, curse.strength); }
  Verdict operator()(const rules::Bless& bless) { return lay(bless.emotion, bless.strength); }

  Verdict operator()(const rules::Stimulate& command) {
    const content::Stimulus stimulus{emotion(command.emotion), command.amount};
    influence(state_, target_, intervention_.by, {by_game_master, {&stimulus, 1}});
    return std::nullopt;
  }

  Verdict operator()(const rules::Teach& command) {
    if (!target_.avatar()) return Refusal{why::not_an_avatar};
    teach(state_, target_, command.spell);
    return std::nullopt;
  }

  Verdict operator()(const rules::Summon&) {
    const rules::Place& place = intervention_.from;
    if (!target_.avatar() && place.location != state_.id.location)
      return Refusal{why::not_an_avatar};
    if (Manifestation* manifestation = target_.manifestation())
      manifestation->nature.home = place.at;
    send_to(state_, target_, place);
    return std::nullopt;
  }

  Verdict operator()(const rules::Set& set) {
    const mind::Mood mood = state_.mind_of(target_).mood();
    Vitals& vitals = target_.vitals;
    switch (set.quantity) {
      case rules::Quantity::inner: set_mood({set.value, mood.outer}); break;
      case rules::Quantity::outer: set_mood({mood.inner, set.value}); break;
      case rules::Quantity::level:
        set_level(state_, target_, static_cast<int>(std::lround(set.value)));
        break;
      case rules::Quantity::energy:
        influence(state_, target_, intervention_.by,
                  {.through = by_game_master, .energy = set.value - vitals.energy});
        break;
      case rules::Quantity::resistance:
        vitals.shield = 0;
        influence(state_, target_, intervention_.by,
                  {.through = by_game_master, .resistance = set.value - vitals.resistance});
        break;
    }
    return std::nullopt;
  }

  rules::Findings findings;

 private:
  mind::Emotion emotion(const std::string& id) const {
    return state_.content.network.find_emotion(id).value();
  }

  Verdict lay(const std::string& id, std::optional<float> strength) {
    if (!target_.avatar()) return Refusal{why::not_an_avatar};
    enchant(state_, target_, intervention_.by, {emotion(id)},
            strength.value_or(state_.tuning.enchantment_strength));
    return std::nullopt;
  }

  void set_mood(mind::Mood mood) {
    mind::Mind mind = state_.mind_of(target_);
    const mind::Mood before = mind.mood();
    mind.set_mood(mood, {.what = content::ability_object(by_game_master)});
    state_.emit(rules::Affected{.being = target_.who,
                                .by = intervention_.by,
                                .through = std::string(by_game_master),
                                .before = before,
                                .after = mind.mood()});
  }

  State& state_;
  const Intervention& intervention_;
  Being& target_;
};

}  // namespace

void intervene(State& state, const Intervention& intervention) {
  Being* target =
      state.find(std::visit([](const auto& power) { return power.target.id; }, intervention.power));
  if (!target) {
    state.answer(intervention.ticket, Refusal{why::nobody});
    return;
  }
  Hand hand(state, intervention, *target);
  Verdict verdict = std::visit(hand, intervention.power);
  state.answer(intervention.ticket, std::move(verdict), std::move(hand.findings));
}

}  // namespace pataphysic::world

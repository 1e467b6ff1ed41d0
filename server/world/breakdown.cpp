#include "pataphysic/world/breakdown.hpp"

#include "pataphysic/world/manifestations.hpp"
#include "pataphysic/world/movement.hpp"
#include "pataphysic/world/pools.hpp"
#include "pataphysic/world/presence.hpp"

namespace pataphysic::world {

void reckon_resistance(State& state, Being& being, const Who& by) {
  const bool spent = being.vitals.resistance <= 0;
  if (being.gone || spent == being.broken_down()) return;
  if (!spent) {
    bring_round(state, being, by);
  } else if (being.manifestation()) {
    vanquish(state, being, by, rules::Way::resistance);
  } else {
    halt(state, being);
    being.vitals.breakdown_left_s = state.tuning.pools.breakdown_s;
    state.emit(rules::BrokeDown{being.who});
  }
}

void bring_round(State& state, Being& being, const Who& by) {
  being.vitals.breakdown_left_s = 0;
  if (being.vitals.resistance <= 0) {
    const float size = pools_of(state, being).resistance_size;
    change_resistance(state, being, size * state.tuning.pools.recovery_share);
  }
  state.emit(rules::Recovered{being.who, by});
}

void wait_out_breakdown(State& state, Being& being) {
  if (!being.broken_down()) return;
  being.vitals.breakdown_left_s -= rules::tick_s;
  if (being.broken_down()) return;
  bring_round(state, being, {});
  if (being.avatar()) send_to(state, being, place_named(state.content, state.tuning.recovery));
}

}  // namespace pataphysic::world

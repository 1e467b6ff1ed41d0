#include "pataphysic/world/perception.hpp"

#include "pataphysic/map/movement.hpp"

namespace pataphysic::world {

bool within(const State& state, const Being& a, const Being& b, float reach) {
  return !b.gone && distance(a.at, b.at) <= reach && map::in_sight(state.map, a.at, b.at);
}

void perceive(State& state, Being& being) {
  mind::Mind mind = state.mind_of(being);
  if (!mind.has_sentiments()) return;
  std::vector<mind::Sighting> sightings;
  for (const auto& [id, other] : state.beings) {
    if (id != being.id() && within(state, being, other, state.content.network.sentiments.sight)) {
      sightings.push_back({other.object, other.kind_object, distance(being.at, other.at)});
    }
  }
  mind.perceive(being.object, sightings);
}

}  // namespace pataphysic::world

#include "pataphysic/world/speech.hpp"

namespace pataphysic::world {

void say(State& state, const Being& speaker, Text text) {
  std::vector<BeingId> listeners;
  for (const auto& [id, being] : state.beings) {
    if (being.avatar() && distance(being.at, speaker.at) <= state.tuning.body.hearing) {
      listeners.push_back(id);
    }
  }
  state.emit_to(std::move(listeners), rules::Said{speaker.who, std::move(text)});
}

}  // namespace pataphysic::world

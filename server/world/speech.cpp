#include "pataphysic/world/speech.hpp"

#include "pataphysic/world/company.hpp"

namespace pataphysic::world {

void say(State& state, const Being& speaker, Text text, rules::Channel channel) {
  std::vector<BeingId> listeners;
  for (const auto& [id, being] : state.beings) {
    if (being.avatar() && !ignores(being, speaker) &&
        distance(being.at, speaker.at) <= state.tuning.body.hearing) {
      listeners.push_back(id);
    }
  }
  state.emit_to(std::move(listeners), rules::Said{speaker.who, std::move(text), channel});
}

}  // namespace pataphysic::world

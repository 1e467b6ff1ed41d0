#include "pataphysic/world/speech.hpp"

#include "pataphysic/world/company.hpp"

namespace pataphysic::world {

void say(State& state, const Being& speaker, Text text, rules::Channel channel) {
  std::vector<BeingId> listeners;
  for (const auto& [id, being] : state.beings) {
    if (being.avatar() && !ignores_words(being, speaker) &&
        distance(being.at, speaker.at) <= state.tuning.body.hearing) {
      listeners.push_back(id);
    }
  }
  state.emit_to(std::move(listeners), rules::Said{speaker.who, std::move(text), channel});
}

void show_deed(State& state, const Being& doer, rules::Event event) {
  if (!doer.manifestation()) {
    state.emit(std::move(event));
    return;
  }
  std::vector<BeingId> onlookers;
  for (const auto& [id, being] : state.beings) {
    if (being.avatar() && !ignores_words(being, doer)) onlookers.push_back(id);
  }
  state.emit_to(std::move(onlookers), std::move(event));
}

}  // namespace pataphysic::world

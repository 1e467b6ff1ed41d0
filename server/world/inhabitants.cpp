#include "pataphysic/world/inhabitants.hpp"

#include <algorithm>

#include "pataphysic/world/movement.hpp"
#include "pataphysic/world/pools.hpp"

namespace pataphysic::world {
namespace {

/// So that an inhabitant is in character from the first tick, and not only after some minutes.
mind::SavedMind settled_mind(const mind::Network& network, const content::Inhabitant& inhabitant) {
  constexpr int seconds = 300;
  mind::Minds alone(network, 1);
  const mind::MindId id = alone.add(inhabitant.traits);
  for (const mind::Sentiment& sentiment : inhabitant.sentiments) alone[id].attach(sentiment);
  for (int second = 0; second < seconds; ++second) {
    alone.advance();
    alone[id].perceive(content::inhabitant_object(inhabitant.id), {});
  }
  return alone[id].save();
}

bool is_spoken_to(const State& state, const Being& npc) {
  return std::ranges::any_of(state.beings, [&](const auto& entry) {
    const Avatar* avatar = entry.second.avatar();
    return avatar &&
           ((avatar->conversation && avatar->conversation->with == npc.id()) ||
            (entry.second.motion.errand && entry.second.motion.errand->target == npc.id()));
  });
}

}  // namespace

void populate(State& state) {
  for (const content::Inhabitant& inhabitant : state.content.inhabitants) {
    if (inhabitant.location != state.id.location) continue;
    const map::Point post = state.map.find_spot("post", inhabitant.post)->centre();
    Being& npc = state.add({.who = {BeingId{state.new_id()}, rules::plain(inhabitant.name)},
                            .at = post,
                            .part = Npc{inhabitant.id, post}},
                           state.minds.add(settled_mind(state.content.network, inhabitant)));
    fill_pools(state, npc);
  }
}

void go_about(State& state, Being& npc) {
  if (is_spoken_to(state, npc)) {
    halt(state, npc);
    return;
  }
  const content::Inhabitant& inhabitant = state.content.inhabitants.at(npc.npc()->inhabitant);
  stroll(state, npc, npc.npc()->post, inhabitant.wander);
}

}  // namespace pataphysic::world

#include "pataphysic/world/doors.hpp"

#include "pataphysic/world/presence.hpp"

namespace pataphysic::world {

const content::Door* door_toward(const State& state, std::string_view location) {
  const content::Location* next = state.content.next_on_way(state.id.location, location);
  return next ? state.location.door_to(next->id) : nullptr;
}

void use_doors(State& state, Being& avatar, map::Point from, bool meant) {
  for (const content::Door& door : state.location.doors) {
    if (!door.spot.contains(avatar.at) || (door.spot.contains(from) && !meant)) continue;
    if (std::optional<Errand>& errand = avatar.motion.errand) {
      // A door that merely lies on the way to someone or something is walked past.
      if (!errand->through_door) return;
      state.answer(errand->ticket);
      errand.reset();
    }
    send_to(state, avatar, place_named(state.content, door.to));
    return;
  }
}

}  // namespace pataphysic::world

#include "pataphysic/world/movement.hpp"

#include <algorithm>

#include "pataphysic/map/movement.hpp"
#include "pataphysic/world/perception.hpp"

namespace pataphysic::world {
namespace {

using map::Point;

/// The chance in each idle second of setting off.
constexpr float restlessness = 0.15f;

void end_errand(State& state, Being& being, Verdict verdict) {
  if (being.motion.errand) state.answer(being.motion.errand->ticket, std::move(verdict));
  being.motion = {};
}

bool find_way(const State& state, Being& being, Point place, float speed) {
  auto path = map::find_path(state.map, being.at, map::nearest_standing(state.map, place));
  if (!path) return false;
  being.motion.path = std::move(*path);
  being.motion.speed = speed;
  return true;
}

void run_errand(State& state, Being& being) {
  Errand& errand = *being.motion.errand;
  const Being* target = state.find(errand.target);
  errand.patience_s -= rules::tick_s;
  const bool needs_way = being.motion.path.empty() || state.tick % ticks_between_paths == 0;
  if (!target) {
    end_errand(state, being, Refusal{why::nobody});
  } else if (within(state, being, *target, state.tuning.body.approach)) {
    end_errand(state, being, std::nullopt);
  } else if (errand.patience_s <= 0 ||
             (needs_way && !find_way(state, being, target->at, state.tuning.body.walk_speed))) {
    end_errand(state, being, Refusal{why::no_way});
  }
}

void follow_path(const State& state, Being& being) {
  std::vector<Point>& path = being.motion.path;
  const Point ahead = path.front() - being.at;
  const float stride = being.motion.speed * rules::tick_s;
  const bool last_stride = length(ahead) <= stride;
  const Point from = being.at;
  being.at = map::slide(state.map, from, last_stride ? ahead : ahead * (stride / length(ahead)));
  if (last_stride) {
    path.erase(path.begin());
  } else if (being.at == from) {
    path.clear();
  }
}

}  // namespace

void halt(State& state, Being& being) { end_errand(state, being, Refusal{why::no_way}); }

Verdict steer(State& state, Being& being, Point direction) {
  halt(state, being);
  const float size = length(direction);
  if (size < 1e-3f) return std::nullopt;
  if (being.broken_down()) return Refusal{why::broken_down};
  being.motion.heading = direction * (1 / size);
  being.motion.speed = state.tuning.body.walk_speed;
  return std::nullopt;
}

Verdict walk_to(State& state, Being& being, Point place, float speed) {
  if (being.broken_down()) return Refusal{why::broken_down};
  halt(state, being);
  return find_way(state, being, place, speed) ? Verdict() : Refusal{why::no_way};
}

void approach(State& state, Being& being, const rules::Approach& command, Ticket ticket) {
  if (being.broken_down()) {
    state.answer(ticket, Refusal{state.find(command.target.id) ? why::broken_down : why::nobody});
    return;
  }
  halt(state, being);
  being.motion.errand = {command.target.id, ticket, state.tuning.body.approach_patience_s};
}

void stroll(State& state, Being& being, Point centre, float radius) {
  if (radius == 0 || !being.motion.path.empty()) return;
  const bool strayed = distance(being.at, centre) > 2 * radius;
  if (!strayed && state.draw(being, Purpose::stroll) >= restlessness) return;
  const Point offset{state.draw(being, Purpose::stroll_x) - 0.5f,
                     state.draw(being, Purpose::stroll_y) - 0.5f};
  walk_to(state, being, centre + offset * (2 * radius), state.tuning.body.stroll_speed);
}

Point beside(const State& state, const Being& being, Point place) {
  const Point offset{state.draw(being, Purpose::arrival_x) - 0.5f,
                     state.draw(being, Purpose::arrival_y) - 0.5f};
  const float away = state.tuning.body.approach / std::max(length(offset), 1e-3f);
  return map::slide(state.map, map::nearest_standing(state.map, place), offset * away);
}

void move(State& state, Being& being) {
  if (being.motion.errand) run_errand(state, being);
  if (!being.motion.path.empty()) {
    follow_path(state, being);
  } else if (being.motion.heading != Point{}) {
    const Point step = being.motion.heading * (being.motion.speed * rules::tick_s);
    being.at = map::slide(state.map, being.at, step);
  }
}

}  // namespace pataphysic::world

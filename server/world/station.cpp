#include "pataphysic/world/station.hpp"

#include <algorithm>
#include <utility>

#include "pataphysic/rules/validate.hpp"

namespace pataphysic::world {
namespace {

bool has_room_for(const Progress& progress, rules::VisitorId id) {
  const auto is_enrolled = [](rules::VisitorId other) { return other > rules::no_visitor; };
  if (!is_enrolled(id) || id == progress.seated ||
      std::ranges::count(progress.visitors, id, &Visitor::id) > 0)
    return true;
  const auto known = std::ranges::count_if(progress.visitors, is_enrolled, &Visitor::id) +
                     (is_enrolled(progress.seated) ? 1 : 0);
  return std::cmp_less(known, rules::limit::visitors);
}

}  // namespace

Verdict seat(State& state, Being& avatar, const rules::Seat& command) {
  Progress& progress = avatar.avatar()->progress;
  if (!has_room_for(progress, command.visitor))
    return Refusal{why::too_many_visitors, std::to_string(rules::limit::visitors)};

  Visitor leaving{std::exchange(progress.seated, command.visitor),
                  std::exchange(progress.marks, {}), std::exchange(progress.acquaintances, {})};
  if (leaving.id != rules::stranger) progress.visitors.push_back(std::move(leaving));
  const auto known = std::ranges::find(progress.visitors, command.visitor, &Visitor::id);
  if (known != progress.visitors.end()) {
    progress.marks = std::move(known->marks);
    progress.acquaintances = std::move(known->acquaintances);
    progress.visitors.erase(known);
  }
  // What the last visitor said must not wear thin for the next.
  avatar.vitals.habits.clear();
  avatar.avatar()->conversation.reset();
  state.keep(avatar);
  return std::nullopt;
}

}  // namespace pataphysic::world

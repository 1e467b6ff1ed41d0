#pragma once

#include "pataphysic/rules/basics.hpp"

namespace pataphysic::rules {

/// What a command takes.
enum class Right : std::uint8_t {
  play,
  watch,       ///< See everyone, and go among them unseen.
  stage,       ///< Read minds and change the world.
  moderate,    ///< Look after people.
  administer,  ///< Look after accounts.
  research,    ///< Run studies.
  seat,        ///< Let visitors take turns at one avatar.
};
BOOST_DESCRIBE_ENUM(Right, play, watch, stage, moderate, administer, research, seat)

/// Whether it is a power over others, and so is accounted for.
constexpr bool is_power(Right right) { return right != Right::play && right != Right::seat; }

constexpr bool may(Role role, Right right) {
  switch (role) {
    case Role::admin: return true;
    case Role::gm:
      return right != Right::administer && right != Right::research && right != Right::seat;
    case Role::researcher:
      return right == Right::play || right == Right::watch || right == Right::research;
    case Role::station: return !is_power(right);
    case Role::player: break;
  }
  return right == Right::play;
}

}  // namespace pataphysic::rules

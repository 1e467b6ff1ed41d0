#pragma once

#include <cstddef>

#include "pataphysic/content/content.hpp"
#include "pataphysic/rules/commands.hpp"
#include "pataphysic/rules/refusal.hpp"
#include "pataphysic/rules/rights.hpp"

namespace pataphysic::rules {

/// In characters.
namespace limit {
inline constexpr std::size_t name = 24;
inline constexpr std::size_t manifestation_name = 40;
inline constexpr std::size_t ability_name = 80;
inline constexpr std::size_t description = 300;
inline constexpr std::size_t exclamation = 160;
inline constexpr std::size_t chat = 500;
inline constexpr std::size_t password_least = 8;
inline constexpr std::size_t password_most = 256;
inline constexpr std::size_t exclamations = 3;  ///< How many.
inline constexpr std::size_t ignored = 200;     ///< How many.
inline constexpr std::size_t visitors = 100;    ///< How many one station remembers.
inline constexpr int sanction_minutes = 525'600;
inline constexpr int invitation_uses = 100'000;
inline constexpr int invitation_days = 365;
inline constexpr std::size_t response = 2000;
inline constexpr float slowest_playback = 0.1f;
inline constexpr float fastest_playback = 64;
}  // namespace limit

/// What is wrong with a command whoever sends it and whenever: unknown ids, numbers out of bounds,
/// text that cannot be taken.
Verdict validate(const Command& command, const content::Content& content);

/// An account's or an avatar's.
Verdict validate_name(std::string_view name, const text::Words& words);

/// Reading one's own mind takes no right beyond playing.
Right right_for(const Command& command, BeingId sender);

/// Why this role may not give the command, or nothing if it may.
Verdict check_right(const Command& command, BeingId sender, Role role);

/// Whether an inhabitant or a manifestation can be made to do this.
bool suits_a_puppet(const Deed& deed);

}  // namespace pataphysic::rules

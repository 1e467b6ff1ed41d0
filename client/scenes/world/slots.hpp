#pragma once

#include <array>
#include <string>
#include <string_view>
#include <variant>

#include "pataphysic/rules/check.hpp"

/// What a place on the hotbar can hold, written as the settings keep it.
namespace pataphysic::scenes {

/// What a spell is for.
enum class Purpose { strike, drain_resistance, drain_energy, aid, energise, guard, raise, lower };

/// Those of the pool spells. A place that holds one has the strongest such spell that can be cast.
inline constexpr auto purpose_slots = std::to_array<std::string_view>(
    {"strike", "drain_resistance", "drain_energy", "aid", "energise", "guard"});

Purpose purpose_of(const content::Spell& spell);

std::string slot_of(const content::Spell& spell);
std::string slot_of(const content::AffectiveAction& action);

using Held = std::variant<std::monostate, const content::Spell*, const content::AffectiveAction*>;

/// What a place gives this actor just now. Nothing, if it names what is not learnt or does not
/// exist.
Held held_in(std::string_view slot, const rules::Actor& actor, const content::Content& content);

}  // namespace pataphysic::scenes

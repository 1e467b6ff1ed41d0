#include "pataphysic/scenes/world/slots.hpp"

#include <algorithm>
#include <tuple>

namespace pataphysic::scenes {
namespace {

/// Higher for the spell that a purpose should hold.
auto merit(const content::Spell& spell, const rules::Actor& actor) {
  const bool open = spell.moods.contains(actor.mood);
  const bool castable = open && (spell.is_drain() || spell.cost <= actor.energy);
  const bool ready =
      castable && std::ranges::count(actor.cooldowns, spell.id, &rules::Cooldown::ability) == 0;
  return std::tuple(ready, castable, open, ready ? spell.cost : -spell.cost);
}

const content::Spell* spell_in(std::string_view slot, const rules::Actor& actor,
                               const content::Content& content) {
  for (std::size_t place = 0; place < actor.learnt.size(); ++place) {
    const std::string& id = actor.learnt[place];
    if (slot == "spell:" + id || slot == "learnt:" + std::to_string(place + 1))
      return content.spells.find(id);
  }
  const content::Spell* best = nullptr;
  for (const content::Spell& spell : content.spells) {
    if (spell.stimulus) continue;
    const bool named = slot.starts_with("spell:") && slot.substr(6) == spell.id;
    const bool fits =
        named || slot == purpose_slots.at(static_cast<std::size_t>(purpose_of(spell)));
    if (fits && (!best || merit(spell, actor) > merit(*best, actor))) best = &spell;
  }
  return best;
}

}  // namespace

Purpose purpose_of(const content::Spell& spell) {
  if (spell.stimulus) return spell.stimulus->amount > 0 ? Purpose::raise : Purpose::lower;
  if (spell.is_drain()) {
    return spell.resistance < 0 ? Purpose::drain_resistance : Purpose::drain_energy;
  }
  if (spell.taunts || spell.shield > 0) return Purpose::guard;
  if (spell.resistance > 0) return Purpose::aid;
  return spell.energy > 0 ? Purpose::energise : Purpose::strike;
}

std::string slot_of(const content::Spell& spell) { return "spell:" + spell.id; }
std::string slot_of(const content::AffectiveAction& action) { return "action:" + action.id; }

Held held_in(std::string_view slot, const rules::Actor& actor, const content::Content& content) {
  constexpr std::string_view prefix = "action:";
  if (slot.starts_with(prefix)) {
    const content::AffectiveAction* action = content.actions.find(slot.substr(prefix.size()));
    return action ? Held(action) : Held();
  }
  const content::Spell* spell = spell_in(slot, actor, content);
  return spell ? Held(spell) : Held();
}

}  // namespace pataphysic::scenes

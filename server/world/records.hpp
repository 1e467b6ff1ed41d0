#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "pataphysic/characters/erisa.hpp"
#include "pataphysic/mind/saved.hpp"
#include "pataphysic/rules/views.hpp"

namespace pataphysic::mind {
PATAPHYSIC_FIELDS(Cause, source, who, what)
PATAPHYSIC_FIELDS(SavedTrait, id, value)
PATAPHYSIC_FIELDS(SavedEmotion, id, from_norm, norm)
PATAPHYSIC_FIELDS(SavedSentiment, toward, emotion, strength, age_s, tag, crowd_share)
PATAPHYSIC_FIELDS(SavedReason, cause, emotion, mood, age_s)
PATAPHYSIC_FIELDS(SavedMind, traits, emotions, mood_from_norm, sentiments, reasons)
}  // namespace pataphysic::mind

namespace pataphysic::characters {
PATAPHYSIC_FIELDS(Soul, drift, feelings, sways)
PATAPHYSIC_FIELDS(Eva, drift, feelings)
PATAPHYSIC_FIELDS(Tie, interactions, affinity, met, feeling, felt)
}  // namespace pataphysic::characters

/// What outlives a zone. It holds ids rather than indices, and time remaining or calendar time
/// rather than ticks.
namespace pataphysic::world {

using rules::BeingId;
using rules::Text;
using rules::Who;

inline constexpr std::uint32_t record_version = 1;

/// How often a being has lately done one deed to one other.
struct Habit {
  mind::Object toward = mind::Object::none;
  std::string deed;
  float count = 0;  ///< Of recent uses, fading.
};
PATAPHYSIC_FIELDS(Habit, toward, deed, count)

struct Vitals {
  int level = 1;
  float resistance = 0;
  float energy = 0;
  float shield = 0;
  float breakdown_left_s = 0;
  std::vector<rules::Cooldown> cooldowns;
  std::vector<Habit> habits;
};
PATAPHYSIC_FIELDS(Vitals, level, resistance, energy, shield, breakdown_left_s, cooldowns, habits)

/// What one inhabitant remembers of an avatar. It travels with the avatar.
struct Acquaintance {
  std::string inhabitant;
  rules::Seconds met = 0;  ///< Last.
  std::vector<characters::Episode> episodes;
  characters::Tie tie;
  std::vector<rules::Impression> impressions;  ///< The latest few.
  int together_s = 0;                          ///< Toward the next interaction.
};
PATAPHYSIC_FIELDS(Acquaintance, inhabitant, met, episodes, tie, impressions, together_s)

/// What is put aside for someone who is not at the station just now. Under `no_visitor` it is the
/// avatar's own.
struct Visitor {
  rules::VisitorId id = rules::no_visitor;
  std::vector<std::string> marks;
  std::vector<Acquaintance> acquaintances;
};
PATAPHYSIC_FIELDS(Visitor, id, marks, acquaintances)

struct Progress {
  int experience = 0;
  std::vector<std::string> taught;  ///< Spells beyond those that personality and level give.
  std::vector<rules::Enchantment> enchantments;
  std::vector<std::string> marks;
  std::vector<rules::QuestProgress> quests;
  std::vector<std::string> pages;
  std::vector<BeingId> ignored;
  Text description;
  rules::Attire attire;
  std::string character;                     ///< The prepared one that it has on loan...
  std::vector<mind::SavedTrait> own_traits;  ///< ...and what it has meanwhile put aside.
  bool unseen = false;
  std::uint32_t instance = 0;  ///< Of the rooms of a study that it was last made afresh for.
  std::vector<rules::Held> belongings;
  std::vector<Acquaintance> acquaintances;
  rules::VisitorId seated = rules::no_visitor;  ///< Whose the marks and acquaintances are.
  std::vector<Visitor> visitors;
};
PATAPHYSIC_FIELDS(Progress, experience, taught, enchantments, marks, quests, pages, ignored,
                  description, attire, character, own_traits, unseen, instance, belongings,
                  acquaintances, seated, visitors)

/// What an inhabitant's models hold that is not about any one avatar.
struct Inwardness {
  characters::Soul soul;
  characters::Eva eva;
};
PATAPHYSIC_FIELDS(Inwardness, soul, eva)

struct Companion {
  std::string inhabitant;
  mind::SavedMind mind;
  Vitals vitals;
  std::optional<Inwardness> inward;
};
PATAPHYSIC_FIELDS(Companion, inhabitant, mind, vitals, inward)

/// A player's avatar. Its id and name are the store's to keep.
struct Character {
  std::uint32_t version = record_version;
  rules::Place place;  ///< With no location, it has yet to enter the world.
  mind::SavedMind mind;
  Vitals vitals;
  Progress progress;
  std::vector<Companion> companions;
};
PATAPHYSIC_FIELDS(Character, version, place, mind, vitals, progress, companions)

/// What a manifestation is, from its birth to its end.
struct Nature {
  std::string emotion;
  Who author;
  std::uint64_t enchantment = 0;
  float power = 1;
  map::Point home;
  Text description;
  Text spell_name;  ///< Empty unless renamed, as is the action's.
  std::string action;
  Text action_name;
  std::vector<Text> lines;
};
PATAPHYSIC_FIELDS(Nature, emotion, author, enchantment, power, home, description, spell_name,
                  action, action_name, lines)

/// A compound manifestation.
struct Authored {
  std::uint32_t version = record_version;
  Who who;
  rules::Place place;
  mind::SavedMind mind;
  Vitals vitals;
  Nature nature;
};
PATAPHYSIC_FIELDS(Authored, version, who, place, mind, vitals, nature)

struct ManifestationFell {
  std::uint64_t enchantment = 0;
};
PATAPHYSIC_FIELDS(ManifestationFell, enchantment)

/// The curse or blessing stays, and can be let out again.
struct ManifestationRemoved {
  BeingId manifestation = BeingId::none;
};
PATAPHYSIC_FIELDS(ManifestationRemoved, manifestation)

using Tidings = std::variant<ManifestationFell, ManifestationRemoved>;

/// A lasting effect on an avatar that is elsewhere or offline. Reading it twice does no harm.
struct Letter {
  std::uint32_t version = record_version;
  std::uint64_t id = 0;
  BeingId to = BeingId::none;
  Tidings tidings;
};
PATAPHYSIC_FIELDS(Letter, version, id, to, tidings)

inline bool contains(const std::vector<std::string>& ids, std::string_view id) {
  return std::ranges::find(ids, id) != ids.end();
}

}  // namespace pataphysic::world

#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "pataphysic/rules/basics.hpp"

/// Everything that anyone can ask for. Clients send intent, never results.
namespace pataphysic::rules {

// Of an account.

struct TraitValue {
  std::string trait;
  float value = 0;
};
PATAPHYSIC_FIELDS(TraitValue, trait, value)

/// The IPIP-NEO-120 as far as it is filled in.
struct TestSheet {
  std::string sex;       ///< "M", "F" or "N".
  int age = 0;           ///< In years.
  std::string digits;    ///< 120 of them; 0 is unanswered.
  std::string language;  ///< Of the statements, as the item package names it. Empty if unknown.
  bool operator==(const TestSheet&) const = default;
};
PATAPHYSIC_FIELDS(TestSheet, sex, age, digits, language)

/// Makes the account's avatar, from a test or else from designed traits (the rest are 50).
struct Create {
  std::string name;  ///< The account's, if empty.
  std::vector<TraitValue> traits;
  std::optional<TestSheet> test;
};
PATAPHYSIC_FIELDS(Create, name, traits, test)

/// Keeps unfinished answers on the server. The sex and age may still be empty and 0.
struct KeepDraft {
  TestSheet sheet;
};
PATAPHYSIC_FIELDS(KeepDraft, sheet)

struct Consent {
  bool given = false;
};
PATAPHYSIC_FIELDS(Consent, given)

/// Ends the avatar for good, so that the account can make another. A second Welcome follows.
struct Retire {
  std::string name;  ///< The avatar's, as proof that this is meant.
};
PATAPHYSIC_FIELDS(Retire, name)

using AccountCommand = std::variant<Create, KeepDraft, Consent, Retire>;

// Across zones.

struct ListOnline {};

struct Whisper {
  Target target;
  Text text;
};
PATAPHYSIC_FIELDS(Whisper, target, text)

struct TellParty {
  Text text;
};
PATAPHYSIC_FIELDS(TellParty, text)

struct TellWorld {
  Text text;
};
PATAPHYSIC_FIELDS(TellWorld, text)

/// Asks someone into one's party. Any member may.
struct Invite {
  Target target;
};
PATAPHYSIC_FIELDS(Invite, target)

struct Accept {
  Target target;  ///< Whose invitation; the latest, if empty.
};
PATAPHYSIC_FIELDS(Accept, target)

struct Decline {
  Target target;  ///< Whose invitation; the latest, if empty.
};
PATAPHYSIC_FIELDS(Decline, target)

struct LeaveParty {};

using RealmCommand =
    std::variant<ListOnline, Whisper, TellParty, TellWorld, Invite, Accept, Decline, LeaveParty>;

// Within a zone.

/// Does nothing, but its reply follows a fresh view.
struct Look {};

struct ReadMind {
  Target target;  ///< One's own, if empty.
};
PATAPHYSIC_FIELDS(ReadMind, target)

struct Say {
  Text text;
};
PATAPHYSIC_FIELDS(Say, text)

/// Walks this way until told otherwise. Only the direction counts, and zero stops.
struct Steer {
  map::Point direction;
};
PATAPHYSIC_FIELDS(Steer, direction)

struct WalkTo {
  map::Point place;
};
PATAPHYSIC_FIELDS(WalkTo, place)

/// Walks up to someone. The reply comes on arrival.
struct Approach {
  Target target;
};
PATAPHYSIC_FIELDS(Approach, target)

/// Says whose pools one wants to see.
struct Select {
  Target target;  ///< Nobody's, if empty.
};
PATAPHYSIC_FIELDS(Select, target)

struct Act {
  std::string action;
  Target target;
};
PATAPHYSIC_FIELDS(Act, action, target)

struct Cast {
  std::string spell;
  Target target;
};
PATAPHYSIC_FIELDS(Cast, spell, target)

/// Externalises a curse or blessing. Whatever is empty, but for the name, gets a default.
struct Manifest {
  std::string emotion;
  Text name;
  Text description;
  Text spell_name;
  std::string action;
  Text action_name;
  std::vector<Text> lines;
};
PATAPHYSIC_FIELDS(Manifest, emotion, name, description, spell_name, action, action_name, lines)

struct Talk {
  Target target;
};
PATAPHYSIC_FIELDS(Talk, target)

struct Choose {
  int choice = 0;  ///< From 1, among those offered. 0 parts.
};
PATAPHYSIC_FIELDS(Choose, choice)

/// "Ada waves", to those near.
struct Emote {
  Text text;
};
PATAPHYSIC_FIELDS(Emote, text)

/// What others read about the avatar. Empty takes it away.
struct Describe {
  Text text;
};
PATAPHYSIC_FIELDS(Describe, text)

struct Dress {
  Attire attire;
};
PATAPHYSIC_FIELDS(Dress, attire)

/// Shuts out an avatar's words, actions and spells, and one's own sentiments toward it.
struct Ignore {
  Target target;
};
PATAPHYSIC_FIELDS(Ignore, target)

struct Unignore {
  Target target;
};
PATAPHYSIC_FIELDS(Unignore, target)

/// Walks up to a thing in this room and examines it. The reply comes then.
struct Examine {
  std::string thing;
};
PATAPHYSIC_FIELDS(Examine, thing)

/// Walks through the door that leads toward a location. The reply comes at that door.
struct Enter {
  std::string location;
};
PATAPHYSIC_FIELDS(Enter, location)

struct Recruit {
  Target target;
};
PATAPHYSIC_FIELDS(Recruit, target)

struct Dismiss {
  Target target;
};
PATAPHYSIC_FIELDS(Dismiss, target)

/// Says that the player is filling in a form, or has finished. Walking or acting also ends it.
struct FillForm {
  bool open = false;
};
PATAPHYSIC_FIELDS(FillForm, open)

// A game master's. These go to the target's zone, wherever the game master is.

struct Curse {
  Target target;
  std::string emotion;
  std::optional<float> strength;
};
PATAPHYSIC_FIELDS(Curse, target, emotion, strength)

struct Bless {
  Target target;
  std::string emotion;
  std::optional<float> strength;
};
PATAPHYSIC_FIELDS(Bless, target, emotion, strength)

struct Stimulate {
  Target target;
  std::string emotion;
  float amount = 0;
};
PATAPHYSIC_FIELDS(Stimulate, target, emotion, amount)

struct Teach {
  Target target;
  std::string spell;
};
PATAPHYSIC_FIELDS(Teach, target, spell)

struct Summon {
  Target target;
};
PATAPHYSIC_FIELDS(Summon, target)

enum class Quantity : std::uint8_t { inner, outer, level, energy, resistance };
BOOST_DESCRIBE_ENUM(Quantity, inner, outer, level, energy, resistance)

struct Set {
  Target target;
  Quantity quantity = Quantity::inner;
  float value = 0;
};
PATAPHYSIC_FIELDS(Set, target, quantity, value)

using Power = std::variant<ReadMind, Curse, Bless, Stimulate, Teach, Summon, Set>;

/// What a being does itself.
using Deed = std::variant<Look, Say, Steer, WalkTo, Approach, Select, Act, Cast, Manifest, Talk,
                          Choose, Emote, Describe, Ignore, Unignore, Examine, Enter, Recruit,
                          Dismiss, FillForm, Dress>;

using Command = boost::mp11::mp_append<AccountCommand, RealmCommand, Deed, Power>;

/// Those whose text is a line of chat.
using Chat = std::variant<Say, Emote, Whisper, TellParty, TellWorld>;

/// `command` as one of a narrower set, if it is in it.
template <class Narrow>
std::optional<Narrow> as(const Command& command) {
  return std::visit(
      []<class T>(const T& held) -> std::optional<Narrow> {
        if constexpr (boost::mp11::mp_contains<Narrow, T>::value) {
          return Narrow(held);
        } else {
          return std::nullopt;
        }
      },
      command);
}

}  // namespace pataphysic::rules

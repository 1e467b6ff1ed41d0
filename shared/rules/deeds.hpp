#pragma once

#include <string>
#include <variant>
#include <vector>

#include "pataphysic/rules/basics.hpp"

/// What a being does itself, within a zone.
namespace pataphysic::rules {

/// Does nothing, but its reply follows a fresh view.
struct Look {};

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

/// Takes one's own personality back, in place of a prepared character's.
struct Reclaim {};

/// Hands one of an item to an inhabitant or an avatar.
struct Give {
  std::string item;
  Target target;
};
PATAPHYSIC_FIELDS(Give, item, target)

/// Eats or drinks one of an item.
struct Consume {
  std::string item;
};
PATAPHYSIC_FIELDS(Consume, item)

/// Says what the player's camera sees. It holds until the conversation ends.
struct ShowFace {
  RealFace face = RealFace::unseen;
};
PATAPHYSIC_FIELDS(ShowFace, face)

/// Says who now sits at a station, and ends the conversation of whoever sat there before.
struct Seat {
  VisitorId visitor = no_visitor;
};
PATAPHYSIC_FIELDS(Seat, visitor)

using Deed = std::variant<Look, Say, Steer, WalkTo, Approach, Select, Act, Cast, Manifest, Talk,
                          Choose, Emote, Describe, Ignore, Unignore, Examine, Enter, Recruit,
                          Dismiss, FillForm, Dress, Reclaim, Give, Consume, ShowFace, Seat>;

/// Whether the deed or command only sets its doer walking, or stops them.
bool is_a_move(const auto& command) { return is_one_of<Steer, WalkTo>(command); }

}  // namespace pataphysic::rules

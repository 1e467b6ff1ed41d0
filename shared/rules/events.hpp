#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "pataphysic/rules/regard.hpp"

/// What happens. Clients word and show these, and the event log keeps them.
namespace pataphysic::rules {

struct Arrived {
  Who avatar;
};
PATAPHYSIC_FIELDS(Arrived, avatar)

struct Departed {
  Who avatar;
};
PATAPHYSIC_FIELDS(Departed, avatar)

enum class Channel : std::uint8_t { say, emote, party, world, whisper };
BOOST_DESCRIBE_ENUM(Channel, say, emote, party, world, whisper)

struct Said {
  Who speaker;
  Text text;
  Channel channel = Channel::say;
  Who to;  ///< For a whisper.
};
PATAPHYSIC_FIELDS(Said, speaker, text, channel, to)

struct Acted {
  Who actor;
  Who target;
  std::string action;
  Text renamed;       ///< By a manifestation's author.
  float potency = 1;  ///< Under 1 when it is repeated, or used on a manifestation.
};
PATAPHYSIC_FIELDS(Acted, actor, target, action, renamed, potency)

struct SpellCast {
  Who caster;
  Who target;
  std::string spell;
  Text renamed;
};
PATAPHYSIC_FIELDS(SpellCast, caster, target, spell, renamed)

struct Shift {
  std::string emotion;
  float amount = 0;
};
PATAPHYSIC_FIELDS(Shift, emotion, amount)

/// What an action, a spell, a conversation or a game master really did to someone.
struct Affected {
  Who being;
  Who by;
  std::string through;  ///< An action, a spell, "conversation" or "game_master".
  std::vector<Shift> emotions;
  float resistance = 0;
  float energy = 0;
  mind::Mood before;
  mind::Mood after;
};
PATAPHYSIC_FIELDS(Affected, being, by, through, emotions, resistance, energy, before, after)

/// A curse or, if the emotion is positive, a blessing.
struct Enchanted {
  Who bearer;
  Who by;
  std::string emotion;
  float strength = 0;
  Text toward;  ///< Its object, unless that is the bearer.
};
PATAPHYSIC_FIELDS(Enchanted, bearer, by, emotion, strength, toward)

struct Lifted {
  Who bearer;
  std::string emotion;
};
PATAPHYSIC_FIELDS(Lifted, bearer, emotion)

/// Everyone online is told.
struct Manifested {
  Who manifestation;
  Who author;
  std::string emotion;
  std::string location;
  Text spell_name;
  Text action_name;
};
PATAPHYSIC_FIELDS(Manifested, manifestation, author, emotion, location, spell_name, action_name)

/// What was brought to zero.
enum class Way : std::uint8_t { resistance, emotion };
BOOST_DESCRIBE_ENUM(Way, resistance, emotion)

/// Everyone online is told, if it had an author.
struct Vanquished {
  Who manifestation;
  Who by;
  Who author;
  std::string emotion;
  Way way = Way::resistance;
};
PATAPHYSIC_FIELDS(Vanquished, manifestation, by, author, emotion, way)

struct BrokeDown {
  Who being;
};
PATAPHYSIC_FIELDS(BrokeDown, being)

struct Recovered {
  Who being;
  Who by;  ///< Nobody, if they woke by themselves.
};
PATAPHYSIC_FIELDS(Recovered, being, by)

struct Rewarded {
  Who avatar;
  int experience = 0;
};
PATAPHYSIC_FIELDS(Rewarded, avatar, experience)

struct Levelled {
  Who avatar;
  int level = 0;
};
PATAPHYSIC_FIELDS(Levelled, avatar, level)

struct Learnt {
  Who avatar;
  std::string spell;
};
PATAPHYSIC_FIELDS(Learnt, avatar, spell)

/// A conversation has reached a node of the inhabitant's dialogue.
struct Conversed {
  Who avatar;
  Who speaker;
  std::string inhabitant;
  std::string node;
};
PATAPHYSIC_FIELDS(Conversed, avatar, speaker, inhabitant, node)

struct QuestAdvanced {
  Who avatar;
  std::string quest;
  std::string step;  ///< The one to do now; empty once the quest is done.
};
PATAPHYSIC_FIELDS(QuestAdvanced, avatar, quest, step)

/// The avatar has found this of a thing.
struct Examined {
  Who avatar;
  std::string thing;
  std::string finding;
};
PATAPHYSIC_FIELDS(Examined, avatar, thing, finding)

struct PageFound {
  Who avatar;
  std::string page;
};
PATAPHYSIC_FIELDS(PageFound, avatar, page)

/// A single-sentiment manifestation has broken out of someone; or else the story or a game master
/// has brought one on.
struct BrokeOut {
  Who manifestation;
  Who from;
  std::string emotion;
  bool staged = false;
};
PATAPHYSIC_FIELDS(BrokeOut, manifestation, from, emotion, staged)

/// A manifestation has gone unvanquished: it was left alone, or a game master removed it.
struct Faded {
  Who manifestation;
};
PATAPHYSIC_FIELDS(Faded, manifestation)

/// A spell or action could not touch a manifestation in its present phase.
struct Withstood {
  Who manifestation;
  Who by;
};
PATAPHYSIC_FIELDS(Withstood, manifestation, by)

struct Invited {
  Who guest;
  Who by;
};
PATAPHYSIC_FIELDS(Invited, guest, by)

struct Declined {
  Who guest;
  Who by;  ///< Whose invitation it was.
};
PATAPHYSIC_FIELDS(Declined, guest, by)

/// An avatar has joined a party, or an inhabitant has become a companion.
struct Joined {
  Who member;
  Who with;
};
PATAPHYSIC_FIELDS(Joined, member, with)

struct Parted {
  Who member;
};
PATAPHYSIC_FIELDS(Parted, member)

struct Narrated {
  Who by;
  Text text;
  bool confided = false;  ///< To one avatar alone.
};
PATAPHYSIC_FIELDS(Narrated, by, text, confided)

struct Paused {
  Who by;
  bool paused = false;
};
PATAPHYSIC_FIELDS(Paused, by, paused)

struct RoomReset {
  Who by;
};
PATAPHYSIC_FIELDS(RoomReset, by)

struct Handed {
  Who avatar;
  Who by;
  std::string character;  ///< Empty when the avatar has its own personality back.
};
PATAPHYSIC_FIELDS(Handed, avatar, by, character)

/// A player's private word to the game masters. It stays until one of them closes it.
struct Plea {
  std::uint64_t number = 0;
  Seconds time = 0;
  Need need = Need::stop;
  Who from;
  std::string location;
  Who about;
  std::string emotion;
  Text text;
  std::vector<Text> quotes;  ///< The last that the player heard from whom they report.
  std::string closed_by;
};
PATAPHYSIC_FIELDS(Plea, number, time, need, from, location, about, emotion, text, quotes, closed_by)

/// Game masters alone are told.
struct Pleaded {
  Plea plea;
};
PATAPHYSIC_FIELDS(Pleaded, plea)

/// The player alone is told.
struct Muted {
  Who avatar;
  bool muted = false;
  int minutes = 0;  ///< If 0, until it is undone.
  Text reason;
};
PATAPHYSIC_FIELDS(Muted, avatar, muted, minutes, reason)

/// Its name or what was written for it has been removed. Everyone online is told, so that they can
/// stop showing it.
struct Redacted {
  Who being;
};
PATAPHYSIC_FIELDS(Redacted, being)

/// Game masters and researchers alone are told.
struct Cued {
  Who director;
  std::uint32_t run = 0;
  std::string scenario;
  std::string step;
  Cue cue = Cue::start;
  Text trouble;  ///< Why it faltered: a line was refused, and it has gone on.
};
PATAPHYSIC_FIELDS(Cued, director, run, scenario, step, cue, trouble)

/// The account that is told this now has this role.
struct Appointed {
  Role role = Role::player;
};
PATAPHYSIC_FIELDS(Appointed, role)

struct Obtained {
  Who avatar;
  std::string item;
};
PATAPHYSIC_FIELDS(Obtained, avatar, item)

struct Gave {
  Who giver;
  Who receiver;
  std::string item;
};
PATAPHYSIC_FIELDS(Gave, giver, receiver, item)

struct Consumed {
  Who avatar;
  std::string item;
};
PATAPHYSIC_FIELDS(Consumed, avatar, item)

/// What one of an inhabitant's models has made of an avatar's doing. No player is told.
struct Appraised {
  Who avatar;
  Who being;
  std::string inhabitant;
  std::string model;
  Contact contact = Contact::meeting;
  std::string what;  ///< The id of the node, the item or the action.
  characters::Feeling felt;
  characters::Expression shown;
  std::optional<characters::Episode> episode;  ///< Eva's, so far.
  std::optional<TieSeen> tie;                  ///< ERISA's.
  VisitorId visitor = no_visitor;              ///< Whom it is about, at a station.
};
PATAPHYSIC_FIELDS(Appraised, avatar, being, inhabitant, model, contact, what, felt, shown, episode,
                  tie, visitor)

/// The avatar has a new standing with an inhabitant.
struct Regarded {
  Who avatar;
  Who being;
  std::string inhabitant;
  std::string standing;
  bool warmer = false;
};
PATAPHYSIC_FIELDS(Regarded, avatar, being, inhabitant, standing, warmer)

using Event =
    std::variant<Arrived, Departed, Said, Acted, SpellCast, Affected, Enchanted, Lifted, Manifested,
                 Vanquished, BrokeDown, Recovered, Rewarded, Levelled, Learnt, Conversed,
                 QuestAdvanced, Examined, PageFound, BrokeOut, Faded, Withstood, Invited, Declined,
                 Joined, Parted, Narrated, Paused, RoomReset, Handed, Pleaded, Muted, Redacted,
                 Cued, Appointed, Obtained, Gave, Consumed, Appraised, Regarded>;

}  // namespace pataphysic::rules

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "pataphysic/rules/regard.hpp"

/// What a player is sent. Of others: what can be seen. Of themselves: their whole mind.
namespace pataphysic::rules {

/// What seldom changes about a being.
struct Identity {
  Who who;
  Text description;
  int level = 1;
  std::string inhabitant;          ///< An NPC's id in the content.
  std::string emotion;             ///< What a manifestation is made of.
  Who author;                      ///< A compound manifestation's.
  std::string staged;              ///< A staged manifestation's id in the content.
  int phase = 0;                   ///< Which of its phases it is in.
  BeingId leader = BeingId::none;  ///< Whose companion an NPC is.
  Attire attire;                   ///< An avatar's.
  bool unseen = false;             ///< Players are never sent such a being.
  bool operator==(const Identity&) const = default;
};
PATAPHYSIC_FIELDS(Identity, who, description, level, inhabitant, emotion, author, staged, phase,
                  leader, attire, unseen)

/// How a being looks just now. This is all that the rules may ask about a target.
struct Seen {
  BeingId id = BeingId::none;
  Kind kind = Kind::avatar;
  map::Point at;
  mind::Mood mood;           ///< To a tenth.
  std::uint64_t active = 0;  ///< A bit for each emotion of the network that is felt.
  mind::Emotion face{};      ///< The strongest emotion; a manifestation's own.
  int face_strength = 0;     ///< 0 to 100.
  bool broken_down = false;
  bool blessing = false;           ///< A manifestation that means well.
  BeingId author = BeingId::none;  ///< A manifestation's.
  /// What its character models put on its face, in place of `face`. To a twentieth.
  std::optional<characters::Expression> expression;

  bool feels(mind::Emotion emotion) const { return ((active >> index(emotion)) & 1U) != 0; }
  bool operator==(const Seen&) const = default;
};
PATAPHYSIC_FIELDS(Seen, id, kind, at, mood, active, face, face_strength, broken_down, blessing,
                  author, expression)

struct Pools {
  BeingId of = BeingId::none;
  float resistance = 0;
  float resistance_size = 0;
  float energy = 0;
  float energy_size = 0;
  float shield = 0;
};
PATAPHYSIC_FIELDS(Pools, of, resistance, resistance_size, energy, energy_size, shield)

struct Cooldown {
  std::string ability;
  float left_s = 0;
};
PATAPHYSIC_FIELDS(Cooldown, ability, left_s)

/// A curse or, if its emotion is positive, a blessing.
struct Enchantment {
  std::uint64_t id = 0;  ///< Also the tag of its sentiment.
  std::string emotion;
  float power = 1;                        ///< Of its manifestation.
  BeingId manifestation = BeingId::none;  ///< While one lives.
};
PATAPHYSIC_FIELDS(Enchantment, id, emotion, power, manifestation)

struct SentimentSeen {
  mind::Object object = mind::Object::none;
  Text toward;
  std::string emotion;
  float strength = 0;
  bool earned = false;
};
PATAPHYSIC_FIELDS(SentimentSeen, object, toward, emotion, strength, earned)

/// One answer to "why am I in this mood?".
struct ReasonSeen {
  mind::Source source = mind::Source::world;
  bool own = false;  ///< `who` is the mind's owner.
  Text who;
  std::string what;     ///< The name of the action, spell or circumstance.
  std::string emotion;  ///< Empty where the mood was set outright.
  mind::Mood mood;      ///< How much of the present mood is its doing.
  float age_s = 0;
};
PATAPHYSIC_FIELDS(ReasonSeen, source, own, who, what, emotion, mood, age_s)

/// An affective action, by or on this being, that has not yet faded.
struct ActionSeen {
  std::string action;
  Who actor;
  Who target;
  float strength = 0;
};
PATAPHYSIC_FIELDS(ActionSeen, action, actor, target, strength)

/// An affective action that this being has used on someone here of late.
struct Worn {
  std::string action;
  BeingId target = BeingId::none;
  float potency = 1;  ///< Of its next use.
};
PATAPHYSIC_FIELDS(Worn, action, target, potency)

/// A whole mind: for its owner, or a game master.
struct MindSeen {
  Who who;
  Place place;
  int level = 1;
  int experience = 0;
  std::vector<float> traits;  ///< In the network's order, as the emotions are.
  std::vector<float> emotions;
  mind::Mood mood;
  Pools pools;
  float breakdown_left_s = 0;
  std::vector<SentimentSeen> sentiments;  ///< The strongest first.
  std::vector<ReasonSeen> reasons;        ///< The weightiest first.
  std::vector<ActionSeen> actions;
  std::vector<std::string> learnt;  ///< Emotion spells.
  std::vector<Cooldown> cooldowns;
  std::vector<Enchantment> enchantments;
  std::vector<Worn> worn;
  Kind kind = Kind::avatar;
  std::string character;  ///< The prepared one whose personality it has on loan.
  // These are for game masters alone.
  std::optional<InnerSeen> inner;
  std::vector<Grounds> grounds;  ///< An avatar's with all; an inhabitant's with those here.
};
PATAPHYSIC_FIELDS(MindSeen, who, place, level, experience, traits, emotions, mood, pools,
                  breakdown_left_s, sentiments, reasons, actions, learnt, cooldowns, enchantments,
                  worn, kind, character, inner, grounds)

struct Conversation {
  BeingId with = BeingId::none;
  std::string inhabitant;
  std::string node;
  std::vector<int> offered;  ///< Places in the node's choices; `Choose` counts along this list.
  RealFace face = RealFace::unseen;
};
PATAPHYSIC_FIELDS(Conversation, with, inhabitant, node, offered, face)

struct QuestProgress {
  std::string quest;
  std::string step;  ///< Empty once the quest is done.
  int count = 0;
};
PATAPHYSIC_FIELDS(QuestProgress, quest, step, count)

struct Held {
  std::string item;
  int count = 0;
};
PATAPHYSIC_FIELDS(Held, item, count)

/// What one player alone is sent.
struct Own {
  MindSeen mind;
  /// Of the selected being, and of the party and companions that are here.
  std::vector<Pools> watched;
  std::optional<Conversation> conversation;
  std::vector<QuestProgress> quests;  ///< In the order in which they were begun.
  std::vector<BeingId> calling;       ///< Inhabitants here with something new to say.
  std::vector<std::string> glinting;  ///< Things here with something new to find.
  std::vector<std::string> pages;     ///< Of the diary, in the order in which they were found.
  std::vector<Who> party;             ///< The other avatars in it, wherever they are.
  std::vector<Who> ignored;
  bool paused = false;             ///< Time has stopped for this avatar.
  std::optional<MindSeen> puppet;  ///< Whom a game master has taken over.
  std::vector<Held> belongings;
  std::vector<Regard> regards;
  std::vector<FaceSeen> faces;
};
PATAPHYSIC_FIELDS(Own, mind, watched, conversation, quests, calling, glinting, pages, party,
                  ignored, paused, puppet, belongings, regards, faces)

/// What changes fastest of Own, for when the server cannot send it all as often.
struct Pulse {
  map::Point at;
  std::vector<float> emotions;
  mind::Mood mood;
  Pools pools;
  float breakdown_left_s = 0;
  std::vector<Cooldown> cooldowns;
  std::vector<Pools> watched;
};
PATAPHYSIC_FIELDS(Pulse, at, emotions, mood, pools, breakdown_left_s, cooldowns, watched)

struct Online {
  Who avatar;
  std::string location;
  int level = 1;
};
PATAPHYSIC_FIELDS(Online, avatar, location, level)

/// One of the test's 35 scales.
struct Score {
  std::string scale;
  int percentile = 0;
  std::string level;  ///< "low", "average" or "high".
};
PATAPHYSIC_FIELDS(Score, scale, percentile, level)

/// A being as game masters and researchers see it, wherever it is.
struct Sighted {
  Who who;
  Kind kind = Kind::avatar;
  Place place;
  mind::Mood mood;
  int level = 1;
  Pools pools;
  bool broken_down = false;
  bool unseen = false;
  std::vector<Enchantment> enchantments;
  BeingId party = BeingId::none;  ///< The lowest id in an avatar's party; a companion's leader.
  std::string character;          ///< The prepared one that it has on loan.
  std::string emotion;            ///< What a manifestation is made of.
  float power = 0;                ///< A manifestation's.
  std::string exhibit;  ///< Its id in the content's library, if it was spawned from there.
  BeingId rider = BeingId::none;  ///< Who has taken it over.
};
PATAPHYSIC_FIELDS(Sighted, who, kind, place, mood, level, pools, broken_down, unseen, enchantments,
                  party, character, emotion, power, exhibit, rider)

/// Where a curse or blessing would settle a mood, if nothing else touched it.
struct Forecast {
  Who who;
  mind::Mood apart;  ///< With its object out of sight; or, if that is the bearer, always.
  mind::Mood near;   ///< With its object at their side.
};
PATAPHYSIC_FIELDS(Forecast, who, apart, near)

}  // namespace pataphysic::rules

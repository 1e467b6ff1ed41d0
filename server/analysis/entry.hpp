#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "pataphysic/characters/eva.hpp"
#include "pataphysic/mind/network.hpp"

/// From recorded sessions to tables, a report and sentences. It changes no session, and knows
/// nothing of how the world is simulated.
namespace pataphysic::analysis {

struct Person;

using Time = std::chrono::sys_time<std::chrono::milliseconds>;

/// A party to a record. The log gives its ids, and the Screen says what may be told of it.
struct Being {
  enum class Sort { nobody, person, someone, staff, scenario, inhabitant, manifestation, other };

  std::uint64_t id = 0;
  std::uint64_t name_id = 0;  ///< If its name was typed.
  std::string_view name;      ///< The content's; once screened, whatever it is to be called.
  Sort sort = Sort::nobody;
  const Person* person = nullptr;
};

/// Words that a record refers to.
struct Phrase {
  std::string_view field;
  std::uint64_t id = 0;  ///< If they were typed. The Screen then looks them up.
  std::string words;
};

struct Quantity {
  std::string_view id;
  float value = 0;
};

struct Reason {
  std::string_view source;
  Being by;
  std::string_view what;
  std::string_view emotion;
  mind::Mood mood;
  float age_s = 0;
};

struct Sentiment {
  Being toward;
  std::string_view emotion;
  float strength = 0;
  bool earned = false;
};

/// The terms of ERISA's equation.
struct Tie {
  float interactions = 0;
  float familiarity = 0;
  float affinity = 0;
  float relationship = 0;
};

/// What one of an inhabitant's models made of someone's doing.
struct Appraisal {
  std::string_view model;
  characters::Expression shown;
  std::optional<characters::Episode> episode;  ///< Eva's, so far.
  std::optional<Tie> tie;
  int visitor = 0;  ///< At a station: from 1, or -1 for a stranger.

  /// ERISA's relationship or Eva's friendliness; nothing from a model that does not remember.
  std::optional<float> regard() const {
    if (tie) return tie->relationship;
    return episode ? std::optional(episode->after.friendliness) : std::nullopt;
  }
};

/// Where in a study something happened. Outside one, all of it is empty.
struct Cell {
  std::string study;
  int group = 0;
  int block = 0;
  std::string condition;
};

/// How a record's subject was at that moment.
struct State {
  std::optional<float> x;
  std::optional<float> y;
  std::optional<mind::Mood> before;
  std::optional<mind::Mood> after;
  std::string abilities;
};

/// A record of the event log, of any kind, in one shape. Its views last until the next is read.
struct Entry {
  std::string_view session;
  std::int64_t line = 0;
  std::string_view zone;
  std::int64_t number = 0;
  std::int64_t tick = 0;
  Time time;
  std::string_view kind;
  std::uint64_t who = 0;
  std::uint32_t participant = 0;
  bool opted_out = false;
  bool simulated = false;  ///< A program played its subject; once screened, any party to it.
  const Person* person = nullptr;  ///< Whose row it is.
  Cell cell;
  std::optional<float> block_s;
  std::string_view room;
  State state;
  std::string_view cause;
  std::int64_t request = 0;
  bool power = false;

  Being actor;
  Being target;
  Being author;  ///< Of a vanquished manifestation.
  Being toward;  ///< The object of a curse or blessing.
  std::string_view what;
  std::string_view emotion;
  std::optional<float> amount;
  std::string_view detail;  ///< The channel of a line, the way of a fall, the step of a quest.
  std::string details;      ///< What else it holds, as "key=value key=value".
  std::vector<Phrase> phrases;
  std::vector<Quantity> quantities;  ///< A mind's emotions, a personality's traits, an effect's.

  // Of a command or a connection.
  std::string_view command;
  std::string_view role;
  bool ok = false;
  std::string_view reason;
  std::string_view why;
  bool inside = false;

  // Of a mind.
  std::string_view space;
  std::string_view space_before;
  std::optional<float> level;
  std::optional<float> resistance;
  std::optional<float> energy;
  std::optional<float> latency_ms;
  std::vector<Reason> reasons;         ///< Of a change of mood; a sample's are not read.
  std::optional<std::size_t> trigger;  ///< Which of those made the change, unless it just faded.
  std::vector<Sentiment> sentiments;

  // Of an inhabitant's dealings with an avatar.
  std::string_view inhabitant;
  Appraisal appraisal;

  // Of a group.
  std::vector<std::uint32_t> members;
  std::vector<std::string> conditions;
};

inline float seconds_between(Time from, Time to) {
  return std::chrono::duration<float>(to - from).count();
}

}  // namespace pataphysic::analysis

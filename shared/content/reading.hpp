#pragma once

#include <functional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "pataphysic/content/content.hpp"

namespace pataphysic::content {

using mind::Table;

inline constexpr mind::Range amounts{-100, 100};
inline constexpr mind::Range distances{0, 100};
inline constexpr mind::Range durations{0, 86400};
inline constexpr mind::Range shares{0, 1};
inline constexpr mind::Range sizes{0, 1e6};

/// One pass over the data: what has been read so far, and what is wrong with it.
class Reading {
 public:
  Reading(Content& into, std::vector<mind::Fault>& found) : content(into), faults(found) {}

  /// Hands `read` the file's top table, and afterwards complains of what it left unread.
  void file(const std::string& path, const std::function<void(const Table&)>& read);

  std::vector<std::string> files_in(std::string_view folder) const;

  /// Notes a fault at `key` unless `holds` once everything has been read.
  void expect(const Table& table, std::string_view key, std::string cause,
              std::function<bool()> holds);

  /// `id`, which was read at `key` and must turn out to be in the catalogue unless it is empty.
  template <class T>
  std::string refer(const Table& table, std::string_view key, std::string id,
                    const Catalogue<T>& catalogue, std::string_view what) {
    if (!id.empty()) {
      expect(table, key, "there is no " + std::string(what) + " '" + id + "'",
             [id, &catalogue] { return catalogue.find(id) != nullptr; });
    }
    return id;
  }

  template <class T>
  void define(const Table& table, Catalogue<T>& catalogue, T entry) {
    const std::string id = entry.id;
    if (!catalogue.add(std::move(entry))) table.complain("id", "'" + id + "' is defined twice");
  }

  /// Nothing if the key is left out.
  std::optional<mind::Emotion> emotion(const Table& table, std::string_view key) const;

  mind::Emotion needed_emotion(const Table& table, std::string_view key) const;

  std::vector<mind::Emotion> emotions(const Table& table, std::string_view key) const;

  /// `{ joy = 3, sadness = -2 }`.
  std::vector<Stimulus> stimuli(const Table& table, std::string_view key) const;

  /// A factor sets its six facets, and a facet that is named after it then sets itself.
  mind::Traits traits(const Table& parent, std::string_view key) const;

  /// The spaces named under `key` (or all), less those under "not_<key>".
  static MoodSet moods(const Table& table, const std::string& key);

  void check_expectations();

  Content& content;
  std::vector<mind::Fault>& faults;
  std::set<std::string> marks_given;
  std::set<std::string> pages_given;
  std::set<std::string> quests_begun;
  std::set<std::string> brought_on;  ///< Staged manifestations.

 private:
  std::vector<std::pair<mind::Fault, std::function<bool()>>> expectations_;
};

void read_tuning(Reading& reading);
void read_abilities(Reading& reading);
void read_locations(Reading& reading);
void read_inhabitants(Reading& reading);
void read_quests(Reading& reading);
void read_diary(Reading& reading);
void read_manifestations(Reading& reading);
void read_stagecraft(Reading& reading);

/// The character models, how they are joined to the game, and the items.
void read_models(Reading& reading);

InnerLife read_inner_life(Reading& reading, const Table& top, const Inhabitant& inhabitant);

/// `{ noise = 0.5 }`.
std::vector<characters::Exposure> read_sways(const Reading& reading, const Table& table);

/// Ids, each of which must be an influence.
std::vector<std::string> read_influences(const Reading& reading, const Table& table,
                                         std::string_view key);

/// Words that may hold {name}, and no other blank.
std::string read_says(const Table& table, std::string_view key = "says");

Condition read_condition(Reading& reading, const Table& parent, std::string_view key);

/// `location` is where they take place, if that is known.
Effects read_effects(Reading& reading, const Table& table, const std::string& location);

/// An authored one: toward a kind, a thing, an inhabitant, or else `otherwise`.
mind::Sentiment read_sentiment(Reading& reading, const Table& table, mind::Object otherwise);

Catalogue<DialogueNode> read_dialogue(Reading& reading, const Table& inhabitant,
                                      const std::string& location);
Catalogue<DialogueNode> read_findings(Reading& reading, const Table& thing,
                                      const std::string& location);

/// Expects a spot of this kind and name on the location's map.
void refer_to_spot(Reading& reading, const Table& table, std::string_view key,
                   const std::string& location, const std::string& kind, const std::string& name);

}  // namespace pataphysic::content

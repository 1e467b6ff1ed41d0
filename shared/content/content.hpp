#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "pataphysic/content/abilities.hpp"
#include "pataphysic/content/catalogue.hpp"
#include "pataphysic/content/story.hpp"
#include "pataphysic/content/tuning.hpp"
#include "pataphysic/map/map.hpp"
#include "pataphysic/mind/sentiment.hpp"
#include "pataphysic/personality/inventory.hpp"
#include "pataphysic/text/words.hpp"

/// Every number, name, line and map of the game, typed and checked. It never changes once loaded.
namespace pataphysic::content {

/// The bytes of each file, by its path from the top of the data folder.
using Files = std::map<std::string, std::string, std::less<>>;

/// What a manifestation of one emotion is like where its author says nothing.
struct ManifestationDefaults {
  std::string id;  ///< The emotion's.
  std::string action;
  std::string description;
  std::vector<std::string> lines;
};

struct Location {
  std::string id;
  std::string name;  ///< Without an article: "Entrance".
  std::string description;
  std::string map_file;
  map::Map map;
};

/// A non-playable character.
struct Inhabitant {
  std::string id;
  std::string name;
  std::string description;
  std::string look;
  std::string location;
  std::string post;  ///< A spot on that location's map.
  float wander = 0;  ///< How far from it they stroll, in tiles.
  mind::Traits traits;
  std::vector<mind::Sentiment> sentiments;
  Catalogue<DialogueNode> dialogue;
};

struct Content {
  Files files;
  mind::Network network;
  personality::Inventory inventory;
  text::Words words;
  Tuning tuning;
  Catalogue<AffectiveAction> actions;
  Catalogue<Spell> spells;
  Catalogue<ManifestationDefaults> manifestations;
  Catalogue<Location> locations;
  Catalogue<Inhabitant> inhabitants;
  Catalogue<Quest> quests;

  /// What to call each object that the content names.
  std::map<mind::Object, std::string> names;

  /// The emotion spell that raises `emotion`, or null.
  const Spell* spell_raising(mind::Emotion emotion) const;

  /// Gives the bytes of `files`, for as long as this lives.
  map::Reader reader() const;
};

// How minds refer to what the content names. These keys are in saved worlds.
mind::Object kind_object(std::string_view kind);
mind::Object inhabitant_object(std::string_view inhabitant);
mind::Object ability_object(std::string_view ability);

struct Loaded {
  std::shared_ptr<const Content> content;  ///< Null if there is any fault.
  std::vector<mind::Fault> faults;
};

Loaded check(Files files);

/// Throws std::runtime_error with a line for each fault.
std::shared_ptr<const Content> load(Files files);

}  // namespace pataphysic::content

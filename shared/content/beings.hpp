#pragma once

#include <optional>
#include <string>
#include <vector>

#include "pataphysic/content/catalogue.hpp"
#include "pataphysic/content/inner_life.hpp"
#include "pataphysic/content/story.hpp"

namespace pataphysic::content {

/// A part to play in a fight. Personality makes one of them come easily.
struct Role {
  std::string id;
  std::string name;
  std::string description;
  mind::Emotion through{};  ///< The emotion that leads to its mood.
  mind::Mood goal;          ///< How far along a scale to get; 0 where that scale does not matter.
  mind::Traits typical;     ///< A personality that is made for it.
};

/// How someone sounds in a neutral mood, in espeak-ng's terms.
struct Voice {
  std::string name;  ///< A language, and perhaps a variant: "en+f3".
  int pitch = 0;     ///< 0 to 99.
  int pace = 0;      ///< Words a minute.
  bool operator==(const Voice&) const = default;
};

/// A non-playable character.
struct Inhabitant {
  std::string id;
  std::string name;
  std::string description;
  std::string look;
  std::string kind;  ///< Such as "spider": what it stirs then settles on its kind. Or empty.
  std::string location;
  std::string post;  ///< A spot on that location's map.
  float wander = 0;  ///< How far from it they stroll, in tiles.
  mind::Traits traits;
  std::vector<mind::Sentiment> sentiments;
  std::vector<std::string> actions;  ///< That they use on other inhabitants.
  bool accosts_avatars = false;      ///< Whether they use them on avatars too.
  std::optional<Condition> joins;    ///< When they may be recruited.
  Catalogue<DialogueNode> dialogue;
  InnerLife inner;
  Voice voice;
};

/// What the manifestations of one emotion are like, where nobody says otherwise.
struct ManifestationDefaults {
  std::string id;  ///< The emotion's.
  std::string action;
  std::string description;
  std::vector<std::string> lines;
  std::string single;  ///< The name of the one that breaks out by itself, if one does.
};

/// A stretch of a staged manifestation's resistance, which only some moods can touch.
struct Phase {
  MoodSet moods;
  bool by_aid = false;  ///< What would give resistance takes it, and nothing else does.
  std::string hint;     ///< Its description meanwhile.
  std::string says;     ///< As it begins.
};

/// A manifestation that the story brings on.
struct Staged {
  std::string id;
  std::string name;
  std::string description;
  mind::Emotion emotion{};
  float power = 1;
  std::string location;
  std::string post;
  std::vector<std::string> lines;
  std::vector<Phase> phases;  ///< In equal shares. With any, its emotion cannot be lowered.
};

}  // namespace pataphysic::content

#pragma once

#include <algorithm>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "pataphysic/characters/tables.hpp"
#include "pataphysic/content/story.hpp"

namespace pataphysic::content {

/// Where an inhabitant has several, the first of these that has anything to show leads.
enum class Model { ochs, erisa, eva, soul };

/// What others can see of an inhabitant's state of mind.
enum class Shows {
  all,
  face,  ///< What its models feel, with no aura, posture or gesture.
  nothing
};

/// Something to carry, use and give.
struct Item {
  std::string id;
  std::string name;  ///< With its article: "a cup of coffee".
  std::string description;
  int most = 1;                    ///< That an avatar can carry.
  std::vector<std::string> takes;  ///< Influences that it is a dose of, or relief from.
  std::string used;              ///< "{name} drinks a cup of coffee." If empty, it is only a gift.
  std::vector<Stimulus> on_you;  ///< Of using it.
};

/// How an inhabitant takes one kind of gift.
struct Taste {
  std::string item;  ///< Empty for any other.
  float liking = 0;  ///< From -1 to 1.
  std::string says;
};

/// Something that an inhabitant does by themselves about an avatar, while `when` holds.
struct Reaction {
  Condition when;
  float every_s = 0;  ///< How long they take to think of it, on average.
  std::string says;
  std::string action;   ///< They go up and use it.
  bool avoids = false;  ///< They walk away.
  bool leaves = false;  ///< They end their companionship.
};

/// An inhabitant's character models, and what follows from them.
struct InnerLife {
  std::vector<Model> models;  ///< In the order of Model.
  characters::Constitution constitution;
  characters::Disposition disposition;
  std::vector<Taste> gifts;
  std::vector<Reaction> reactions;
  Shows shows = Shows::all;
  float noise = 1;     ///< Scales the small movements of the face.
  std::string beside;  ///< An inhabitant who goes through the same, and is shown next to them.

  bool has(Model model) const { return std::ranges::count(models, model) > 0; }
  bool remembers() const { return has(Model::eva) || has(Model::erisa); }
};

/// The five factors as the models take them: 0 for one that the network lacks.
characters::BigFive big_five(const mind::Network& network, std::span<const float> traits);

/// A word for a stretch of relationships.
struct Standing {
  std::string id;
  std::string name;
  float eva = 0;    ///< From this friendliness up...
  float erisa = 0;  ///< ...or this relationship.
};

/// How the character models are joined to the game.
struct Joining {
  /// What a standard emotion of intensity 1 does to the Mind Module. Nothing goes the other way.
  std::map<std::string, std::vector<Stimulus>, std::less<>> stirs;
  std::vector<Standing> standings;   ///< From the worst up.
  bool show_standing = false;        ///< To players.
  float face_from = 0;               ///< The strength at which an emotion is on an avatar's face.
  std::vector<mind::Emotion> smile;  ///< What a player's own smile stands for.
  float action = 0;                  ///< How good a kindly action is, and how bad any other.
  float victory = 0;                 ///< How good it is to vanquish something together.
  int together_s = 0;                ///< So long as a companion is one interaction.
  int episode_gap_s = 0;             ///< What follows a meeting this closely is part of it.
  float sway_share = 0;              ///< The intensity each second of an influence at level 1.
  float swayed_from = 0;             ///< The level at which dialogue takes note of an influence.
  float thing_reach = 0;             ///< Of a thing's influences, in tiles.
  float notice_reach = 0;            ///< Within which inhabitants react to an avatar.
  float avoid_reach = 0;             ///< How far they keep from one whom they avoid.
};

}  // namespace pataphysic::content

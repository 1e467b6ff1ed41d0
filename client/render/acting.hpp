#pragma once

#include <map>
#include <optional>
#include <span>

#include "pataphysic/face/face.hpp"
#include "pataphysic/render/actor.hpp"
#include "pataphysic/render/effect.hpp"

namespace pataphysic::render {

/// What a figure's face is to show: its expression if it has one, or else its emotion.
characters::Expression expression_of(const Figure& figure, const face::Rig& rig);

/// Whether a picture of the one face would do for the other.
bool feel_alike(const Figure& a, const Figure& b, const face::Rig& rig);

/// The faces that are moving, and who is speaking. It tells each face whom there is to look at.
class Acting {
 public:
  explicit Acting(const face::Rig& rig) : rig_(rig) {}

  /// Once a frame, before the rest. Lets go of the faces that were not asked for in the last one.
  void begin(double now, bool still);

  void hear(const Speech& speech);
  void hush(FigureId id) { speeches_.erase(id); }

  /// A voice that is heard moves the mouth itself, in place of babble.
  void voice(FigureId id, float mouth) { voiced_ = {id, mouth}; }

  /// Moves the face and turns the head of one of those `in_view`.
  void act(Actor& actor, const Cast& cast, std::span<const Actor* const> in_view, bool small);

  /// For a close-up, in which the partner is whoever is watching.
  face::Features close_up(const Figure& figure, bool small);

  /// For a figure that is drawn outside the room, and has its viewer that way.
  face::Features apart(const Figure& figure, face::Direction viewer);

 private:
  struct Moving {
    face::Face face;
    double at;
  };

  struct Utterance {
    double start;
    double end;
  };

  struct Voiced {
    FigureId id = 0;
    float mouth = 0;
  };

  using Faces = std::map<FigureId, Moving>;

  /// Nothing unless they are speaking.
  std::optional<float> mouth_of(FigureId id) const;
  face::Prompt prompt_for(const Figure& figure) const;
  const Actor* partner_of(const Figure& figure, const Cast& cast) const;
  face::Features advanced(Faces& faces, FigureId id, const face::Prompt& prompt, bool small) const;

  const face::Rig& rig_;
  Faces on_stage_;
  Faces close_;
  Faces apart_;
  Voiced voiced_;
  std::map<FigureId, Utterance> speeches_;
  double now_ = 0;
  bool still_ = false;
};

}  // namespace pataphysic::render

#pragma once

#include <memory>
#include <string>

#include "pataphysic/render/stage.hpp"
#include "pataphysic/scenes/world/player.hpp"

namespace pataphysic::speech {
class Reciter;
}

namespace pataphysic::scenes {

/// Which of the inhabitants' words are spoken aloud: each line of the player's conversation, and
/// what is said nearby while nobody else speaks. All of it is still written.
class Voices {
 public:
  Voices(const Player& player, Services& services);
  ~Voices();
  Voices(const Voices&) = delete;
  Voices& operator=(const Voices&) = delete;

  void hear(const rules::Event& event);

  /// Once a frame, before the stage is drawn, whose lips it moves.
  void advance(render::Stage& stage);

 private:
  struct Line {
    rules::BeingId speaker = rules::BeingId::none;
    std::string node;
    bool operator==(const Line&) const = default;
  };

  void follow_conversation();
  void say(rules::BeingId speaker, const std::string& words);
  void complain(const std::string& cause);

  const Player& player_;
  Services& services_;
  std::unique_ptr<speech::Reciter> reciter_;  ///< From the first line on.
  Line line_;                                 ///< Of the conversation, that was last begun.
};

}  // namespace pataphysic::scenes

#pragma once

#include <memory>
#include <string>

#include "pataphysic/scenes/frame.hpp"
#include "pataphysic/scenes/options.hpp"
#include "pataphysic/settings/file.hpp"

/// All that the player sees, from the title to the world.
namespace pataphysic::scenes {

/// Shows the scene that fits how far the player has come.
class Game {
 public:
  /// Needs an OpenGL context. Throws std::runtime_error if the game's own files cannot be read.
  Game(Options options, settings::File& file);
  ~Game();
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;

  void draw(const Frame& frame);

  /// For the window's title bar: where the player is.
  std::string caption() const;

  const settings::Settings& settings() const;

  /// Whether the player has asked to quit.
  bool is_over() const;

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace pataphysic::scenes

#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "pataphysic/scenes/frame.hpp"
#include "pataphysic/wire/fingerprint.hpp"

/// All that the player sees, from the title to the world.
namespace pataphysic::scenes {

struct Options {
  std::string server;
  std::string invitation;
  /// The only certificate to accept. Without one, each server's first is kept in `known_servers`.
  std::optional<wire::Fingerprint> pinned;
  std::filesystem::path known_servers;
};

/// Holds the line to the server, and shows the scene that fits how far the player has come.
class Game {
 public:
  /// Needs an OpenGL context. Throws std::runtime_error if the game's own files cannot be read.
  explicit Game(Options options);
  ~Game();
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;

  void draw(const Frame& frame);

  /// For the window's title bar: where the player is.
  std::string caption() const;

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace pataphysic::scenes

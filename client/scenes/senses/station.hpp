#pragma once

#include <functional>
#include <optional>

#include "pataphysic/scenes/world/hud.hpp"
#include "pataphysic/sight/chair.hpp"

namespace pataphysic::scenes {

/// A shared station, where an inhabitant talks to whoever sits down. It is logged in as itself, so
/// a face picks what that inhabitant remembers, and opens nobody's account.
class Station {
 public:
  Station(Player& player, Services& services) : player_(player), services_(services) {}

  /// Whether the game was started as one, and can be. If it cannot, it says why.
  bool is_open() const;

  /// Once a frame, while it is open: seats whom the camera sees, and draws all but the room.
  void draw(const Hud& hud);

  /// Whether someone has come or gone since it was last drawn.
  bool has_news() const { return sitter() != seen_; }

 private:
  const content::Inhabitant* host() const;
  rules::VisitorId sitter() const;
  rules::VisitorId visitor(double seconds);
  void attend(rules::VisitorId wanted, double seconds);
  void seat(rules::VisitorId wanted, double seconds);
  void ask(rules::Command command, double seconds,
           const std::function<void(const protocol::Reply&)>& then = {});
  void draw_card(const Hud& hud);

  Player& player_;
  Services& services_;
  sight::Chair chair_;
  std::optional<rules::VisitorId> seated_;     ///< As the server has it.
  rules::VisitorId seen_ = rules::no_visitor;  ///< By the camera.
  bool greeted_ = false;  ///< Their conversation has begun, and may have ended.
  bool asking_ = false;
  double retry_s_ = 0;
};

}  // namespace pataphysic::scenes

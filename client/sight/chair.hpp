#pragma once

#include <string>

#include "pataphysic/sight/sighting.hpp"

namespace pataphysic::sight {

/// Who is taken to be at a station: whom the camera sees, or else a stranger who pressed its
/// button.
class Chair {
 public:
  /// Nothing else tells that someone whom the camera does not see has walked off.
  static constexpr double abandoned_after_s = 90;

  struct Moment {
    double seconds = 0;
    int sitter = nobody;     ///< By the camera.
    std::string node;        ///< Of the conversation, or empty if there is none.
    bool has_ended = false;  ///< It had begun, and is over.
  };

  int occupant(const Moment& now);

  void take_by_hand(double seconds);

  /// They are a stranger until the chair is next empty.
  void disown(int number) { disowned_ = number; }

 private:
  int disowned_ = nobody;
  bool by_hand_ = false;
  std::string node_;
  double answered_s_ = 0;  ///< When `node_` was reached.
};

}  // namespace pataphysic::sight

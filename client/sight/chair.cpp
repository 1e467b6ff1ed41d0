#include "pataphysic/sight/chair.hpp"

#include <utility>

namespace pataphysic::sight {

int Chair::occupant(const Moment& now) {
  if (now.sitter != nobody) {
    by_hand_ = false;
    return now.sitter == disowned_ ? stranger : now.sitter;
  }
  disowned_ = nobody;
  if (std::exchange(node_, now.node) != now.node) answered_s_ = now.seconds;
  if (now.has_ended || now.seconds - answered_s_ > abandoned_after_s) by_hand_ = false;
  return by_hand_ ? stranger : nobody;
}

void Chair::take_by_hand(double seconds) {
  by_hand_ = true;
  answered_s_ = seconds;
}

}  // namespace pataphysic::sight

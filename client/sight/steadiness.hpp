#pragma once

#include <deque>
#include <optional>

#include "pataphysic/sight/sighting.hpp"
#include "pataphysic/sight/tuning.hpp"

namespace pataphysic::sight {

/// Detectors flicker. This turns what they find in each picture into what is worth acting on, so
/// that a passer-by starts no conversation and a glance away ends none.
class Steadiness {
 public:
  explicit Steadiness(const Tuning& tuning) : tuning_(tuning) {}

  /// `seconds` must not go back.
  void note(double seconds, const std::optional<Glimpse>& face);

  Expression expression() const { return expression_; }
  int sitter() const { return sitter_; }

 private:
  struct Noted {
    double seconds;
    std::optional<Glimpse> face;
  };

  /// Of the pictures of the last `span_s`, those with a face of which `holds`. It is 0 until so
  /// long has been seen.
  template <class Holds>
  float share(double span_s, const Holds& holds) const;

  /// Whether there was any such picture.
  template <class Holds>
  bool was_seen(double span_s, const Holds& holds) const;

  Expression next_expression() const;
  int next_sitter() const;

  Tuning tuning_;
  std::deque<Noted> noted_;
  Expression expression_ = Expression::unseen;
  int sitter_ = nobody;
};

}  // namespace pataphysic::sight

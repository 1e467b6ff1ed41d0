#include "pataphysic/sight/steadiness.hpp"

#include <algorithm>

namespace pataphysic::sight {
namespace {

constexpr float most = 0.6f;

bool anyone(const Glimpse& /*face*/) { return true; }

}  // namespace

template <class Holds>
float Steadiness::share(double span_s, const Holds& holds) const {
  const double from = noted_.back().seconds - span_s;
  if (noted_.front().seconds > from) return 0;
  float all = 0;
  float found = 0;
  for (const auto& [seconds, face] : noted_) {
    if (seconds <= from) continue;
    ++all;
    if (face && holds(*face)) ++found;
  }
  return found / all;
}

void Steadiness::note(double seconds, const std::optional<Glimpse>& face) {
  const double longest_s =
      std::max({tuning_.presence.leave_s, 2 * tuning_.presence.arrive_s, tuning_.smile.hold_s});
  noted_.push_back({seconds, face});
  while (noted_.size() > 1 && noted_[1].seconds <= seconds - longest_s) noted_.pop_front();
  expression_ = next_expression();
  sitter_ = next_sitter();
}

Expression Steadiness::next_expression() const {
  const double hold_s = tuning_.smile.hold_s;
  if (share(hold_s, [](const Glimpse& face) { return face.smiles; }) >= most)
    return Expression::smile;
  if (share(hold_s, [](const Glimpse& face) { return !face.smiles; }) >= most)
    return Expression::plain;
  const double gone_s = tuning_.presence.arrive_s;
  const bool has_gone = std::ranges::none_of(noted_, [&](const Noted& noted) {
    return noted.face && noted.seconds > noted_.back().seconds - gone_s;
  });
  return has_gone ? Expression::unseen : expression_;
}

int Steadiness::next_sitter() const {
  const auto [arrive_s, leave_s] = tuning_.presence;
  const auto is = [](int who) { return [who](const Glimpse& face) { return face.who == who; }; };
  const int latest = noted_.back().face.value_or(Glimpse{}).who;
  if (latest != stranger && share(arrive_s, is(latest)) >= most) return latest;

  const auto was_lately_seen = [&](const auto& holds) {
    return std::ranges::any_of(noted_, [&](const Noted& noted) {
      return noted.face && holds(*noted.face) && noted.seconds > noted_.back().seconds - leave_s;
    });
  };
  if (sitter_ == stranger ? was_lately_seen(anyone) : was_lately_seen(is(sitter_))) return sitter_;
  // A stranger waits longer, so that whoever is enrolled is recognised first.
  return share(2 * arrive_s, anyone) >= most ? stranger : nobody;
}

}  // namespace pataphysic::sight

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

template <class Holds>
bool Steadiness::was_seen(double span_s, const Holds& holds) const {
  return std::ranges::any_of(noted_, [&](const Noted& noted) {
    return noted.face && holds(*noted.face) && noted.seconds > noted_.back().seconds - span_s;
  });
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
  return was_seen(tuning_.presence.arrive_s, anyone) ? expression_ : Expression::unseen;
}

int Steadiness::next_sitter() const {
  const auto [arrive_s, leave_s] = tuning_.presence;
  const auto is = [](int who) { return [who](const Glimpse& face) { return face.who == who; }; };
  const int latest = noted_.back().face.value_or(Glimpse{}).who;
  if (latest != stranger && share(arrive_s, is(latest)) >= most) return latest;

  // A stranger waits longer, so that whoever is enrolled is recognised first.
  const double doubt_s = 2.0 * arrive_s;
  const bool is_taken = share(doubt_s, anyone) >= most;
  const bool stays = sitter_ == stranger ? was_seen(leave_s, anyone)
                                         : was_seen(is_taken ? doubt_s : leave_s, is(sitter_));
  if (stays) return sitter_;
  return is_taken ? stranger : nobody;
}

}  // namespace pataphysic::sight

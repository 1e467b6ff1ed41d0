#pragma once

#include <algorithm>
#include <chrono>
#include <cstddef>

namespace pataphysic::net {

/// Holds a sender to a rate of frames and a rate of bytes, allowing a second's worth at once.
class Pace {
 public:
  using Clock = std::chrono::steady_clock;

  Pace(std::size_t frames_per_second, std::size_t bytes_per_second)
      : frames_per_second_(frames_per_second), bytes_per_second_(bytes_per_second) {}

  /// Counts a frame, and says when the next may be taken.
  Clock::time_point count(std::size_t bytes, Clock::time_point now) {
    const auto cost = std::max(time_for(1, frames_per_second_), time_for(bytes, bytes_per_second_));
    paid_until_ = std::max(paid_until_, now - std::chrono::seconds(1)) + cost;
    return std::max(paid_until_, now);
  }

 private:
  static std::chrono::nanoseconds time_for(std::size_t amount, std::size_t per_second) {
    return std::chrono::nanoseconds(amount * std::nano::den / std::max<std::size_t>(per_second, 1));
  }

  std::size_t frames_per_second_;
  std::size_t bytes_per_second_;
  Clock::time_point paid_until_ = Clock::time_point::min();
};

}  // namespace pataphysic::net

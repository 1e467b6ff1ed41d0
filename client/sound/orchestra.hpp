#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <mutex>
#include <span>
#include <string>
#include <vector>

#include "pataphysic/sound/synthesiser.hpp"

namespace pataphysic::sound {

/// The music and the effects, mixed in a hall. Any thread may call any member.
class Orchestra {
 public:
  explicit Orchestra(Score score) : score_(std::move(score)) {}

  /// The music follows from its next bar.
  void feel(const Feeling& feeling);

  /// One that has only just been played is passed over, so that a crowd is no din.
  void play(std::string_view effect_id);

  /// Each from 0 to 100.
  void set_volumes(int music, int effects);

  /// Fills with the next stretch of sound: left and right in turn.
  void render(std::span<std::int16_t> stereo);

 private:
  std::mutex mutex_;
  Score score_;
  Feeling feeling_;
  Synthesiser music_;
  Synthesiser effects_;
  float music_volume_ = 0;
  float effects_volume_ = 0;
  std::size_t bars_ = 0;
  std::int64_t now_ = 0;  ///< In samples, as the next two are.
  std::int64_t next_bar_ = 0;
  std::map<std::string, std::int64_t, std::less<>> resting_until_;
  std::vector<float> dry_;
  /// Of lengths with no common measure, so that the echoes never line up.
  std::array<std::vector<float>, 2> echoes_{std::vector<float>(9'973), std::vector<float>(13'001)};
  std::array<float, 2> dulled_{};
};

}  // namespace pataphysic::sound

#pragma once

#include <vector>

#include "pataphysic/speech/elocution.hpp"
#include "pataphysic/speech/synthesis.hpp"

namespace pataphysic::speech {

/// How far a mouth is open throughout a recording: the louder, the wider.
class Lips {
 public:
  Lips(const Recording& recording, const Elocution::Lips& tuning);

  /// From 0 to 1, while the recording plays at `seconds`.
  float opening(float seconds) const;

 private:
  float lead_s_;
  std::vector<float> openings_;  ///< At even steps.
};

}  // namespace pataphysic::speech

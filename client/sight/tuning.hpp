#pragma once

namespace pataphysic::sight {

/// data/camera.toml, which says what each means.
struct Tuning {
  float frames_per_s = 0;
  float least_face = 0;

  struct Smile {
    int votes = 0;
    float teeth = 0;
    float hold_s = 0;
  } smile;

  struct Recognition {
    float within = 0;
    float margin = 0;
    float keep_within = 0;
    int samples = 0;
    float sample_s = 0;
    float patience_s = 0;
  } recognition;

  struct Presence {
    float arrive_s = 0;
    float leave_s = 0;
  } presence;

  struct Marker {
    float side_m = 0;
    float hold_s = 0;
    float view_degrees = 0;
    float small_m = 0;
    float life_size_m = 0;
  } marker;
};

/// From the game's own data. Throws std::runtime_error with "<file>:<line>: <cause>" for each
/// fault.
Tuning read_tuning();

}  // namespace pataphysic::sight

#pragma once

#include <cstddef>
#include <set>
#include <string>

namespace pataphysic::scenes {

/// Of another program's complaint, in bytes.
inline constexpr std::size_t longest_cause = 400;

/// What the game has to say of this computer: that it has no camera, say. Each is shown over every
/// scene for a while, and written to standard error for whoever runs the lab.
class Remarks {
 public:
  void make(std::string sentence);

  /// Unless it has been made since the game started.
  void make_once(const std::string& sentence);

  void draw(float elapsed_s);

 private:
  std::set<std::string> made_;
  std::string shown_;
  float left_s_ = 0;
};

}  // namespace pataphysic::scenes

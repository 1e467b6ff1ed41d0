#pragma once

#include <filesystem>
#include <string>

#include "gallery.hpp"

namespace pataphysic::camera {

struct Enrolment {
  std::string name;
  std::filesystem::path source;
  bool again = false;  ///< Their face is learnt anew, and they keep their number.
};

/// Learns the face of whoever is alone in view, and keeps it. Throws std::runtime_error with the
/// cause, and has then kept nothing.
Person enrol(const Enrolment& enrolment, const sight::Tuning& tuning);

}  // namespace pataphysic::camera

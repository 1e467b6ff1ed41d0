#pragma once

#include <cstdint>
#include <future>
#include <memory>
#include <stdexcept>
#include <string_view>
#include <vector>

#include "pataphysic/content/beings.hpp"

namespace pataphysic::child {
class Child;
}

namespace pataphysic::speech {

/// One channel of sound.
struct Recording {
  std::vector<std::int16_t> samples;
  unsigned samples_per_s = 0;
};

struct NotInstalled : std::runtime_error {
  NotInstalled() : std::runtime_error("espeak-ng is not installed") {}
};

bool is_installed();

/// espeak-ng at work on one line. It is a program of its own, since its licence is not the game's,
/// and the words reach it as input: never as an argument, as markup or as phonemes.
class Synthesis {
 public:
  /// Throws NotInstalled, or std::system_error if it cannot be started.
  Synthesis(std::string_view words, const content::Voice& voice);
  ~Synthesis();
  Synthesis(const Synthesis&) = delete;
  Synthesis& operator=(const Synthesis&) = delete;

  bool is_done() const;

  /// Waits for it, once. Whatever comes after two minutes is left unsaid. Throws
  /// std::runtime_error with espeak-ng's complaint.
  Recording take() { return recording_.get(); }

 private:
  std::unique_ptr<child::Child> espeak_;
  std::future<Recording> recording_;
};

}  // namespace pataphysic::speech

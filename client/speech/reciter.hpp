#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>

#include "pataphysic/speech/elocution.hpp"
#include "pataphysic/speech/synthesis.hpp"

namespace pataphysic::speech {

/// Speaks one line at a time on the sound device, which there must be. It never keeps a frame
/// waiting.
class Reciter {
 public:
  Reciter();
  ~Reciter();
  Reciter(const Reciter&) = delete;
  Reciter& operator=(const Reciter&) = delete;

  /// Cuts short whatever was being said. Throws as Synthesis does.
  void say(std::uint64_t speaker, std::string_view words, const content::Voice& voice,
           mind::Mood mood);
  void hush();

  /// Once a frame. `volume` is from 0 to 100. Throws std::runtime_error if the line could not be
  /// made, and drops it.
  void advance(int volume);

  /// From when a line is asked for until it has been said.
  std::optional<std::uint64_t> speaker() const { return speaker_; }

  /// How far the speaker's mouth is open, by where the device has got to.
  float mouth() const;

 private:
  struct Playing;

  Elocution elocution_ = read_elocution();
  std::optional<std::uint64_t> speaker_;
  std::unique_ptr<Synthesis> synthesis_;
  std::unique_ptr<Playing> playing_;
};

}  // namespace pataphysic::speech

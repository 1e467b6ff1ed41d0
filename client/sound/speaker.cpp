#include "pataphysic/sound/speaker.hpp"

#include <array>

#include <AL/alc.h>
#include <SFML/Audio/SoundStream.hpp>
#include <fcntl.h>
#include <unistd.h>

namespace pataphysic::sound {
namespace {

/// While it lives, standard error goes nowhere. The sound libraries write there about every device
/// that they try, and cannot be told not to.
class Hush {
 public:
  Hush() : kept_(dup(STDERR_FILENO)) {
    const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    if (kept_ >= 0) dup2(nowhere, STDERR_FILENO);
    close(nowhere);
  }
  ~Hush() {
    dup2(kept_, STDERR_FILENO);
    close(kept_);
  }
  Hush(const Hush&) = delete;
  Hush& operator=(const Hush&) = delete;

 private:
  int kept_;
};

/// SFML would go on without one, complaining at every call.
bool has_device() {
  ALCdevice* device = alcOpenDevice(nullptr);
  return device != nullptr && alcCloseDevice(device) == ALC_TRUE;
}

}  // namespace

class Speaker::Stream final : public sf::SoundStream {
 public:
  explicit Stream(Orchestra& orchestra) : orchestra_(orchestra) { initialize(2, samples_per_s); }
  /// Here, since its thread would otherwise call into what is already gone.
  ~Stream() override { sf::SoundStream::stop(); }
  Stream(const Stream&) = delete;
  Stream& operator=(const Stream&) = delete;

 private:
  bool onGetData(Chunk& data) override {
    orchestra_.render(samples_);
    data = {samples_.data(), samples_.size()};
    return true;
  }
  void onSeek(sf::Time /*offset*/) override {}

  Orchestra& orchestra_;
  std::array<std::int16_t, 2560>
      samples_{};  ///< SFML queues three, so an effect is 90 ms late at most.
};

Speaker::Speaker(Orchestra& orchestra) {
  const Hush hush;
  if (!has_device()) return;
  stream_ = std::make_unique<Stream>(orchestra);
  stream_->play();
}

Speaker::~Speaker() = default;

}  // namespace pataphysic::sound

#pragma once

#include <memory>

#include "pataphysic/sound/orchestra.hpp"

namespace pataphysic::sound {

/// Plays an orchestra on the machine's sound device, from a thread of its own. Where there is no
/// device it plays nothing, and prints nothing.
class Speaker {
 public:
  explicit Speaker(Orchestra& orchestra);
  ~Speaker();
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;

  bool is_heard() const { return stream_ != nullptr; }

 private:
  class Stream;
  std::unique_ptr<Stream> stream_;
};

}  // namespace pataphysic::sound

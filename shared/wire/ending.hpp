#pragma once

#include <string_view>

namespace pataphysic::wire {

/// Why a connection is over.
enum class Ending { closed_here, closed_there, lost, no_handshake, timed_out, oversized, too_slow };

constexpr std::string_view to_string(Ending ending) {
  switch (ending) {
    case Ending::closed_here: return "closed by this end";
    case Ending::closed_there: return "closed by the other end";
    case Ending::lost: return "lost";
    case Ending::no_handshake: return "the other end does not speak TLS 1.3";
    case Ending::timed_out: return "no answer in time";
    case Ending::oversized: return "the other end sent an oversized message";
    case Ending::too_slow: return "the other end does not take what it is sent";
  }
  return "ended";
}

}  // namespace pataphysic::wire

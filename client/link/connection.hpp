#pragma once

#include <chrono>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "pataphysic/wire/address.hpp"
#include "pataphysic/wire/fingerprint.hpp"

namespace pataphysic::link {

/// Which certificate the server must show. With none pinned, any is accepted and reported.
struct Trust {
  std::optional<wire::Fingerprint> pinned;
};

struct ConnectionLimits {
  std::size_t frame_bytes = std::size_t{16} << 20U;  ///< Of one frame from the server.
  /// Each way. Past it, the server is not read until the next `poll`, or is given up as lost.
  std::size_t queue_bytes = std::size_t{16} << 20U;
  std::chrono::milliseconds connect{10'000};
  std::chrono::milliseconds stall{30'000};    ///< For the server to take any of what waits for it.
  std::chrono::milliseconds farewell{2'000};  ///< For it to take the rest when closing.
};

/// Frames to and from one server, over TLS 1.3, on a thread of its own. Nothing is sent before
/// the server's certificate is accepted. Any thread may call any member.
class Connection {
 public:
  struct Connected {
    wire::Fingerprint fingerprint;
  };
  struct Frame {
    std::string bytes;
  };
  struct Closed {
    enum class Cause { unreachable, wrong_certificate, lost, by_server, by_us };
    Cause cause = Cause::lost;
    std::string reason;                     ///< A sentence for the player.
    std::optional<wire::Fingerprint> seen;  ///< The server's, if the handshake got that far.
  };
  /// `Connected` comes first unless connecting fails, and `Closed` comes last, once.
  using Event = std::variant<Connected, Frame, Closed>;

  /// Returns at once, and connects meanwhile.
  Connection(const wire::Address& server, const Trust& trust, const ConnectionLimits& limits = {});
  /// Closes, and waits at most `farewell` for what is queued to be taken.
  ~Connection();
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;

  /// Never waits, and may be called before `Connected`.
  void send(std::string frame);

  /// Sends what is queued and then ends the connection.
  void close();

  /// What has happened since the last call, in order. If nothing has, waits up to `timeout` for it.
  std::vector<Event> poll(std::chrono::milliseconds timeout = {});

  /// Makes the `poll` that is waiting, or else the next one, return at once.
  void interrupt();

 private:
  class Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace pataphysic::link

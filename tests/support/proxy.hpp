#pragma once

#include <atomic>
#include <chrono>
#include <string>
#include <thread>

namespace pataphysic::support {

/// A poor line between one client at a time and a server, both on loopback.
class Proxy {
 public:
  /// Each way takes `delay`, and up to `jitter` more. Bytes keep their order, as on TCP.
  Proxy(const std::string& server, std::chrono::milliseconds delay,
        std::chrono::milliseconds jitter);
  ~Proxy();
  Proxy(const Proxy&) = delete;
  Proxy& operator=(const Proxy&) = delete;

  const std::string& address() const { return address_; }

  /// Drops the connection with whatever is on its way, and every new one until `mend`.
  void cut() { server_port_ = 0; }
  void mend(const std::string& server);

 private:
  void serve(const std::stop_token& stop) const;
  void relay(int client, const std::stop_token& stop) const;

  std::chrono::milliseconds delay_;
  std::chrono::milliseconds jitter_;
  std::atomic<int> server_port_ = 0;
  int listener_;
  std::string address_;
  std::jthread thread_;
};

}  // namespace pataphysic::support

#include "support/proxy.hpp"

#include <array>
#include <deque>
#include <random>
#include <stdexcept>

#include <arpa/inet.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

namespace pataphysic::support {
namespace {

using Clock = std::chrono::steady_clock;

sockaddr_in loopback(int port) {
  return {.sin_family = AF_INET,
          .sin_port = htons(static_cast<std::uint16_t>(port)),
          .sin_addr = {htonl(INADDR_LOOPBACK)}};
}

sockaddr* generic(sockaddr_in& address) { return reinterpret_cast<sockaddr*>(&address); }

int new_socket() {
  const int made = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
  if (made < 0) throw std::runtime_error("the proxy has no socket");
  const int yes = 1;
  setsockopt(made, IPPROTO_TCP, TCP_NODELAY, &yes, sizeof yes);
  return made;
}

/// One direction.
struct Lane {
  int from;
  int to;
  /// Each with the time at which it is due. An empty one is the end.
  std::deque<std::pair<Clock::time_point, std::string>> parcels;
  bool ended = false;

  void take(Clock::time_point due) {
    std::string bytes(65'536, '\0');
    bytes.resize(std::max<ssize_t>(0, recv(from, bytes.data(), bytes.size(), 0)));
    ended = bytes.empty();
    parcels.emplace_back(due, std::move(bytes));
  }

  /// Whether the line is still up.
  bool deliver() {
    for (; !parcels.empty() && parcels.front().first <= Clock::now(); parcels.pop_front()) {
      const std::string& bytes = parcels.front().second;
      if (bytes.empty() || send(to, bytes.data(), bytes.size(), MSG_NOSIGNAL) != std::ssize(bytes))
        return false;
    }
    return true;
  }
};

}  // namespace

Proxy::Proxy(const std::string& server, std::chrono::milliseconds delay,
             std::chrono::milliseconds jitter)
    : delay_(delay), jitter_(jitter), listener_(new_socket()) {
  sockaddr_in own = loopback(0);
  socklen_t size = sizeof own;
  if (bind(listener_, generic(own), size) != 0 || listen(listener_, 4) != 0 ||
      getsockname(listener_, generic(own), &size) != 0) {
    throw std::runtime_error("the proxy cannot listen");
  }
  address_ = "127.0.0.1:" + std::to_string(ntohs(own.sin_port));
  mend(server);
  thread_ = std::jthread([this](const std::stop_token& stop) { serve(stop); });
}

Proxy::~Proxy() {
  thread_ = {};
  close(listener_);
}

void Proxy::mend(const std::string& server) {
  server_port_ = std::stoi(server.substr(server.rfind(':') + 1));
}

void Proxy::serve(const std::stop_token& stop) const {
  while (!stop.stop_requested()) {
    pollfd waiting{listener_, POLLIN};
    const int client =
        poll(&waiting, 1, 20) > 0 ? accept4(listener_, nullptr, nullptr, SOCK_CLOEXEC) : -1;
    if (client < 0) continue;
    if (server_port_ != 0) relay(client, stop);
    close(client);
  }
}

void Proxy::relay(int client, const std::stop_token& stop) const {
  const int server = new_socket();
  sockaddr_in there = loopback(server_port_);
  std::array<Lane, 2> lanes{Lane{client, server}, Lane{server, client}};
  std::minstd_rand dice(1);
  bool up = connect(server, generic(there), sizeof there) == 0;
  while (up && server_port_ != 0 && !stop.stop_requested()) {
    std::array<pollfd, 2> ready{};
    for (std::size_t way = 0; way < 2; ++way)
      ready.at(way) = {lanes.at(way).ended ? -1 : lanes.at(way).from, POLLIN};
    poll(ready.data(), ready.size(), 2);
    for (std::size_t way = 0; way < 2; ++way) {
      if (ready.at(way).revents != 0)
        lanes.at(way).take(Clock::now() + delay_ + jitter_ * static_cast<int>(dice() % 101) / 100);
      up = up && lanes.at(way).deliver();
    }
  }
  close(server);
}

}  // namespace pataphysic::support

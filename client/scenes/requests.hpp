#pragma once

#include <functional>
#include <map>
#include <utility>

#include "pataphysic/link/client.hpp"

namespace pataphysic::scenes {

/// The commands that one scene has sent, and what it means to do when each is answered.
class Requests {
 public:
  using Then = std::function<void(const protocol::Reply&)>;

  explicit Requests(link::Client& client) : client_(client) {}

  void send(rules::Command command, Then then) {
    waiting_.emplace(client_.send(std::move(command)), std::move(then));
  }

  /// Passes over a reply that is another scene's.
  void settle(const protocol::Reply& reply) {
    if (auto request = waiting_.extract(reply.request)) request.mapped()(reply);
  }

 private:
  link::Client& client_;
  std::map<protocol::RequestId, Then> waiting_;
};

}  // namespace pataphysic::scenes

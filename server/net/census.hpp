#pragma once

#include <cstddef>
#include <map>
#include <string>

#include "pataphysic/net/listener.hpp"

namespace pataphysic::net {

/// Counts connections, in all and by where they come from.
class Census {
 public:
  explicit Census(const Limits& limits)
      : limit_(limits.connections), limit_per_origin_(limits.connections_per_address) {}

  /// Counts one more, unless that would pass a limit.
  bool admit(const Peer& peer);
  void release(const Peer& peer);

 private:
  std::size_t limit_;
  std::size_t limit_per_origin_;
  std::size_t total_ = 0;
  std::map<std::string, std::size_t> by_origin_;
};

}  // namespace pataphysic::net

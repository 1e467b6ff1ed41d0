#include "pataphysic/net/census.hpp"

#include <array>

#include <arpa/inet.h>

namespace pataphysic::net {
namespace {

/// One household has a whole /64 of IPv6 addresses, so only that half tells origins apart.
std::string origin(const Peer& peer) {
  std::array<char, 16> bytes{};
  const bool is_v6 = ::inet_pton(AF_INET6, peer.address.c_str(), bytes.data()) == 1;
  return is_v6 ? std::string(bytes.data(), bytes.size() / 2) + "/64" : peer.address;
}

}  // namespace

bool Census::admit(const Peer& peer) {
  if (total_ >= limit_) return false;
  const std::string from = origin(peer);
  const auto counted = by_origin_.find(from);
  const std::size_t already = counted == by_origin_.end() ? 0 : counted->second;
  if (!peer.is_loopback && already >= limit_per_origin_) return false;
  ++by_origin_[from];
  ++total_;
  return true;
}

void Census::release(const Peer& peer) {
  const std::string from = origin(peer);
  if (--by_origin_.at(from) == 0) by_origin_.erase(from);
  --total_;
}

}  // namespace pataphysic::net

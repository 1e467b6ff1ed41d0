#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace pataphysic::wire {

struct Address {
  std::string host;  ///< A name or a numeric address, in lower case and without brackets.
  std::uint16_t port = 0;

  bool operator==(const Address&) const = default;
};

/// Reads `HOST:PORT` or `[IPV6]:PORT`. Throws std::invalid_argument, saying what is wrong.
Address parse_address(std::string_view text);

/// What `parse_address` reads.
std::string to_string(const Address& address);

}  // namespace pataphysic::wire

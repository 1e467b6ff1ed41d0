#pragma once

#include <stdexcept>

namespace pataphysic::protocol {

/// Bytes that are not the message they should be.
struct Malformed : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Well-formed, but of a kind that this release does not know.
struct UnknownKind : Malformed {
  using Malformed::Malformed;
};

}  // namespace pataphysic::protocol

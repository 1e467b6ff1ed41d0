#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

struct x509_st;

namespace pataphysic::wire {

/// The SHA-256 of a certificate, as `openssl x509 -fingerprint -sha256` gives it.
struct Fingerprint {
  std::array<std::uint8_t, 32> bytes{};

  bool operator==(const Fingerprint&) const = default;
};

Fingerprint fingerprint_of(const x509_st& certificate);

/// Of the first certificate in the text of a PEM file. Throws std::invalid_argument if it has none.
Fingerprint fingerprint_of_pem(std::string_view pem);

/// Reads 64 hexadecimal digits in either case, with or without colons. Throws
/// std::invalid_argument.
Fingerprint parse_fingerprint(std::string_view text);

/// 64 hexadecimal digits in lower case.
std::string to_string(const Fingerprint& fingerprint);

}  // namespace pataphysic::wire

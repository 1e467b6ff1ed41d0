#pragma once

#include <filesystem>

#include "pataphysic/wire/fingerprint.hpp"

namespace pataphysic::net {

struct Certificate {
  std::filesystem::path file;
  std::filesystem::path key;
  wire::Fingerprint fingerprint;
};

/// `cert.pem` and `key.pem` in the state folder, made and self-signed if they are not there yet.
/// Players have pinned an existing certificate, so it is never replaced: if it is unreadable or
/// its key is missing, this throws std::runtime_error.
Certificate ensure_certificate(const std::filesystem::path& state);

}  // namespace pataphysic::net

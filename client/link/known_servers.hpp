#pragma once

#include <filesystem>
#include <optional>

#include "pataphysic/wire/address.hpp"
#include "pataphysic/wire/fingerprint.hpp"

// The file of certificates that a player has met, kept as SSH keeps known hosts. A file that is
// missing is empty. One that cannot be read, understood or written is a std::runtime_error naming
// the line and the cause, since passing over it would mean trusting anyone.
namespace pataphysic::link {

/// The certificate pinned for `server`, or nothing if this is its first use.
std::optional<wire::Fingerprint> known_server(const std::filesystem::path& file,
                                              const wire::Address& server);

/// Pins a certificate, in place of any earlier one. Makes the file and its folder if need be.
void remember_server(const std::filesystem::path& file, const wire::Address& server,
                     const wire::Fingerprint& fingerprint);

}  // namespace pataphysic::link

#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "pataphysic/wire/fingerprint.hpp"

namespace pataphysic::scenes {

/// How the game was started.
struct Options {
  std::string server;
  std::string invitation;
  /// The only certificate to accept. Without one, each server's first is kept in `known_servers`.
  std::optional<wire::Fingerprint> pinned;
  bool own_server = false;  ///< It was started for this run, so its address is not worth keeping.
  bool kiosk = false;       ///< Nothing is stored, and nothing is left for whoever comes next.
  std::optional<std::string> camera;  ///< It starts on, with this source or else the settings'.
  std::string station;                ///< An inhabitant, who talks to whoever sits down.
  std::filesystem::path known_servers;
  std::filesystem::path fetched_data;  ///< The folder for what players fetch about themselves.
};

}  // namespace pataphysic::scenes

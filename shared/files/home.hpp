#pragma once

#include <filesystem>

/// The game's folders in a player's home, by the XDG Base Directory Specification.
namespace pataphysic::files {

/// For what they have chosen.
std::filesystem::path config_home();

/// For what the game has gathered.
std::filesystem::path data_home();

}  // namespace pataphysic::files

#pragma once

#include <string>
#include <string_view>

#include "pataphysic/settings/settings.hpp"

namespace pataphysic::settings {

/// `base`, with whatever a settings file says. Throws std::runtime_error with a line for each
/// fault, as "<file>:<line>: <cause>".
Settings overlay(Settings base, std::string_view bytes, const std::string& file);

std::string to_toml(const Settings& settings);

}  // namespace pataphysic::settings

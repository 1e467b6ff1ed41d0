#pragma once

#include <string_view>

/// What the server tells whoever runs it, on standard error. Never a secret, nor a player's words.
namespace pataphysic::host::console {

void note(std::string_view line);
void warn(std::string_view line);

}  // namespace pataphysic::host::console

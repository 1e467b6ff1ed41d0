#pragma once

#include <filesystem>
#include <string_view>

namespace pataphysic::files {

/// Makes `bytes` the whole of a file, and its folder if need be. A reader finds the old file or the
/// new, never a part. Throws std::runtime_error with the path, and has then changed nothing.
void replace(const std::filesystem::path& file, std::string_view bytes);

}  // namespace pataphysic::files

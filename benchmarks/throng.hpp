#pragma once

#include <filesystem>

namespace pataphysic::benchmark {

/// Copies the shipped content to `folder`, with `count` more inhabitants who wander about the
/// middle of the Entrance, in strong moods of every kind.
void write_throng(const std::filesystem::path& folder, int count);

}  // namespace pataphysic::benchmark

#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "pataphysic/files/files.hpp"
#include "support/process.hpp"

namespace pataphysic::support {

/// The names of the files under `folder` in whose bytes `words` can be found.
inline std::vector<std::string> files_holding(const std::filesystem::path& folder,
                                              const std::string& words) {
  std::vector<std::string> names;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (entry.is_regular_file() && files::read(entry.path()).find(words) != std::string::npos) {
      names.push_back(entry.path().filename().string());
    }
  }
  return names;
}

inline Finished replay(const std::filesystem::path& session) {
  return run({program("pataphysic-lab"), "replay", session});
}

}  // namespace pataphysic::support

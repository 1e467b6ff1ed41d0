#pragma once

#include <filesystem>

#include "pataphysic/disk/file.hpp"

namespace pataphysic::store {

/// One server's hold on a state folder. It ends with the process, however that ends.
class StateLock {
 public:
  /// Makes the folder if need be. Throws std::runtime_error if another server holds it.
  explicit StateLock(const std::filesystem::path& state);

 private:
  disk::File file_;
};

}  // namespace pataphysic::store

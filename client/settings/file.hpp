#pragma once

#include <filesystem>
#include <string>

#include "pataphysic/settings/settings.hpp"

namespace pataphysic::settings {

/// The settings that ship as data/settings/<name>.toml, laid over `base`.
Settings shipped(const std::string& name = "default", Settings base = {});

/// A player's settings file. One that cannot be understood is never written over.
class File {
 public:
  enum class Access { read_only, read_write };

  /// A file that is missing or faulty gives the shipped settings.
  File(std::filesystem::path path, Access access);

  /// As last read or written.
  const Settings& kept() const { return kept_; }

  /// Writes them if they have changed, and if it may.
  void keep(const Settings& settings);

  /// Why settings are not being kept, with the file's name; or empty.
  const std::string& trouble() const { return trouble_; }

 private:
  std::filesystem::path path_;
  Access access_;
  Settings kept_ = shipped();
  std::string trouble_;
};

}  // namespace pataphysic::settings

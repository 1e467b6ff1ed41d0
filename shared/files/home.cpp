#include "pataphysic/files/home.hpp"

#include <cstdlib>

namespace pataphysic::files {
namespace {

std::filesystem::path from_environment(const char* name) {
  const char* value = std::getenv(name);
  return value ? value : "";
}

std::filesystem::path xdg_folder(const char* variable, const char* under_home) {
  const std::filesystem::path folder = from_environment(variable);
  return (folder.is_absolute() ? folder : from_environment("HOME") / under_home) / "pataphysic";
}

}  // namespace

std::filesystem::path config_home() { return xdg_folder("XDG_CONFIG_HOME", ".config"); }

std::filesystem::path data_home() { return xdg_folder("XDG_DATA_HOME", ".local/share"); }

}  // namespace pataphysic::files

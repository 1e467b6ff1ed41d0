#include "pataphysic/settings/file.hpp"

#include <stdexcept>
#include <utility>

#include "pataphysic/files/files.hpp"
#include "pataphysic/files/replace.hpp"
#include "pataphysic/settings/format.hpp"

namespace pataphysic::settings {
namespace {

constexpr std::size_t longest_file = std::size_t{1} << 20U;

Settings read_over(Settings base, const std::filesystem::path& file) {
  return overlay(std::move(base), files::read(file, longest_file), file.string());
}

}  // namespace

Settings shipped(const std::string& name, Settings base) {
  return read_over(std::move(base), files::default_data() / "settings" / (name + ".toml"));
}

File::File(std::filesystem::path path, Access access) : path_(std::move(path)), access_(access) {
  try {
    if (std::filesystem::exists(path_)) kept_ = read_over(kept_, path_);
  } catch (const std::runtime_error& error) {
    trouble_ = error.what();
    access_ = Access::read_only;
  }
}

void File::keep(const Settings& settings) {
  if (access_ == Access::read_only || settings == kept_) return;
  kept_ = settings;
  try {
    files::replace(path_, to_toml(settings));
    trouble_.clear();
  } catch (const std::runtime_error& error) {
    trouble_ = error.what();
  }
}

}  // namespace pataphysic::settings

#include "pataphysic/files/replace.hpp"

#include <fstream>
#include <random>
#include <stdexcept>
#include <string>

namespace pataphysic::files {
namespace fs = std::filesystem;

void replace(const fs::path& file, std::string_view bytes) {
  // People keep their settings behind links, which must stay links.
  const fs::path real = fs::weakly_canonical(fs::absolute(file));
  fs::create_directories(real.parent_path());
  // Written aside and then renamed, under a name that another program will not be using.
  const fs::path draft = fs::path(real) += '.' + std::to_string(std::random_device{}());
  std::ofstream out(draft, std::ios::binary);
  out << bytes;
  out.close();
  if (!out) {
    fs::remove(draft);
    throw std::runtime_error(file.string() + ": could not be written");
  }
  fs::rename(draft, real);
}

}  // namespace pataphysic::files

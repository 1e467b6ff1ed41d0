#include "pataphysic/link/known_servers.hpp"

#include <map>
#include <sstream>
#include <stdexcept>
#include <string>

#include "pataphysic/files/files.hpp"
#include "pataphysic/files/replace.hpp"
#include "pataphysic/text/unicode.hpp"

namespace pataphysic::link {
namespace fs = std::filesystem;
namespace {

constexpr std::string_view format = "pataphysic-known-servers";
constexpr std::string_view version = "1";

/// By address, as `to_string` writes it.
using Pins = std::map<std::string, wire::Fingerprint>;

void read_line(const std::string& line, Pins& pins) {
  std::istringstream words(line);
  std::string first;
  std::string second;
  words >> first >> second;
  if (first.empty() || first.starts_with('#')) return;
  if (first != format) {
    pins[to_string(wire::parse_address(first))] = wire::parse_fingerprint(second);
  } else if (second != version) {
    throw std::invalid_argument("the file is of version " + second + ", and this release reads " +
                                std::string(version));
  }
}

Pins read_pins(const fs::path& file) {
  Pins pins;
  if (!fs::exists(file)) return pins;
  std::istringstream lines(text::decode_file(files::read(file)));
  std::string line;
  for (int number = 1; std::getline(lines, line); ++number) {
    try {
      read_line(line, pins);
    } catch (const std::invalid_argument& error) {
      throw std::runtime_error(file.string() + ':' + std::to_string(number) + ": " + error.what());
    }
  }
  return pins;
}

}  // namespace

std::optional<wire::Fingerprint> known_server(const fs::path& file, const wire::Address& server) {
  const Pins pins = read_pins(file);
  const auto found = pins.find(to_string(server));
  return found == pins.end() ? std::nullopt : std::optional(found->second);
}

void remember_server(const fs::path& file, const wire::Address& server,
                     const wire::Fingerprint& fingerprint) {
  if (known_server(file, server) == fingerprint) return;
  std::string lines = fs::exists(file) ? text::decode_file(files::read(file)) : "";
  if (lines.empty()) lines = std::string(format) + ' ' + std::string(version);
  if (!lines.ends_with('\n')) lines += '\n';
  // A later line overrides an earlier one, so whatever the player wrote in the file can stay.
  lines += to_string(server) + ' ' + to_string(fingerprint) + '\n';

  files::replace(file, lines);
}

}  // namespace pataphysic::link

#include "pataphysic/sight/sighting.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include <nlohmann/json.hpp>

namespace pataphysic::sight {
namespace {

using Json = nlohmann::ordered_json;

constexpr int format_version = 1;
constexpr std::size_t longest_line = 4096;
constexpr std::array expression_names{"unseen", "plain", "smile"};

[[noreturn]] void refuse(const std::string& cause) {
  throw std::runtime_error("what it reports cannot be read: " + cause);
}

int whole(const Json& number, int least, int most) {
  if (!number.is_number_integer() || number < least || number > most)
    refuse(number.dump() + " is out of range");
  return number.get<int>();
}

Expression expression_named(const std::string& name) {
  const auto* found = std::ranges::find(expression_names, name);
  if (found == expression_names.end()) refuse("there is no expression '" + name + "'");
  return static_cast<Expression>(found - expression_names.begin());
}

/// All but the picture.
Sighting sighting_in(const Json& line) {
  if (line.at("version") != format_version) {
    refuse("it is of version " + line.at("version").dump() + ", and this game reads version " +
           std::to_string(format_version));
  }
  Sighting sighting{.seconds = line.at("seconds"),
                    .width = whole(line.at("width"), 1, longest_side),
                    .height = whole(line.at("height"), 1, longest_side),
                    .expression = expression_named(line.at("expression")),
                    .sitter = whole(line.at("sitter"), stranger, highest_number),
                    .name = line.at("name")};
  if (const Json& face = line.at("face"); !face.is_null())
    sighting.face = {face.at("smiles"), whole(face.at("who"), stranger, highest_number)};
  if (const Json& marker = line.at("marker"); !marker.is_null()) {
    sighting.marker = {marker.at("centre").get<Vector>(), marker.at("right").get<Vector>(),
                       marker.at("top").get<Vector>(), marker.at("focal")};
  }
  return sighting;
}

}  // namespace

std::string to_bytes(const Sighting& sighting) {
  Json line{{"version", format_version},
            {"seconds", std::round(sighting.seconds * 1000) / 1000},
            {"width", sighting.width},
            {"height", sighting.height},
            {"face", nullptr},
            {"expression", expression_names.at(static_cast<std::size_t>(sighting.expression))},
            {"sitter", sighting.sitter},
            {"name", sighting.name},
            {"marker", nullptr},
            {"picture_bytes", sighting.picture.size()}};
  if (const auto& face = sighting.face)
    line["face"] = {{"smiles", face->smiles}, {"who", face->who}};
  if (const auto& marker = sighting.marker) {
    line["marker"] = {{"centre", marker->centre},
                      {"right", marker->right},
                      {"top", marker->top},
                      {"focal", marker->focal}};
  }
  return line.dump() + '\n' + sighting.picture;
}

std::optional<Sighting> take_sighting(std::string& bytes) {
  const std::size_t end = bytes.find('\n');
  if (std::min(end, bytes.size()) > longest_line) refuse("a line is too long");
  if (end == std::string::npos) return std::nullopt;
  try {
    const Json line = Json::parse(bytes.substr(0, end));
    Sighting sighting = sighting_in(line);
    const int full = 4 * sighting.width * sighting.height;
    const Json& announced = line.at("picture_bytes");
    const std::size_t size = announced == 0 ? 0 : whole(announced, full, full);
    if (bytes.size() < end + 1 + size) return std::nullopt;
    sighting.picture = bytes.substr(end + 1, size);
    bytes.erase(0, end + 1 + size);
    return sighting;
  } catch (const Json::exception& error) {
    refuse(error.what());
  }
}

}  // namespace pataphysic::sight

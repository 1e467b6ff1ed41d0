#include "throng.hpp"

#include <sstream>

#include <nlohmann/json.hpp>

#include "pataphysic/content/content.hpp"
#include "pataphysic/files/files.hpp"
#include "pataphysic/files/replace.hpp"
#include "pataphysic/map/movement.hpp"

namespace pataphysic::benchmark {

void write_throng(const std::filesystem::path& folder, int count) {
  auto texts = files::read_data(files::default_data());
  const auto content = content::load(texts);
  const content::Location& room = content->locations.at("entrance");
  nlohmann::json plan = nlohmann::json::parse(texts.at(room.map_file));
  const auto tile = plan["tilewidth"].get<float>();
  nlohmann::json posts = nlohmann::json::array();
  const auto& emotions = content->network.emotions;

  for (int number = 0; number < count; ++number) {
    const std::string id = "extra_" + std::to_string(number);
    const int row = number / 17;
    const map::Point at = map::nearest_standing(
        room.map, {11 + static_cast<float>(number % 17), 5.5f + 0.6f * static_cast<float>(row)});
    posts.push_back({{"id", 1000 + number},
                     {"type", "post"},
                     {"name", id},
                     {"point", true},
                     {"x", at.x * tile},
                     {"y", at.y * tile}});
    std::ostringstream file;
    file << "version = 1\nid = '" << id << "'\nname = 'Visitor " << number
         << "'\ndescription = 'One of a throng.'\n"
         << "location = 'entrance'\npost = '" << id << "'\nwander = 1.5\n"
         << "sentiments = [{ emotion = '" << emotions[number % emotions.size()].id
         << "', strength = 10 }]\n"
         << "[[node]]\nid = 'hello'\nopens = true\nsays = 'Hello.'\n";
    texts["inhabitants/" + id + ".toml"] = file.str();
  }
  plan["layers"].push_back({{"type", "objectgroup"}, {"name", "throng"}, {"objects", posts}});
  texts[room.map_file] = plan.dump();
  for (const auto& [path, bytes] : texts) files::replace(folder / path, bytes);
}

}  // namespace pataphysic::benchmark

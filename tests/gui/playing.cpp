#include "playing.hpp"

#include "pataphysic/files/files.hpp"
#include "pataphysic/personality/score.hpp"
#include "pataphysic/render/camera.hpp"

namespace pataphysic::gui {

using namespace std::chrono_literals;

const content::Content& game() {
  static const auto content = content::load(files::read_data(files::default_data()));
  return *content;
}

personality::Answers extravert_answers() {
  personality::Answers answers{};
  for (const auto& factor : game().inventory.factors) {
    const int counted = factor.id == "extraversion" ? 5 : 2;
    for (const auto& key : factor.keys) {
      answers.at(key.item) = static_cast<std::uint8_t>(key.reversed ? 6 - counted : counted);
    }
  }
  return answers;
}

bool insist(const std::function<void()>& act, const std::function<bool()>& holds) {
  return eventually([&] {
    act();
    return eventually(holds, 20s);
  });
}

map::Point place_of(const Json& being) { return {being["x"], being["y"]}; }

void Playing::SetUp() {
  server.add_account("Christine", "gm");
  master.emplace(server, "Christine", support::Bot::Account::existing);
  master->order("/create traits");
  master->order("/goto Bosse");
}

void Playing::design_adam(const Window& window) {
  window.make_account("Adam");
  window.click(place::design_one);
  window.wait_for("Design a personality");
  window.press("Return");
  window.enter_institute();
}

void Playing::begin_test(const Window& window) {
  window.make_account("Adam");
  window.press("Return");
  window.wait_for("Before the test");
  window.type("34");
  window.click(place::rather_not_say);
  window.press("Return");
  window.wait_for("The test: 0 of 120");
}

sf::Vector2i Playing::pixel_of(map::Point tile, const char* location) {
  const map::Map& room = game().locations.at(location).map;
  render::Camera camera({static_cast<float>(room.width), static_cast<float>(room.height)});
  camera.follow(place_of(adam()), {1280, 720}, 0, 0);
  return sf::Vector2i(camera.to_pixel(tile));
}

sf::Vector2i Playing::body_of(const std::string& name) {
  return pixel_of(place_of(master->see(name).at(0)) - map::Point{0, 0.8f});
}

int Playing::count(sf::IntRect area, ui::Colour colour) const {
  return desktop.count(area, ui::to_sfml(colour));
}

bool Playing::mind_is_open(float scale) const {
  const sf::FloatRect map(place::mood_map);
  const sf::FloatRect area(map.left * scale, map.top * scale, map.width * scale,
                           map.height * scale);
  return count(sf::IntRect(area), IM_COL32_WHITE) > 20;
}

void Playing::expect_traits_from(const personality::Answers& answers) {
  const Json traits = adam()["traits"];
  const auto result = score(game().inventory, answers, personality::Sex::unstated, 34);
  for (const mind::TraitNode& trait : game().network.traits) {
    EXPECT_EQ(traits[trait.id], result.at(trait.id).percentile) << trait.id;
  }
}

std::vector<std::filesystem::path> Playing::files_at_home() const {
  std::vector<std::filesystem::path> files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(desktop.home())) {
    if (entry.is_regular_file()) files.push_back(entry.path());
  }
  return files;
}

}  // namespace pataphysic::gui

#include "pataphysic/render/stage.hpp"

#include <cstdlib>
#include <set>
#include <string>
#include <vector>

#include <SFML/Graphics/RenderTexture.hpp>
#include <SFML/Window/Context.hpp>
#include <gmock/gmock.h>
#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#endif

#include "gui/desktop.hpp"
#include "support/shipped_data.hpp"

namespace pataphysic::render {
namespace {

std::size_t colours_in(const sf::Texture& texture) {
  const sf::Image image = texture.copyToImage();
  std::set<sf::Uint32> colours;
  for (unsigned y = 0; y < image.getSize().y; ++y) {
    for (unsigned x = 0; x < image.getSize().x; ++x)
      colours.insert(image.getPixel(x, y).toInteger());
  }
  return colours.size();
}

/// Draws a spider in the room, and expects a picture of both.
void expect_staged(const std::string& path, const map::Reader& read, const sf::Font& font) {
  SCOPED_TRACE(path);
  sf::RenderTexture target;
  ASSERT_TRUE(target.create(320, 180));
  const std::vector<Figure> figures{{.id = 1, .position = {15, 10}, .look = "spider"}};
  Stage stage(path, read, font, font);
  stage.draw(target, figures, {.focus = figures[0].position});
  target.display();
  EXPECT_GT(colours_in(target.getTexture()), 2000);
  EXPECT_EQ(stage.pick(stage.to_pixel({15, 9.5f})), figures[0].id);
  EXPECT_GT(colours_in(stage.portrait(figures[0], 64)), 200);
}

TEST(Stage, ShowsEveryRoomThatShips) {
  const gui::Desktop desktop({320, 180});
  // NOLINTNEXTLINE(concurrency-mt-unsafe): there is no other thread yet.
  ASSERT_EQ(setenv("DISPLAY", desktop.environment().at("DISPLAY").c_str(), 1), 0);
  const sf::Context context;
  sf::Font font;
  ASSERT_TRUE(font.loadFromFile(files::resources() / "fonts/text.otf"));
  const support::ShippedData data;
  for (const auto& [path, bytes] : data.texts) {
    if (path.ends_with(".tmj")) expect_staged(path, data.reader(), font);
  }
#ifdef __SANITIZE_ADDRESS__
  __lsan_do_leak_check();  // Now, since what Mesa holds would count as lost once it is unloaded.
#endif
}

}  // namespace
}  // namespace pataphysic::render

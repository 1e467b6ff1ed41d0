#pragma once

#include <functional>
#include <optional>

#include <gmock/gmock.h>

#include "pataphysic/content/content.hpp"
#include "pataphysic/personality/answers.hpp"
#include "pataphysic/ui/theme.hpp"
#include "support/bot.hpp"
#include "window.hpp"

namespace pataphysic::gui {

using support::eventually;
using support::Json;

const content::Content& game();

/// Of someone who agrees with all that is extravert, and leans against everything else.
personality::Answers extravert_answers();

/// Does `act` again whenever a while passes without `holds`, since an inhabitant may stroll into
/// the way of a click.
bool insist(const std::function<void()>& act, const std::function<bool()>& holds);

map::Point place_of(const Json& being);

/// A real server, a desktop, and a game master who sees what really happens.
class Playing : public testing::Test {
 protected:
  void SetUp() override;

  /// With the form's default personality.
  static void design_adam(const Window& window);

  /// Up to the first statement.
  static void begin_test(const Window& window);

  Json adam() { return master->order("/mind Adam"); }

  /// Where a place in the room is on the screen, once the camera has come to rest on Adam.
  sf::Vector2i pixel_of(map::Point tile, const char* location = "entrance");
  sf::Vector2i body_of(const std::string& name);

  int count(sf::IntRect area, ui::Colour colour) const;

  /// By the white dot on its mood map.
  bool mind_is_open(float scale = 1) const;

  void expect_traits_from(const personality::Answers& answers);
  std::vector<std::filesystem::path> files_at_home() const;

  support::Server server;
  Desktop desktop{{2560, 1440}};
  std::optional<support::Bot> master;
};

}  // namespace pataphysic::gui

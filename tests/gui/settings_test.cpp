#include <cstring>

#include "pataphysic/files/files.hpp"
#include "pataphysic/files/replace.hpp"
#include "pataphysic/settings/file.hpp"
#include "playing.hpp"

namespace pataphysic::gui {
namespace {

using settings::Control;

const sf::Vector2i keys_tab{640, 157};
const sf::Vector2i colour_blind{235, 402};
const sf::Vector2i log_out{455, 598};

std::filesystem::path settings_file(const Desktop& desktop) {
  return desktop.home() / "config" / "pataphysic" / "settings.toml";
}

settings::Settings kept(const Desktop& desktop) {
  return settings::File(settings_file(desktop), settings::File::Access::read_only).kept();
}

void open_settings(const Window& window) {
  window.press("Escape");
  window.wait_for("Settings");
}

/// Of the furious space on the mood map, in the colour-blind palette.
int orange_on_map(const Desktop& desktop) {
  return desktop.count(place::mood_map, sf::Color(0xe07800ff));
}

TEST_F(Playing, SettingsTakeEffectAtOnceAndLast) {
  {
    Window window(desktop, server.address());
    design_adam(window);
    open_settings(window);
    window.click(colour_blind);
    window.click({785, 222});  // The music's slider, at its left end.
    window.click(keys_tab);
    window.click({428, 201});  // Walk up.
    window.press("Return i Escape m");
    EXPECT_TRUE(eventually([&] { return orange_on_map(desktop) > 400; }));
    window.close();
  }
  EXPECT_EQ(kept(desktop).music, 0);
  EXPECT_EQ(kept(desktop).keys[Control::up], settings::Key::I);

  Window window(desktop, server.address());
  window.log_in_again();
  window.wait_for("Adam in the Entrance");
  const float from = place_of(adam()).y;
  window.xdo({"keydown", "i"});
  EXPECT_TRUE(eventually([&] { return place_of(adam()).y < from - 0.5f; }));
  window.xdo({"keyup", "i"});
  window.close();
}

TEST_F(Playing, OnAFrenchKeyboardTheSameFingersWalkAndCast) {
  Window window(desktop, server.address());
  design_adam(window);
  open_settings(window);
  window.click(keys_tab);
  window.click({490, 522});  // Reset for AZERTY.
  window.press("Escape");
  window.wait_for("Adam in the Entrance");
  ASSERT_EQ(support::run({"setxkbmap", "fr"}, desktop.environment()).status, 0);

  // By X's key codes: where an English keyboard has 4, and A.
  master->order("/set Adam outer 50");
  EXPECT_TRUE(insist([&] { window.press("13"); }, [&] { return adam()["energy"] < 100; }));
  master->hear("spell_cast", "Resistance Aid");
  const float from = place_of(adam()).x;
  window.xdo({"keydown", "38"});
  EXPECT_TRUE(eventually([&] { return place_of(adam()).x < from - 0.5f; }));
  window.xdo({"keyup", "38"});
  window.close();
}

TEST_F(Playing, ACornerButtonAnswersAtEveryScaleAndAfterAResize) {
  Window window(desktop, server.address());
  design_adam(window);
  for (const float scale : {0.75f, 1.5f, 2.0f}) {
    const auto scaled = [&](sf::Vector2i at) { return sf::Vector2i(sf::Vector2f(at) * scale); };
    window.resize(scaled({1280, 720}));
    const sf::IntRect own_resistance(scaled({100, 62}), scaled({40, 3}));
    ASSERT_TRUE(eventually([&] { return count(own_resistance, ui::colour::resistance) > 50; }));
    window.click(scaled(place::mind_button));
    EXPECT_TRUE(eventually([&] { return mind_is_open(scale); }));
    window.click(scaled({1212, 38}));  // Close.
    EXPECT_TRUE(eventually([&] { return !mind_is_open(scale); }));
  }

  open_settings(window);
  window.click(sf::Vector2i(287, 251) * 2);  // 75%.
  ASSERT_TRUE(eventually([&] { return kept(desktop).scale == 75; }));
  window.press("Escape");
  window.wait_for("Adam in the Entrance");
  window.click({2560 - 40, 1440 - 22});
  window.wait_for("Settings");
  window.close();
}

TEST_F(Playing, AKioskStoresNothingAndLeavesNothingForWhoeverComesNext) {
  Window window(desktop, server.address(), {"--kiosk"},
                {{"XDG_CACHE_HOME", desktop.home() / "cache"}});
  design_adam(window);
  open_settings(window);
  window.click(colour_blind);
  window.click(log_out);
  window.wait_for("Log in");

  window.log_in("Adam");  // Which a name left in the field would spoil.
  window.wait_for("Adam in the Entrance");
  window.press("m");
  ASSERT_TRUE(eventually([&] { return mind_is_open(); }));
  EXPECT_EQ(orange_on_map(desktop), 0);
  window.close();
  EXPECT_THAT(files_at_home(), testing::IsEmpty());
}

TEST_F(Playing, MusicReachesASoundDeviceAndWithNoneTheGameSaysNothing) {
  const support::TempDir folder;
  const auto recording = folder / "heard.wav";
  files::replace(folder / "openal.conf",
                 "[general]\nsample-type = int16\n[wave]\nfile = " + recording.string() + '\n');
  {
    Window window(desktop, server.address(), {},
                  {{"ALSOFT_DRIVERS", "wave"}, {"ALSOFT_CONF", folder / "openal.conf"}});
    EXPECT_TRUE(eventually([&] {
      constexpr std::size_t header = 100;
      const std::string bytes = files::read(recording, std::size_t{1} << 28U);
      std::vector<std::int16_t> samples(bytes.size() / 2 + header);
      std::memcpy(samples.data(), bytes.data(), bytes.size());
      return *std::max_element(samples.begin() + header, samples.end()) > 1'000;
    }));
    window.close();
  }
  // With no file to write to, that driver has no device.
  Window window(desktop, server.address(), {}, {{"ALSOFT_DRIVERS", "wave"}});
  window.close();
  EXPECT_EQ(window.errors(), "");
}

}  // namespace
}  // namespace pataphysic::gui

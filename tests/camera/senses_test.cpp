// From a video, through the real camera program, window and server, to what the player gets.

#include <fstream>
#include <optional>
#include <set>

#include <gmock/gmock.h>

#include "gui/window.hpp"
#include "pataphysic/files/files.hpp"
#include "pataphysic/ui/theme.hpp"
#include "studio.hpp"
#include "support/bot.hpp"
#include "support/state_folder.hpp"

namespace pataphysic::studio {
namespace {

using support::eventually;

const sf::IntRect lamp_over_chat{22, 480, 12, 24};
const sf::IntRect lamp_in_corner{22, 688, 12, 24};
const sf::Vector2i turn_off{206, 492};
const sf::Vector2i senses_tab{920, 157};
const sf::Vector2i camera_switch{235, 234};
const sf::Vector2i log_out{455, 598};
const sf::Vector2i station_button{146, 111};
const sf::IntRect speakers_face{420, 470, 176, 200};

/// The marker view shows 640 by 480 at this scale, from this column on.
constexpr double shown_scale = 0.95;
constexpr int shown_from = 336;

int times(const std::string& words, const std::string& text) {
  int count = 0;
  for (auto at = text.find(words); at != std::string::npos; at = text.find(words, at + 1)) ++count;
  return count;
}

class Senses : public testing::Test {
 protected:
  void start(const std::vector<std::string>& flags, const std::string& settings = "",
             support::Environment environment = {}) {
    const std::filesystem::path folder = desktop.home() / "config/pataphysic";
    create_directories(folder);
    std::ofstream(folder / "settings.toml") << "version = 1\nhints = false\n" << settings;
    environment.emplace("XDG_DATA_HOME", studio.data_home());
    window.emplace(desktop, server.address(), flags, environment);
  }

  void log_adam_in() {
    support::Person(server, "Adam").leave();
    window->log_in("Adam");
    window->wait_for("Adam in the Entrance");
  }

  /// Inhabitants walk about, so it may take more than one try.
  void talk_to(const std::string& name) {
    ASSERT_TRUE(eventually([&] {
      master.order("/send Adam " + name);
      window->enter("/talk " + name);
      return eventually([&] { return window->says(" with "); }, std::chrono::seconds(10));
    }));
  }

  /// By the server's log, which is written as it goes.
  int logged(const std::string& words) const {
    return times(words, files::read(server.sessions().back() / "events.jsonl"));
  }

  void wait_for_log(const std::string& words, int count = 1) const {
    ASSERT_TRUE(eventually([&] { return logged(words) >= count; })) << words << window->errors();
  }

  void wait_for_remark(const std::string& words) const {
    ASSERT_TRUE(eventually([&] { return times(words, window->errors()) > 0; })) << window->errors();
  }

  bool lamp_is_lit(sf::IntRect lamp = lamp_over_chat) const {
    return desktop.count(lamp, ui::to_sfml(ui::colour::alarm)) > 50;
  }

  /// Whether the window has any program running under it.
  bool has_child() const {
    const std::string id = std::to_string(window->pid());
    return !files::read("/proc/" + id + "/task/" + id + "/children").empty();
  }

  bool shows_table() const { return desktop.count({340, 100, 600, 20}, {70, 170, 70}) > 1000; }

  /// The top of the dark hair of whoever stands on the green table, in the picture's own pixels.
  std::optional<cv::Point2d> top_of_figure() const {
    const sf::Image screen = desktop.capture();
    if (!shows_table()) return std::nullopt;
    for (int y = 0; y < 400; ++y) {
      std::vector<int> columns;
      for (int x = shown_from + 2; x < 1280 - shown_from - 2; ++x) {
        if (screen.getPixel(x, y).g < 110) columns.push_back(x);
      }
      if (columns.size() >= 6)
        return cv::Point2d(columns[columns.size() / 2] - shown_from, y) / shown_scale;
    }
    return std::nullopt;
  }

  static Pictures seated(const Portrait& portrait) {
    return sitting(portrait, 10, Conditions::steady, 9);
  }

  support::Server server;
  support::Person master{server, "Christine", "gm"};
  gui::Desktop desktop;
  Studio studio;
  std::optional<gui::Window> window;
};

TEST_F(Senses, TheCameraIsOffUntilThePlayerTurnsItOnAndShowsWhileItIs) {
  const LiveFeed feed(seated(grave));
  start({}, "camera_source = '" + feed.path() + "'\n");
  log_adam_in();
  EXPECT_FALSE(has_child());
  EXPECT_FALSE(lamp_is_lit());

  window->press("Escape");
  window->wait_for("Settings");
  window->click(senses_tab);
  window->click(camera_switch);
  EXPECT_TRUE(eventually([&] { return lamp_is_lit(lamp_in_corner) && has_child(); }));
  window->press("Escape");
  window->wait_for("Adam in the");
  EXPECT_TRUE(eventually([&] { return lamp_is_lit(); }));
  window->click(turn_off);
  EXPECT_TRUE(eventually([&] { return !lamp_is_lit() && !has_child(); }));
  window->close();
}

TEST_F(Senses, LoggingOutTurnsTheCameraOffForWhoeverComesNext) {
  const LiveFeed feed(seated(grave));
  start({"--kiosk", "--camera", feed.path()});
  log_adam_in();
  ASSERT_TRUE(has_child());
  window->press("Escape");
  window->wait_for("Settings");
  window->click(log_out);
  window->wait_for("Log in");
  EXPECT_FALSE(has_child());
  window->close();
}

TEST_F(Senses, ARealSmileOpensTheHappyAnswerWithStellaAndMaxAndIsToldToNobodyElse) {
  LiveFeed feed(seated(beaming));
  start({"--camera", feed.path()});
  log_adam_in();
  talk_to("Bosse");
  int round = 0;
  for (const char* name : {"Stella", "Max"}) {
    window->press("Escape");
    ASSERT_TRUE(eventually([&] { return !window->says(" with "); }));
    feed.show(seated(grave));
    talk_to(name);
    wait_for_log(R"("face":"plain")", round + 1);
    window->press("2");
    wait_for_log(R"("node":"faces")", round + 1);
    // Only "Never mind my face" is on offer, so this chooses nothing.
    window->press("2");
    window->enter("/world Shall I?");
    wait_for_log(R"("kind":"tell_world")", round + 1);
    EXPECT_EQ(logged(R"("node":"smiled")"), round);

    const int smiles = logged(R"("face":"smile")");
    feed.show(seated(beaming));
    wait_for_log(R"("face":"smile")", smiles + 1);
    ++round;
    EXPECT_TRUE(eventually([&] {
      window->press("2");
      return eventually([&] { return logged(R"("node":"smiled")") == round; },
                        std::chrono::seconds(10));
    }));
  }
  window->close();
  const std::string log = files::read(server.sessions().back() / "events.jsonl");
  EXPECT_GT(log.find("show_face"), log.find(R"("inhabitant":"stella")"));
}

TEST_F(Senses, AtAStationEvaTalksToWhoeverSitsDownAndKnowsEachAgain) {
  studio.enrol("Adalheid", beaming);
  studio.enrol("Bogdan", grave);
  LiveFeed feed(seated(beaming));
  start({"--station", "--camera", feed.path()});
  // A face that it knows has been in view all along, and is no way in.
  ASSERT_TRUE(eventually([&] { return lamp_is_lit(lamp_in_corner); }));
  EXPECT_TRUE(window->says("Log in"));
  support::Person booth(server, "Booth", "station");
  booth.order("/consent yes");
  booth.leave();
  window->log_in("Booth");
  const auto friendliness = [&] {
    return master.order("/mind Booth")["grounds"].at(0)["regard"]["value"].get<double>();
  };
  const auto sits_down = [&](const Portrait& who, const std::string& name) {
    feed.show(seated(who));
    window->wait_for(name + " with Eva");
  };
  const auto gets_up = [&] {
    feed.show(empty_room(1));
    EXPECT_TRUE(eventually([&] { return !window->says(" with "); }));
    EXPECT_TRUE(eventually([&] { return !master.order("/mind Booth").contains("grounds"); }));
  };

  sits_down(beaming, "Adalheid");
  window->press("1");
  EXPECT_TRUE(eventually([&] { return friendliness() > 0; }));
  const double adalheids = friendliness();
  gets_up();
  sits_down(grave, "Bogdan");
  EXPECT_EQ(friendliness(), 0);
  window->press("2");
  EXPECT_TRUE(eventually([&] { return friendliness() < 0; }));
  sits_down(bearded, "stranger");
  EXPECT_EQ(friendliness(), 0);
  sits_down(beaming, "Adalheid");
  EXPECT_NEAR(friendliness(), adalheids, adalheids / 50);

  window->click(station_button);
  window->wait_for("stranger with Eva");
  EXPECT_EQ(friendliness(), 0);
  window->press("Escape");
  ASSERT_TRUE(eventually([&] { return !window->says(" with "); }));
  window->press("Escape");
  window->wait_for("Settings");
  gets_up();
  sits_down(grave, "Bogdan");
  EXPECT_LT(friendliness(), 0);
  window->close();
  EXPECT_EQ(times("research", window->errors()), 0);
  ASSERT_EQ(server.stop(), 0);
  EXPECT_THAT(support::files_holding(server.state(), "Adalheid"), testing::IsEmpty());
}

TEST_F(Senses, AStationWithNoCameraHasAButtonAndIsLeftInPeaceAfterItsWalk) {
  start({"--station"}, "camera_source = '/nowhere/video0'\n");
  support::Person(server, "Booth", "station").leave();
  window->log_in("Booth");
  wait_for_remark("there is no such camera");
  wait_for_remark("has not said yes to research");
  wait_for_log(R"("kind":"approach")");
  window->click(station_button);
  window->wait_for("stranger with Eva");
  window->close();
  ASSERT_EQ(server.stop(), 0);
  const std::string log = files::read(server.sessions().back() / "events.jsonl");
  EXPECT_GT(log.rfind(R"("open":true)"), log.rfind(R"("kind":"approach")"));
  EXPECT_NE(log.rfind(R"("open":true)"), std::string::npos);
}

TEST_F(Senses, WhoeverIsTalkedToStandsOnTheMarkerAsLargeAsItsDistanceMakesThem) {
  const Table near{.ahead = 0.55, .aside = -0.1, .above = 0.3, .pitch_degrees = 18};
  const Table far{
      .ahead = 1, .aside = 0.25, .above = 0.55, .pitch_degrees = 18, .turn_degrees = 70};
  LiveFeed feed(Pictures{near.picture()});
  start({"--camera", feed.path()}, "marker_view = true\nreduced_motion = true\n");
  log_adam_in();
  talk_to("Max");
  for (const Table& table : {near, far}) {
    feed.show({table.picture()});
    const cv::Point2d crown = table.pixel_above(0.24);
    const double height = cv::norm(crown - table.pixel_above(0));
    EXPECT_TRUE(eventually([&] {
      const std::optional<cv::Point2d> top = top_of_figure();
      // A flat figure leans as a whole, so a spike of hair may be a little to one side.
      return top && std::abs(top->y - crown.y) < 0.07 * height &&
             std::abs(top->x - crown.x) < 0.15 * height;
    })) << top_of_figure().value_or(cv::Point2d())
        << " is not " << crown;
  }
  feed.show({cv::Mat(480, 640, CV_8UC3, table_green)});
  wait_for_remark("sees no marker");
  window->press("Escape");
  EXPECT_TRUE(eventually([&] { return !shows_table(); }));
  window->close();
}

TEST_F(Senses, ALineIsHeardFromTheWindowAndMovesTheSpeakersLips) {
  const support::TempDir folder;
  std::ofstream(folder / "alsoft.conf") << "[wave]\nfile = " << (folder / "heard.wav").string();
  start({}, "speech = true\nmusic = 0\neffects = 0\nreduced_motion = true\n",
        {{"ALSOFT_DRIVERS", "wave"}, {"ALSOFT_CONF", folder / "alsoft.conf"}});
  log_adam_in();
  const auto sounding_bytes = [&] {
    const std::string heard = files::read(folder / "heard.wav", std::size_t{1} << 30U);
    return std::ssize(heard) - std::ranges::count(heard, '\0');
  };
  const auto before = sounding_bytes();
  talk_to("Eva");
  std::set<std::string> faces;
  EXPECT_TRUE(eventually([&] {
    sf::Image face;
    face.create(speakers_face.width, speakers_face.height);
    face.copy(desktop.capture(), 0, 0, speakers_face);
    faces.emplace(reinterpret_cast<const char*>(face.getPixelsPtr()), 4 * 176 * 200);
    return faces.size() > 12 && sounding_bytes() > before + 200'000;
  })) << faces.size();
  window->close();
  EXPECT_EQ(window->errors(), "");
}

TEST_F(Senses, WithNoCameraAndNoEspeakTheGameSaysSoOnceAndCarriesOn) {
  const support::TempDir nothing;
  start({"--camera", nothing / "video0"}, "speech = true\n", {{"PATH", nothing.path()}});
  wait_for_remark("video0: there is no such camera or video");
  log_adam_in();
  talk_to("Stella");
  window->press("2");
  wait_for_log(R"("node":"faces")");
  window->press("1");
  wait_for_log(R"("node":"topics")");
  EXPECT_FALSE(lamp_is_lit());
  window->close();
  EXPECT_EQ(times("espeak-ng is not installed", window->errors()), 1);
  EXPECT_EQ(times("\n", window->errors()), 2) << window->errors();
}

TEST_F(Senses, WithNobodyInViewTheGameSaysSoOnceAndTheAvatarsFaceDecides) {
  const LiveFeed feed(empty_room(1));
  start({"--camera", feed.path()});
  wait_for_remark("sees nobody");
  log_adam_in();
  master.order("/stimulate Adam joy 40");
  talk_to("Max");
  window->press("2");
  wait_for_log(R"("node":"faces")");
  window->press("1");
  wait_for_log(R"("node":"smiled")");
  window->close();
  EXPECT_EQ(logged("show_face"), 0);
  EXPECT_EQ(times("sees nobody", window->errors()), 1);
}

}  // namespace
}  // namespace pataphysic::studio

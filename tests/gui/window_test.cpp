#include "window.hpp"

#include <gmock/gmock.h>

#include "pataphysic/content/content.hpp"
#include "pataphysic/files/files.hpp"
#include "pataphysic/link/known_servers.hpp"
#include "pataphysic/map/movement.hpp"
#include "pataphysic/personality/score.hpp"
#include "pataphysic/render/camera.hpp"
#include "pataphysic/ui/theme.hpp"
#include "support/bot.hpp"

namespace pataphysic::gui {
namespace {

using namespace std::chrono_literals;
using support::Bot;
using support::eventually;
using support::Json;

const content::Content& game() {
  static const auto content = content::load(files::read_data(files::default_data()));
  return *content;
}

/// Of someone who agrees with all that is extravert, and leans against everything else.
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

/// Does `act` again whenever a while passes without `holds`, since an inhabitant may stroll into
/// the way of a click.
bool insist(const std::function<void()>& act, const std::function<bool()>& holds) {
  return eventually([&] {
    act();
    return eventually(holds, 20s);
  });
}

map::Point place_of(const Json& being) { return {being["x"], being["y"]}; }

/// A real server, a desktop, and a game master who sees what really happens.
class Playing : public testing::Test {
 protected:
  void SetUp() override {
    server.add_account("Christine", "gm");
    master.emplace(server, "Christine", Bot::Account::existing);
    master->order("/create traits");
    master->order("/goto Bosse");
  }

  /// With the form's default personality.
  static void design_adam(const Window& window) {
    window.make_account("Adam");
    window.click(place::design_one);
    window.wait_for("Design a personality");
    window.press("Return");
    window.wait_for("Your personality");
    window.press("Return");
    window.wait_for("Adam in the Entrance");
  }

  Json adam() { return master->order("/mind Adam"); }

  bool adam_is_cursed() {
    return std::ranges::any_of(adam()["sentiments"], [](const Json& sentiment) {
      return sentiment["emotion"] == "guilt" && sentiment["strength"] == 10;
    });
  }

  /// Whether Adam is in one place over several of the server's ticks.
  bool adam_stands() {
    const map::Point first = place_of(adam());
    return !eventually([&] { return place_of(adam()) != first; }, 1s);
  }

  /// Where a place in the room is on the screen, once the camera has come to rest on Adam.
  sf::Vector2i pixel_of(map::Point tile, const char* location = "entrance") {
    const map::Map& room = game().locations.at(location).map;
    render::Camera camera({static_cast<float>(room.width), static_cast<float>(room.height)});
    camera.follow(place_of(adam()), {1280, 720}, 0, 0);
    return sf::Vector2i(camera.to_pixel(tile));
  }

  sf::Vector2i body_of(const std::string& name) {
    return pixel_of(place_of(master->see(name).at(0)) - map::Point{0, 0.8f});
  }

  int count(sf::IntRect area, ui::Colour colour) const {
    return desktop.count(area, ui::to_sfml(colour));
  }

  /// By the white dot on its mood map.
  bool mind_is_open(float scale = 1) const {
    const sf::FloatRect map(place::mood_map);
    const sf::FloatRect area(map.left * scale, map.top * scale, map.width * scale,
                             map.height * scale);
    return count(sf::IntRect(area), IM_COL32_WHITE) > 20;
  }

  void expect_only_extraversion_high() const {
    // Each factor's bar, from three quarters of its length on.
    const auto filled = [&](int cell) {
      return count({112 + 362 * (cell % 3) + 248, 160 + 227 * (cell / 3), 60, 12},
                   ui::colour::brass);
    };
    EXPECT_TRUE(eventually([&] { return filled(0) > 200; }));
    for (int cell = 1; cell < 5; ++cell) EXPECT_EQ(filled(cell), 0) << cell;
  }

  void expect_traits_from(const personality::Answers& answers) {
    const Json traits = adam()["traits"];
    const auto result = score(game().inventory, answers, personality::Sex::unstated, 34);
    for (const mind::TraitNode& trait : game().network.traits) {
      EXPECT_EQ(traits[trait.id], result.at(trait.id).percentile) << trait.id;
    }
  }

  std::vector<std::string> files_at_home() const {
    std::vector<std::string> names;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(desktop.home())) {
      if (entry.is_regular_file()) names.push_back(entry.path().filename());
    }
    return names;
  }

  support::Server server;
  Desktop desktop{{1920, 1080}};
  std::optional<Bot> master;
};

TEST_F(Playing, TheTestSurvivesClosingTheWindowAndLeadsToTheMindModule) {
  const personality::Answers answers = extravert_answers();
  const std::string digits = personality::to_digits(answers);
  {
    Window window(desktop, server);
    window.make_account("Adam");
    window.press("Return");
    window.wait_for("Before the test");
    window.type("34");
    window.click(place::rather_not_say);
    window.press("Return");
    window.wait_for("The test: 0 of 120");
    window.press("3 Up");  // A slip, which the next key mends.
    window.type(digits.substr(0, 86));
    window.wait_for("The test: 86 of 120");
    window.close();
  }
  EXPECT_THAT(files_at_home(), testing::ElementsAre("known_servers"));

  Window window(desktop, server);
  window.log_in("Adam");
  window.wait_for("A new avatar");
  window.press("Return");
  window.wait_for("The test: 86 of 120");
  window.press("Right Right Right Return");
  window.wait_for("Review your answers");
  window.press("Return");
  window.type(digits.substr(86));
  window.press("Return");
  window.wait_for("Your personality");
  expect_only_extraversion_high();

  window.press("Return");
  window.wait_for("Adam in the Entrance");
  expect_traits_from(answers);
  EXPECT_FALSE(mind_is_open());
  window.press("m");
  EXPECT_TRUE(eventually([&] { return mind_is_open(); }));
  window.close();
}

TEST_F(Playing, AdamComfortsOttilieTakesKarlsCurseAndVanquishesGrandmother) {
  Window window(desktop, server, {"--cert", server.certificate()});
  design_adam(window);

  ASSERT_TRUE(insist(
      [&] {
        window.click(body_of("Ottilie"), 3);
        window.click(place::first_action);
      },
      [&] { return adam()["emotions"]["satisfaction"] > 0; }));
  master->hear("acted", "Adam comforts Ottilie");

  ASSERT_TRUE(insist(
      [&] {
        window.press("Escape");
        window.click(body_of("Karl Sundgren"));
        window.press("t");
      },
      [&] { return window.says("Adam with Karl"); }));
  window.press("1 1");
  ASSERT_TRUE(eventually([&] { return adam_is_cursed(); }));
  window.press("Escape");
  window.wait_for("Adam in the Entrance");

  window.press("f");
  window.wait_for("A manifestation");
  window.click(place::bring_it_forth);  // It has no name yet.
  window.click({500, 178});
  window.type("Grandmother\tForgives you\tbeing 100%s unselfish\t\tAnd I, who loved you");
  window.click(place::bring_it_forth);
  master->hear("announcement",
               "Grandmother roams in the Entrance, being 100%s unselfish and being martyr!");
  window.wait_for("Adam in the Entrance");

  // One key strikes and the other drains: whichever the mood allows.
  EXPECT_TRUE(eventually([&] {
    window.press("1 2");
    return eventually([&] { return master->see("Grandmother").empty(); }, 1s);
  }));
  EXPECT_FALSE(adam_is_cursed());
  window.close();
}

TEST_F(Playing, KeysAndClicksWalkAndOpeningTheChatStops) {
  Window window(desktop, server);
  design_adam(window);

  const map::Point goal = place_of(adam()) + map::Point{-5, 0};
  EXPECT_TRUE(insist([&] { window.click(pixel_of(goal)); },
                     [&] { return distance(place_of(adam()), goal) < 0.3; }));

  const float from = place_of(adam()).x;
  window.xdo({"keydown", "Right"});
  ASSERT_TRUE(eventually([&] { return place_of(adam()).x > from + 0.5f; }));
  window.press("Return");  // With the key still down.
  EXPECT_TRUE(eventually([&] { return adam_stands(); }));
  const map::Point onward = place_of(adam()) + map::Point{0.2f, 0};
  EXPECT_TRUE(can_stand(game().locations.at("entrance").map, onward)) << "only a wall stopped him";

  window.xdo({"keyup", "Right"});
  window.enter("/sa\t Hello, {name} %n ##");
  master->hear("chat", "Hello, {name} %n ##");

  window.enter("/target Teresa");
  const sf::IntRect target_resistance{510, 62, 60, 3};
  EXPECT_TRUE(eventually([&] { return count(target_resistance, ui::colour::resistance) > 100; }));
  window.close();
}

TEST_F(Playing, AdamJoinsAPartyTakesADoorExaminesAThingReadsTheDiaryAndRetires) {
  Window window(desktop, server);
  design_adam(window);

  master->order("/invite Adam");
  const sf::IntRect accept(place::accept_invitation, {8, 8});
  ASSERT_TRUE(eventually([&] { return count(accept, ui::colour::brass) == 64; }));
  window.click(place::accept_invitation);
  master->hear("joined", "Adam joins Christine");
  EXPECT_TRUE(
      eventually([&] { return count(place::first_party_member, ui::colour::resistance) > 100; }));

  const map::Point door = game().locations.at("entrance").door_to("library")->spot.centre();
  ASSERT_TRUE(insist([&] { window.click(pixel_of(door)); },
                     [&] { return window.says("Adam in the Library"); }));

  const content::Thing& thing = game().locations.at("library").things.at("card_catalogue");
  ASSERT_TRUE(insist([&] { window.click(pixel_of(thing.at - map::Point{0, 0.8f}, "library")); },
                     [&] { return window.says(thing.name.substr(1)); }));
  EXPECT_LT(distance(place_of(adam()), thing.stand), game().tuning.body.approach + 0.01);

  window.press("Escape");
  window.click(place::diary_button);
  window.wait_for(game().diary.title);
  window.enter("/quests");
  window.wait_for("Quests");

  window.enter("/retire Adam");
  window.wait_for("A new avatar");
  window.close();
}

TEST_F(Playing, ACornerButtonAnswersAtEverySizeOfWindow) {
  Window window(desktop, server);
  design_adam(window);
  for (const float scale : {0.75f, 1.5f}) {
    const auto scaled = [&](sf::Vector2i at) { return sf::Vector2i(sf::Vector2f(at) * scale); };
    window.resize(scaled({1280, 720}));
    const sf::IntRect own_resistance(scaled({100, 62}), scaled({40, 3}));
    ASSERT_TRUE(eventually([&] { return count(own_resistance, ui::colour::resistance) > 50; }));
    window.click(scaled(place::mind_button));
    EXPECT_TRUE(eventually([&] { return mind_is_open(scale); }));
    window.click(scaled({1212, 38}));  // Close.
    EXPECT_TRUE(eventually([&] { return !mind_is_open(scale); }));
  }
  window.close();
}

TEST_F(Playing, AChangedCertificateIsAskedAboutAndALostLineLeadsBackToTheTitle) {
  const auto known = desktop.home() / "data" / "pataphysic" / "known_servers";
  const wire::Address address = wire::parse_address(server.address());
  link::remember_server(known, address, wire::Fingerprint{});
  const auto complains = [&] { return count({860, 395, 330, 20}, ui::colour::alarm) > 0; };

  Window window(desktop, server);
  window.click(place::new_account);
  window.log_in("Adam");
  ASSERT_TRUE(eventually(complains));
  EXPECT_EQ(link::known_server(known, address), wire::Fingerprint{});

  // The name would be taken by now, had the first try reached the server.
  window.click(place::trust_certificate);
  window.wait_for("A new avatar");
  EXPECT_EQ(link::known_server(known, address),
            wire::fingerprint_of_pem(files::read(server.certificate())));

  server.kill();
  window.wait_for("Log in");
  EXPECT_TRUE(eventually(complains));
  window.close();
}

TEST(Program, SaysSoIfThereIsNoDisplay) {
  const support::Finished run = support::run({support::program("pataphysic")}, {{"DISPLAY", ""}});
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.errors, testing::HasSubstr("there is no display"));
}

}  // namespace
}  // namespace pataphysic::gui

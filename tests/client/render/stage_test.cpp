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

sf::Image picture_of(Stage& stage, std::span<const Figure> figures, const Shot& shot) {
  sf::RenderTexture target;
  if (!target.create(640, 360)) throw std::runtime_error("nothing to draw on");
  stage.draw(target, figures, shot);
  target.display();
  return target.getTexture().copyToImage();
}

int pixels_apart(const sf::Image& one, const sf::Image& other) {
  int apart = 0;
  for (unsigned y = 0; y < one.getSize().y; ++y) {
    for (unsigned x = 0; x < one.getSize().x; ++x)
      apart += one.getPixel(x, y) == other.getPixel(x, y) ? 0 : 1;
  }
  return apart;
}

/// In rows of ten.
std::vector<Figure> furious_people(int count) {
  std::vector<Figure> figures;
  for (int one = 0; one < count; ++one) {
    const int row = one / 10;
    figures.push_back({.id = FigureId{1} + one,
                       .position = {static_cast<float>(8 + one % 10), static_cast<float>(7 + row)},
                       .outer = -50});
  }
  return figures;
}

/// That in a din the words of those who are far are left out, but not those of the target.
void expect_few_captions(const map::Reader& read, const sf::Font& font) {
  std::vector<Figure> figures = furious_people(60);
  figures.front().is_self = true;
  const auto din_within = [&](float tiles) {
    Stage stage("maps/entrance.tmj", read, font, font);
    picture_of(stage, figures, {.focus = {13, 10}, .still = true});
    for (const Figure& figure : figures) {
      if (map::distance(figure.position, figures.front().position) >= tiles) continue;
      stage.show(Speech{figure.id, "Rhubarb"});
      stage.show(FloatingText{figure.id, "Anger +2", sf::Color::Red});
    }
    return picture_of(stage, figures, {.focus = {13, 10}, .seconds = 0.5, .still = true});
  };
  EXPECT_GT(pixels_apart(din_within(0), din_within(5)), 1000);
  EXPECT_EQ(pixels_apart(din_within(5), din_within(99)), 0);
  figures.at(37).is_target = true;
  EXPECT_GT(pixels_apart(din_within(5), din_within(99)), 1000);
}

/// Of `count` furious people: that they are still with reduced motion and only then, and that the
/// palette and their moods show at once, as cutouts too.
void expect_shots_heeded(int count, const map::Reader& read, const sf::Font& font) {
  SCOPED_TRACE(count);
  std::vector<Figure> figures = furious_people(count);
  Stage stage("maps/entrance.tmj", read, font, font);
  Shot shot{.focus = {13, 10}, .still = true};
  const auto after = [&](double seconds) {
    shot.seconds += seconds;
    return picture_of(stage, figures, shot);
  };
  const sf::Image first = after(0);
  EXPECT_EQ(pixels_apart(first, after(0.3)), 0);
  shot.colour_blind = true;
  const sf::Image recoloured = after(0.3);
  EXPECT_GT(pixels_apart(first, recoloured), 100 * count);
  for (Figure& figure : figures) figure.outer = 50;
  for (int frame = 0; frame < 5; ++frame) after(1);
  EXPECT_GT(pixels_apart(recoloured, after(1)), 100 * count);
  shot.still = false;
  const sf::Image moving = after(0.3);
  EXPECT_GT(pixels_apart(moving, after(0.3)), 100);
}

/// That a close-up is upright in a round frame, and moves unless the shot is still.
void expect_living_face(const map::Reader& read, const sf::Font& font) {
  Stage stage("maps/entrance.tmj", read, font, font);
  const Figure sitter{.id = 1, .look = "witness_1"};
  const auto at = [&](double seconds, bool still) {
    picture_of(stage, {}, {.seconds = seconds, .still = still});
    return stage.face(sitter, 200).copyToImage();
  };
  const sf::Image first = at(0, true);
  EXPECT_EQ(first.getPixel(4, 4).a, 0);
  const int hair = first.getPixel(100, 45).r;
  const int chin = first.getPixel(100, 150).r;
  EXPECT_GT(chin, hair + 80);
  EXPECT_EQ(pixels_apart(first, at(1, true)), 0);
  EXPECT_GT(pixels_apart(first, at(2, false)), 100);
}

/// That the mood of one who shows only a face is in no picture, and that their expression is.
void expect_only_the_face(const map::Reader& read, const sf::Font& font) {
  const auto pictures = [&](const Figure& figure) {
    Stage stage("maps/entrance.tmj", read, font, font);
    return std::vector{picture_of(stage, {&figure, 1}, {.focus = figure.position, .seconds = 0.1}),
                       stage.portrait(figure, 64).copyToImage(),
                       stage.mannequin(figure, 64).copyToImage(),
                       stage.face(figure, 200).copyToImage()};
  };
  Figure witness{
      .id = 1, .position = {15, 10}, .expression = characters::Expression{}, .face_only = true};
  const std::vector<sf::Image> calm = pictures(witness);
  witness.inner = witness.outer = -50;
  const std::vector<sf::Image> wretched = pictures(witness);
  witness.expression = characters::Expression{{}, "anger", 1};
  const std::vector<sf::Image> angry = pictures(witness);
  for (std::size_t i = 0; i < calm.size(); ++i) {
    EXPECT_EQ(pixels_apart(calm[i], wretched[i]), 0) << i;
    EXPECT_GT(pixels_apart(calm[i], angry[i]), 10) << i;
  }
}

/// The middle of what is darker in `one` than in `other`.
float height_of_darker(const sf::Image& one, const sf::Image& other) {
  float sum = 0;
  float count = 0;
  for (unsigned y = 0; y < one.getSize().y; ++y) {
    for (unsigned x = 0; x < one.getSize().x; ++x) {
      if (one.getPixel(x, y).r + 120 > other.getPixel(x, y).r) continue;
      sum += static_cast<float>(y);
      ++count;
    }
  }
  return sum / count;
}

/// That a figure drawn over a picture faces the viewer however it stands in the room, and turns its
/// eyes to where they are.
void expect_viewer_met(const map::Reader& read, const sf::Font& font) {
  const auto picture = [&](map::Point facing, float looks_up) {
    Stage stage("maps/entrance.tmj", read, font, font);
    picture_of(stage, {}, {.still = true});
    sf::RenderTexture target;
    if (!target.create(300, 420)) throw std::runtime_error("nothing to draw on");
    target.clear(sf::Color::White);
    stage.superimpose(target, {.id = 1, .facing = facing, .look = "stella"},
                      {{150, 410}, {150, 20}, 390, looks_up});
    target.display();
    return target.getTexture().copyToImage();
  };
  EXPECT_EQ(pixels_apart(picture({0, 1}, 0), picture({0, -1}, 0)), 0);
  const sf::Image up = picture({0, 1}, 0.7f);
  const sf::Image down = picture({0, 1}, -0.7f);
  EXPECT_LT(height_of_darker(up, down), height_of_darker(down, up) - 2);
}

TEST(Stage, ShowsEveryRoomThatShipsAndHeedsTheSettingsForAFewAndForACrowd) {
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
  for (const int count : {5, 60}) expect_shots_heeded(count, data.reader(), font);
  expect_few_captions(data.reader(), font);
  expect_living_face(data.reader(), font);
  expect_only_the_face(data.reader(), font);
  expect_viewer_met(data.reader(), font);
#ifdef __SANITIZE_ADDRESS__
  __lsan_do_leak_check();  // Now, since what Mesa holds would count as lost once it is unloaded.
#endif
}

}  // namespace
}  // namespace pataphysic::render

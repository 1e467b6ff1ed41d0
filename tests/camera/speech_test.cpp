// The real espeak-ng, and a recording of what the sound device was given.

#include <cmath>
#include <cstring>
#include <fstream>
#include <iostream>
#include <numeric>
#include <set>
#include <span>

#include <SFML/Graphics/RenderTexture.hpp>
#include <SFML/Window/Context.hpp>
#include <gmock/gmock.h>
#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#endif

#include "gui/desktop.hpp"
#include "pataphysic/content/content.hpp"
#include "pataphysic/render/stage.hpp"
#include "pataphysic/speech/reciter.hpp"
#include "support/shipped_data.hpp"

namespace pataphysic::speech {
namespace {

using Samples = std::vector<std::int16_t>;

const content::Content& game() {
  static const auto content = content::load(files::read_data(files::default_data()));
  return *content;
}

const content::Inhabitant& eva() { return game().inhabitants.at("eva"); }

Recording spoken(std::string_view words, const content::Voice& voice = eva().voice) {
  return Synthesis(words, voice).take();
}

double product(std::span<const std::int16_t> one, std::span<const std::int16_t> other) {
  return std::inner_product(one.begin(), one.end(), other.begin(), 0.0);
}

/// The median over the stretches that are voiced, by the shift at which each is most like itself.
double pitch_hz(const Recording& recording) {
  constexpr std::size_t stretch = 600;
  const std::span all(recording.samples);
  const std::size_t longest = recording.samples_per_s / 70;
  std::vector<double> pitches;
  for (std::size_t from = 0; from + stretch + longest < all.size(); from += stretch) {
    const auto likeness = [&](std::size_t shift) {
      return product(all.subspan(from, stretch), all.subspan(from + shift, stretch));
    };
    std::pair<double, std::size_t> best;
    for (std::size_t shift = recording.samples_per_s / 400; shift < longest; ++shift)
      best = std::max(best, {likeness(shift), shift});
    if (best.first > 0.7 * likeness(0) && likeness(0) > 1e6 * stretch)
      pitches.push_back(recording.samples_per_s / static_cast<double>(best.second));
  }
  std::ranges::sort(pitches);
  return pitches.at(pitches.size() / 2);
}

TEST(Speech, EveryInhabitantButATwinHasAVoiceOfTheirOwn) {
  std::set<Samples> heard;
  for (const content::Inhabitant& inhabitant : game().inhabitants) {
    const Samples samples = spoken("Good evening.", inhabitant.voice).samples;
    // A study compares the twins' faces.
    EXPECT_EQ(heard.insert(samples).second, inhabitant.id != "understudy") << inhabitant.id;
    // espeak-ng passes over a variant that it cannot find, without a word.
    content::Voice bare = inhabitant.voice;
    bare.name = bare.name.substr(0, bare.name.find('+'));
    EXPECT_TRUE(bare == inhabitant.voice || spoken("Good evening.", bare).samples != samples)
        << inhabitant.id;
  }
}

TEST(Speech, IsLowAndSlowInDepressionHighInJubilationAndQuickInFury) {
  struct Heard {
    double hz;
    double seconds;
  };
  const auto in = [](const char* name, mind::Mood mood) {
    const Recording recording = spoken("As nobody can leave the building, I have narrowed it.",
                                       in_mood(eva().voice, mood, read_elocution()));
    const Heard heard{pitch_hz(recording),
                      static_cast<double>(recording.samples.size()) / recording.samples_per_s};
    std::cout << name << ": " << heard.hz << " Hz, " << heard.seconds << " s\n";
    return heard;
  };
  const Heard neutral = in("neutral", {});
  const Heard depressed = in("depressed", {-50, 0});
  EXPECT_LT(depressed.hz, 0.9 * neutral.hz);
  EXPECT_GT(depressed.seconds, 1.25 * neutral.seconds);
  EXPECT_GT(in("jubilant", {0, 50}).hz, 1.1 * neutral.hz);
  EXPECT_LT(in("furious", {0, -50}).seconds, 0.85 * neutral.seconds);
}

TEST(Speech, TakesEveryTextAsWords) {
  const auto is_spoken = [](const char* words) { return spoken(words).samples.size() > 8000; };
  EXPECT_EQ(spoken("[[h@l'oU]]").samples, spoken("  h@l'oU  ").samples);
  EXPECT_EQ(spoken("Slowly\00180S does it").samples, spoken("Slowly 80S does it").samples);
  EXPECT_TRUE(is_spoken("--version"));
  EXPECT_TRUE(is_spoken("<break time='0s'/>"));
  EXPECT_TRUE(is_spoken("$(true) `true`; %s {}"));
  EXPECT_NE(spoken("Luleå").samples, spoken("Lule").samples);
}

TEST(Speech, InAVoiceThatIsNotThereGivesEspeaksComplaint) {
  EXPECT_THAT([] { spoken("Hello", {"zz", 50, 160}); },
              testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr("does not exist")));
}

constexpr std::size_t recorded_per_s = 96'000;  ///< At the highest, so that the file grows often.
constexpr std::size_t wave_header = 68;

/// One frame: how much had been played, and how much of the portrait's mouth had moved.
struct Still {
  double seconds;
  double mouth;
};

double pixels_apart(const sf::Image& one, const sf::Image& other) {
  double apart = 0;
  for (unsigned y = one.getSize().y / 2; y < one.getSize().y; ++y) {
    for (unsigned x = 0; x < one.getSize().x; ++x)
      apart += std::abs(one.getPixel(x, y).g - other.getPixel(x, y).g) > 40 ? 1 : 0;
  }
  return apart;
}

/// The recording is the clock, so a slow machine only gets fewer frames.
std::vector<Still> film_eva_saying(const std::string& line, const std::filesystem::path& wave) {
  const sf::Context context;
  sf::Font font;
  sf::RenderTexture room;
  if (!font.loadFromFile(files::resources() / "fonts/text.otf") || !room.create(32, 18))
    throw std::runtime_error("nothing to draw with");
  render::Stage stage("maps/library.tmj", support::ShippedData().reader(), font, font);
  const render::Figure figure{.id = 1, .look = eva().look};
  const auto portrait_at = [&](double seconds) {
    stage.draw(room, {}, {.seconds = seconds, .still = true});
    return stage.face(figure, 176).copyToImage();
  };
  const sf::Image at_rest = portrait_at(0);

  std::vector<Still> stills;
  Reciter reciter;
  reciter.say(figure.id, line, eva().voice, {});
  for (reciter.advance(100); reciter.speaker(); reciter.advance(100)) {
    if (!exists(wave)) continue;
    stage.voice(figure.id, reciter.mouth());
    const double seconds = static_cast<double>(file_size(wave)) / 2 / recorded_per_s;
    stills.push_back({seconds, pixels_apart(at_rest, portrait_at(seconds))});
  }
#ifdef __SANITIZE_ADDRESS__
  __lsan_do_leak_check();  // Now, since what Mesa holds would count as lost once it is unloaded.
#endif
  return stills;
}

double loudness_at(std::span<const std::int16_t> heard, double seconds) {
  constexpr std::size_t window = recorded_per_s / 25;
  const double from = seconds * recorded_per_s - window / 2.0;
  if (from < 0 || from + window > static_cast<double>(heard.size())) return 0;
  const auto about = heard.subspan(static_cast<std::size_t>(from), window);
  return std::sqrt(product(about, about) / window);
}

/// Pearson's, between the mouth and the sound of `late_s` before.
double correlation(const std::vector<Still>& stills, const Samples& heard, double late_s) {
  double x = 0;
  double y = 0;
  double xx = 0;
  double yy = 0;
  double xy = 0;
  for (const auto& [seconds, mouth] : stills) {
    const double loudness = loudness_at(heard, seconds - late_s);
    x += mouth;
    y += loudness;
    xx += mouth * mouth;
    yy += loudness * loudness;
    xy += mouth * loudness;
  }
  const auto n = static_cast<double>(stills.size());
  return (n * xy - x * y) / std::sqrt((n * xx - x * x) * (n * yy - y * y));
}

TEST(Speech, TheLipsThatAreDrawnMoveWithTheSoundThatIsRecorded) {
  const support::TempDir folder;
  const std::filesystem::path wave = folder / "heard.wav";
  std::ofstream(folder / "alsoft.conf")
      << "[general]\nchannels = mono\nsample-type = int16\nfrequency = " << recorded_per_s
      << "\n[wave]\nfile = " << wave.string() << '\n';
  const gui::Desktop desktop({320, 180});
  setenv("DISPLAY", desktop.environment().at("DISPLAY").c_str(), 1);
  setenv("ALSOFT_DRIVERS", "wave", 1);
  setenv("ALSOFT_CONF", (folder / "alsoft.conf").c_str(), 1);

  const std::string line = text::fill(eva().dialogue.at("first").says, {{"name", "Adam"}});
  const std::vector<Still> stills = film_eva_saying(line, wave);
  const std::string bytes = files::read(wave).substr(wave_header);
  Samples heard(bytes.size() / 2);
  std::memcpy(heard.data(), bytes.data(), 2 * heard.size());

  std::pair<double, int> best;
  for (int late_ms = -500; late_ms <= 500; late_ms += 10)
    best = std::max(best, {correlation(stills, heard, late_ms / 1000.0), late_ms});
  std::cout << stills.size() << " frames: r = " << best.first << ", with the lips " << best.second
            << " ms late; r = " << correlation(stills, heard, 0) << " with no shift\n";
  EXPECT_GT(best.first, 0.8);
  EXPECT_LE(std::abs(best.second), 60);
  EXPECT_LT(correlation(stills, heard, 1.3), 0.4);
}

}  // namespace
}  // namespace pataphysic::speech

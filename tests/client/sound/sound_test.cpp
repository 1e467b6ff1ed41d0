#include <algorithm>
#include <cmath>
#include <set>

#include <gmock/gmock.h>

#include "pataphysic/files/files.hpp"
#include "pataphysic/sound/orchestra.hpp"

namespace pataphysic::sound {
namespace {

std::string shipped_text() { return files::read(files::default_data() / "sound.toml"); }

const Score& score() {
  static const Score shipped = parse_score(shipped_text(), "sound.toml");
  return shipped;
}

/// Over eight bars.
std::set<int> pitch_classes(const Feeling& feeling) {
  std::set<int> classes;
  for (std::size_t bar = 0; bar < 8; ++bar) {
    for (const Note& note : compose(score(), feeling, bar).notes) classes.insert(note.pitch % 12);
  }
  return classes;
}

std::vector<float> rhythm(const Feeling& feeling) {
  const Bar bar = compose(score(), feeling, 0);
  std::vector<float> onsets{bar.length_s};
  for (const Note& note : bar.notes) onsets.push_back(note.start_s);
  return onsets;
}

int peak(Orchestra& orchestra, float seconds) {
  std::vector<std::int16_t> samples(2 * static_cast<std::size_t>(seconds * samples_per_s));
  orchestra.render(samples);
  const auto [low, high] = std::ranges::minmax(samples);
  return std::max<int>(-low, high);
}

TEST(MindMusic, TheInnerMoodPicksTheHarmonyAndTheOuterTheMetre) {
  std::set<std::set<int>> harmonies;
  std::set<std::vector<float>> metres;
  for (int band = -2; band <= 2; ++band) {
    harmonies.insert(pitch_classes({.inner = band}));
    metres.insert(rhythm({.outer = band}));
    EXPECT_EQ(pitch_classes({.outer = band}), pitch_classes({}));
    EXPECT_EQ(rhythm({.inner = band}), rhythm({}));
  }
  EXPECT_EQ(harmonies.size(), 5);
  EXPECT_EQ(metres.size(), 5);
}

TEST(MindMusic, OnlyAStrongEmotionAddsItsMotifAndEachHasItsOwn) {
  std::set<std::vector<int>> tunes;
  for (const auto& [emotion, motif] : score().motifs) {
    EXPECT_EQ(rhythm({0, 0, emotion, score().strong - 1}), rhythm({}));
    std::vector<int> pitches;
    for (const Note& note : compose(score(), {0, 0, emotion, score().strong}, 0).notes)
      pitches.push_back(note.pitch);
    tunes.insert(pitches);
  }
  EXPECT_EQ(tunes.size(), 16);
}

TEST(MindMusic, IsHeardInEveryMoodAndNeverNearClipping) {
  for (int space = 0; space < 25; ++space) {
    Orchestra orchestra(score());
    orchestra.set_volumes(100, 100);
    orchestra.feel({space / 5 - 2, space % 5 - 2, "anger", 100});
    EXPECT_THAT(peak(orchestra, 1), testing::AllOf(testing::Gt(4'000), testing::Lt(26'000)))
        << space;
  }
}

TEST(Effects, AreEachHeardAndDieAwayAndEitherVolumeSilencesItsOwn) {
  for (const auto& [id, phrase] : score().effects) {
    Orchestra orchestra(score());
    orchestra.set_volumes(0, 100);
    EXPECT_EQ(peak(orchestra, 0.1f), 0);
    orchestra.play(id);
    EXPECT_GT(peak(orchestra, 0.3f), 1'500) << id;
    peak(orchestra, 4);
    EXPECT_LT(peak(orchestra, 0.1f), 30) << id;
  }
  Orchestra muted(score());
  muted.play("vanquished");
  EXPECT_EQ(peak(muted, 0.5f), 0);
}

TEST(Synthesiser, PlaysConcertAAt440Hertz) {
  Synthesiser synthesiser;
  synthesiser.play({.length_s = 2, .pitch = 69, .voice = score().pad.get()});
  std::vector<float> second(samples_per_s);
  synthesiser.add_to(second, 1);
  int rises = 0;
  for (std::size_t i = 1; i < second.size(); ++i)
    rises += second[i - 1] < 0 && second[i] >= 0 ? 1 : 0;
  EXPECT_NEAR(rises, 440, 1);
}

TEST(Score, NamesTheLineOfWhatIsWrong) {
  for (const auto& [right, wrong] :
       std::map<std::string, std::string>{{R"(pad = "pad")", R"(pad = "kazoo")"},
                                          {"B12B23", "B12X23"},
                                          {"4 2 4 2 5", "4 2 x 2 5"},
                                          {"0 1 0 -3", "0 1 O -3"}}) {
    std::string text = shipped_text();
    const std::size_t at = text.find(right);
    const auto line =
        std::count(text.begin(), text.begin() + static_cast<std::ptrdiff_t>(at), '\n') + 1;
    text.replace(at, right.size(), wrong);
    EXPECT_THAT([&] { parse_score(text, "sound.toml"); },
                testing::ThrowsMessage<std::runtime_error>(
                    testing::StartsWith("sound.toml:" + std::to_string(line) + ": ")));
  }
}

}  // namespace
}  // namespace pataphysic::sound

// Mistakes in the content of models, items and reactions.

#include <ostream>

#include "scenarios/game.hpp"
#include "support/shipped_data.hpp"

namespace pataphysic::scenario {
namespace {

struct Mistake {
  std::string name;
  std::string file;
  std::string from;
  std::string to;
  std::string cause;
};

std::ostream& operator<<(std::ostream& out, const Mistake& mistake) { return out << mistake.name; }

class InnerCheck : public testing::TestWithParam<Mistake> {};

TEST_P(InnerCheck, NamesFileAndCause) {
  const auto& [name, file, from, to, cause] = GetParam();
  support::ShippedData data;
  data.edit(file, from, to);
  std::vector<std::string> faults;
  for (const mind::Fault& fault : content::check(data.texts).faults) {
    if (fault.file == file && fault.line > 0) faults.push_back(fault.cause);
  }
  EXPECT_THAT(faults, testing::Contains(testing::HasSubstr(cause)));
}

std::vector<Mistake> mistakes() {
  const std::string max = "inhabitants/max.toml";
  const std::string eva = "inhabitants/eva.toml";
  return {
      {"UnknownModel", max, R"("erisa",)", R"("eliza",)", "there is no model 'eliza'"},
      {"UnknownShowing", max, R"(shows = "all")", R"(shows = "some")",
       "'all', 'face' or 'nothing'"},
      {"DoseForANeed", max, R"(["fatigue"])", R"(["wine"])", "'wine' does not build"},
      {"UnknownSensitivity", max, "noise = 1.5", "din = 1.5", "there is no influence 'din'"},
      {"UnknownGift", max, R"(item = "crossword")", R"(item = "sudoku")",
       "there is no item 'sudoku'"},
      {"GiftTwice", max, R"(item = "coffee")", R"(item = "crossword")", "an earlier gift"},
      {"TwoDeedsInAReaction", max, "leaves = true", "leaves = true\navoids = true",
       "a reaction has"},
      {"BlankInARemark", max, "Close up the space.", "{name}", "these words can have no blank"},
      {"UnknownFace", max, R"(your_face = ["joy")", R"(your_face = ["glee")", "no emotion 'glee'"},
      {"UnknownSmile", "models/joining.toml", R"(["joy")", R"(["glee")", "no emotion 'glee'"},
      {"PathForAVoice", max, "en+m4", "../../en", "a voice's name is"},
      {"OptionForAVoice", max, "en+m4", "-w", "a voice's name is"},
      {"UnknownStanding", eva, R"(["hostile"])", R"(["frosty"])", "there is no standing 'frosty'"},
      {"AwayButNeverMet", eva, "met = false", "met = false, away_days = 2", "contradicts itself"},
      {"UnknownHappening", eva, "{ news = 0.8", "{ rumour = 0.8", "'rumour' is not event"},
      {"NegativeEmotion", "inhabitants/actor.toml", "hope = 0.5", "hope = -0.5", "from 0 to 1"},
      {"BesideHerself", "inhabitants/actor.toml", R"(beside = "understudy")", R"(beside = "actor")",
       "nobody stands beside themselves"},
      {"DoseForAPlace", "locations/cellar.toml",
       "darkness =", "wine =", "of a place called 'wine'"},
      {"ItemNamedAsAnAction", "items.toml", R"(id = "bun")", R"(id = "thank")",
       "is called 'thank'"},
      {"UnknownNodeHeard", "scenarios/rehearsal.toml", "actor.curtain", "actor.encore",
       "there is no inhabitant's node 'actor.encore'"},
  };
}

INSTANTIATE_TEST_SUITE_P(Mistakes, InnerCheck, testing::ValuesIn(mistakes()),
                         [](const auto& mistake) { return mistake.param.name; });

}  // namespace
}  // namespace pataphysic::scenario

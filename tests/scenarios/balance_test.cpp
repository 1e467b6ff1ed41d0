#include "pataphysic/balance/report.hpp"
#include "scenarios/game.hpp"
#include "support/shipped_data.hpp"

namespace pataphysic::scenario {
namespace {

std::vector<std::string> missed(const std::shared_ptr<const content::Content>& content,
                                const balance::Extent& extent) {
  std::vector<std::string> lines;
  for (const balance::Finding& finding : measure(content, extent)) {
    if (!finding.met) lines.push_back(finding.measure + ": " + finding.result);
  }
  return lines;
}

// scripts/test-long runs it at full size.
TEST(Balance, HoldsInASmallSeededRun) {
  EXPECT_THAT(missed(shipped(), {.fights = 60, .lifts = 14, .minutes_together = 10}),
              testing::IsEmpty());
}

TEST(Balance, IsFoundWantingWhenManifestationsAreHarmless) {
  support::ShippedData data;
  data.edit("rules.toml", "\nspell_power = 1.5", "\nspell_power = 0 #");
  EXPECT_THAT(missed(content::load(data.texts),
                     {.fights = 2, .lifts = 1, .minutes_together = 1, .personalities = 1}),
              testing::Contains(testing::StartsWith("A lone avatar wins: 100%")));
}

}  // namespace
}  // namespace pataphysic::scenario

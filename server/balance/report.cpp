#include "pataphysic/balance/report.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "pataphysic/balance/fights.hpp"
#include "pataphysic/balance/moods.hpp"
#include "pataphysic/rules/wording.hpp"

namespace pataphysic::balance {
namespace {

std::string in_words(std::optional<float> seconds) {
  return seconds ? fmt::format("{:.1f} s", *seconds) : fmt::format("over {} s", longest_steering_s);
}

float median(std::vector<float> values) {
  std::ranges::sort(values);
  return values.empty() ? 0 : values[values.size() / 2];
}

std::string in_words(const Tally& tally) {
  return fmt::format("{:.0f}% of {} (median {:.0f} s)", 100 * tally.share_won(), tally.fights,
                     median(tally.seconds));
}

void measure_roles(const Content& content, Dice& dice, std::vector<Finding>& findings) {
  for (const content::Role& role : content->roles) {
    mind::Traits opposite = role.typical;
    for (float& trait : opposite) trait = mind::trait_most - trait;
    const auto own = time_to_role(content, role, role.typical, dice);
    const auto other = time_to_role(content, role, opposite, dice);
    findings.push_back({fmt::format("{} reaches its mood through {}; its opposite", role.name,
                                    content->network[role.through].name),
                        in_words(own) + "; " + in_words(other), "twice as fast",
                        own && 2 * *own <= other.value_or(longest_steering_s)});
  }
}

void measure_fights(const Content& content, int count, Dice& dice, std::vector<Finding>& findings) {
  const Tally mixed = fight(content, Lineup::mixed, false, count, dice);
  const Tally alone = fight(content, Lineup::alone, false, count, dice);
  const Tally with = fight(content, Lineup::with_drainer, false, count, dice);
  const Tally without = fight(content, Lineup::without_drainer, false, count, dice);
  const Tally spelled = fight(content, Lineup::mixed, true, count, dice);
  const Tally spelled_alone = fight(content, Lineup::alone, true, count, dice);
  const auto in_band = [](const Tally& t) { return t.share_won() >= 0.6 && t.share_won() <= 0.9; };

  int stalled = 0;
  float longest = 0;
  for (const Tally* tally : {&mixed, &alone, &with, &without, &spelled, &spelled_alone}) {
    stalled += tally->stalled;
    for (const float seconds : tally->seconds) longest = std::max(longest, seconds);
  }
  findings.insert(
      findings.end(),
      {{"A mixed party of three wins, going for resistance", in_words(mixed), "60 to 90%",
        in_band(mixed)},
       {"A mixed party of three wins, going for the emotion with the right spell",
        in_words(spelled), "60 to 90%", in_band(spelled)},
       {"Of those wins, by bringing the emotion to zero",
        fmt::format("{} of {}", spelled.won_by_emotion, spelled.won), "over half",
        2 * spelled.won_by_emotion > spelled.won},
       {"A lone avatar wins", in_words(alone), "under 25%", alone.share_won() < 0.25},
       {"A lone avatar with the right spell wins", in_words(spelled_alone), "under 25%",
        spelled_alone.share_won() < 0.25},
       {"A party with a neurotic introvert wins; one without",
        in_words(with) + "; " + in_words(without), "no worse", with.won >= without.won},
       {fmt::format("Fights still going after {} s", longest_fight_s),
        fmt::format("{} (the longest took {:.0f} s)", stalled, longest), "none", stalled == 0}});
}

Finding measure_lifts(const Content& content, int count, Dice& dice) {
  const std::vector<mind::Emotion> curses = negative_emotions(*content);
  std::vector<float> times;
  for (int trial = 0; trial < count; ++trial) {
    if (const auto took = time_to_lift(content, curses[trial % curses.size()], dice)) {
      times.push_back(*took);
    }
  }
  return {"Two friends lift a cursed avatar to a positive mood",
          fmt::format("{} of {} (median {:.0f} s)", times.size(), count, median(times)), "all",
          std::ssize(times) == count};
}

void measure_friends(const Content& content, int minutes, Dice& dice,
                     std::vector<Finding>& findings) {
  const std::vector<std::optional<float>> times = times_to_ends(content, minutes, dice);
  auto took = times.begin();
  for (const content::Role& role : content->roles) {
    findings.push_back(
        {fmt::format("After {} minutes together, all of eight friends get {}", minutes,
                     rules::mood_name(content->network.space_of(role.goal), content->words)),
         in_words(*took), "at all", took->has_value()});
    ++took;
  }
}

Finding measure_personalities(const content::Content& content, int count, Dice& dice) {
  int helpless = 0;
  for (int person = 0; person < count; ++person) {
    if (helpless_spaces(content, anyone(content, dice)) > 0) ++helpless;
  }
  return {"Personalities with no useful spell in some mood space",
          fmt::format("{} of {}", helpless, count), "none", helpless == 0};
}

}  // namespace

std::vector<Finding> measure(const Content& content, const Extent& extent) {
  // Each has dice of its own, so that the extent of one does not change the others.
  Dice seeds(extent.seed);
  Dice roles(seeds.seed());
  Dice fights(seeds.seed());
  Dice lifts(seeds.seed());
  Dice friends(seeds.seed());
  Dice personalities(seeds.seed());

  std::vector<Finding> findings;
  measure_roles(content, roles, findings);
  measure_fights(content, extent.fights, fights, findings);
  findings.push_back(measure_lifts(content, extent.lifts, lifts));
  measure_friends(content, extent.minutes_together, friends, findings);
  findings.push_back(measure_personalities(*content, extent.personalities, personalities));
  return findings;
}

}  // namespace pataphysic::balance

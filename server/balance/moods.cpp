#include "pataphysic/balance/moods.hpp"

#include <algorithm>
#include <set>

namespace pataphysic::balance {
namespace {

using content::AffectiveAction;

constexpr float settling_s = 300;
constexpr int friends_together = 8;
constexpr float seconds_between_kindnesses = 1;

bool is_open_to_all(const AffectiveAction& action) {
  const auto all = content::MoodSet::all();
  return action.moods == all && action.target_moods == all && !action.needs && !action.revives;
}

const AffectiveAction& strongest_for(const content::Content& content, mind::Emotion emotion) {
  return *std::ranges::max_element(content.actions, {}, [&](const AffectiveAction& action) {
    const auto found = std::ranges::find(action.on_target, emotion, &content::Stimulus::emotion);
    return is_open_to_all(action) && found != action.on_target.end() ? found->amount : 0;
  });
}

void let_pass(Table& table, float seconds) {
  table.play_until([] { return false; }, seconds);
}

}  // namespace

std::optional<float> time_to_role(const Content& content, const content::Role& role,
                                  const mind::Traits& traits, Dice& dice) {
  const mind::Traits average = middling_traits(content->network);
  Table table(content, {traits, average, average}, 1, dice);
  const BeingId subject = table.players.front();
  const rules::Act act{strongest_for(*content, role.through).id, {subject}};
  return table.play_until(
      [&] {
        table.world.post(table.players[1], act);
        table.world.post(table.players[2], act);
        return is_at_end(table.mood(subject), role);
      },
      longest_steering_s);
}

std::optional<float> time_to_lift(const Content& content, mind::Emotion curse, Dice& dice) {
  Table table(content, {anyone(*content, dice), anyone(*content, dice), anyone(*content, dice)}, 1,
              dice);
  const BeingId cursed = table.players.front();
  table.order(cursed, rules::Curse{{cursed}, content->network[curse].id});
  let_pass(table, settling_s);

  // The friends alone act, and all that they know is that they want the mood up.
  const float well_inside = (content->network.near_border + content->network.far_border) / 2;
  const content::Role well{.goal = {well_inside, well_inside}};
  for (const BeingId player : table.players) table.parts[player] = &well;
  table.idle = cursed;
  return table.play_until(
      [&] {
        const mind::MoodSpace mood = table.mood(cursed);
        return mood.inner >= 0 && mood.outer >= 0 && mood != mind::MoodSpace{};
      },
      longest_steering_s);
}

std::vector<std::optional<float>> times_to_ends(const Content& content, int minutes_together,
                                                Dice& dice) {
  std::vector<mind::Traits> personalities(friends_together);
  for (mind::Traits& traits : personalities) traits = anyone(*content, dice);
  std::vector<std::string> kindnesses;
  for (const AffectiveAction& action : content->actions) {
    if (action.kindly && is_open_to_all(action)) kindnesses.push_back(action.id);
  }

  Table table(content, personalities, 1, dice);
  for (int second = 0; second < minutes_together * 60; ++second) {
    const BeingId actor = dice.one_of(table.players);
    table.world.post(actor, rules::Act{dice.one_of(kindnesses), {dice.one_of(table.players)}});
    let_pass(table, seconds_between_kindnesses);
  }

  std::vector<std::optional<float>> times;
  for (const content::Role& role : content->roles) {
    for (const BeingId player : table.players) table.parts[player] = &role;
    std::set<BeingId> yet_to_arrive(table.players.begin(), table.players.end());
    times.push_back(table.play_until(
        [&] {
          std::erase_if(yet_to_arrive,
                        [&](BeingId each) { return is_at_end(table.mood(each), role); });
          return yet_to_arrive.empty();
        },
        longest_steering_s));
  }
  return times;
}

int helpless_spaces(const content::Content& content, const mind::Traits& traits) {
  const std::vector<std::string> learnt{rules::order_of_learning(traits, content).at(0)->id};
  const rules::Seen foe{.id = BeingId{2}, .kind = rules::Kind::manifestation};
  const rules::Seen ally{.id = BeingId{3}};
  int helpless = 0;
  for (const mind::MoodSpace space : content::every_mood_space()) {
    const rules::Actor actor{.id = BeingId{1},
                             .mood = space,
                             .energy = content.tuning.pools.energy.at(1),
                             .learnt = learnt};
    const auto is_useful = [&](const content::Spell& spell) {
      const bool aids = spell.resistance > 0 || spell.energy > 0;
      return (aids || spell.resistance < 0) && !check(spell, actor, aids ? ally : foe, content);
    };
    if (std::ranges::none_of(content.spells, is_useful)) ++helpless;
  }
  return helpless;
}

}  // namespace pataphysic::balance

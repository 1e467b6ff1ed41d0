#include "pataphysic/balance/table.hpp"

#include <algorithm>

namespace pataphysic::balance {
namespace {

/// A person takes this many ticks to do the next thing.
constexpr int quickest_turn = 16;
constexpr int slowest_turn = 28;

constexpr int ticks_between_looks = 2;

}  // namespace

mind::Traits anyone(const content::Content& content, Dice& dice) {
  mind::Traits traits = middling_traits(content.network);
  for (float& trait : traits) trait = static_cast<float>(dice.between(1, 99));
  return traits;
}

mind::Traits someone_like(const content::Role& role, Dice& dice) {
  mind::Traits traits = role.typical;
  for (float& trait : traits) {
    trait = std::clamp(trait + static_cast<float>(dice.between(-10, 10)), 1.0f, 99.0f);
  }
  return traits;
}

std::vector<mind::Emotion> negative_emotions(const content::Content& content) {
  std::vector<mind::Emotion> emotions = content.network.every_emotion();
  std::erase_if(emotions, [&](mind::Emotion emotion) {
    return content.network[emotion].valence != mind::Valence::negative;
  });
  return emotions;
}

Table::Table(const Content& content, const std::vector<mind::Traits>& personalities, int level,
             Dice& dice)
    : world(content, dice.seed()), dice_(dice.seed()) {
  for (const mind::Traits& traits : personalities) {
    world::Character character = world::new_character(*content, {});
    for (std::size_t i = 0; i < traits.size(); ++i) character.mind.traits[i].value = traits[i];
    character.vitals.level = level;
    players.push_back(world.create("", character));
  }
  for (const BeingId player : players) {
    if (player == players.front()) continue;
    world.post(players.front(), rules::Invite{{player}});
    world.post(player, rules::Accept{});
  }
  world.tick();
}

void Table::order(BeingId sender, const rules::Command& command) {
  world.post(sender, command);
  world.tick();
}

std::optional<float> Table::play_until(const std::function<bool()>& done, float limit_s) {
  for (int tick = 0; static_cast<float>(tick) * rules::tick_s < limit_s; ++tick) {
    if (tick % ticks_between_looks == 0 && done()) return static_cast<float>(tick) * rules::tick_s;
    for (const auto& [player, role] : parts) {
      if (player == idle || --ticks_to_turn_[player] > 0) continue;
      ticks_to_turn_[player] = dice_.between(quickest_turn, slowest_turn);
      take_turn(world, player, parts, by_emotion);
    }
    world.tick();
  }
  return std::nullopt;
}

rules::MindSeen Table::mind(BeingId player) const {
  return world.zone_of(player).own(player).value_or(rules::Own{}).mind;
}

mind::MoodSpace Table::mood(BeingId player) const {
  return world.content().network.space_of(mind(player).mood);
}

bool is_at_end(mind::MoodSpace mood, const content::Role& role) {
  const auto reached = [](int band, float goal) {
    return goal == 0 || band == (goal > 0 ? 2 : -2);
  };
  return reached(mood.inner, role.goal.inner) && reached(mood.outer, role.goal.outer);
}

}  // namespace pataphysic::balance

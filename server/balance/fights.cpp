#include "pataphysic/balance/fights.hpp"

#include <algorithm>
#include <set>

namespace pataphysic::balance {
namespace {

using content::Role;

/// How long the party has, once the curse is laid, to get into its moods.
constexpr float preparation_s = 10;

bool drains(const Role* role) { return role->goal.inner < 0; }

std::vector<const Role*> line_up(const content::Content& content, Lineup lineup, Dice& dice) {
  std::vector<const Role*> roles;
  for (const Role& role : content.roles) {
    roles.insert(roles.begin() + dice.between(0, static_cast<int>(roles.size())), &role);
  }
  if (lineup == Lineup::without_drainer) std::erase_if(roles, drains);
  if (lineup == Lineup::with_drainer) std::ranges::stable_partition(roles, drains);
  roles.resize(std::min<std::size_t>(roles.size(), lineup == Lineup::alone ? 1 : 3));
  return roles;
}

/// Makes the spell that lowers this emotion the first that they learn.
void give_aptitude(const content::Content& content, mind::Emotion emotion, mind::Traits& traits) {
  for (const content::Spell& spell : content.spells) {
    if (!spell.stimulus || spell.stimulus->emotion != emotion || spell.stimulus->amount > 0)
      continue;
    traits[index(spell.aptitude->trait)] = spell.aptitude->high ? mind::trait_most : 0;
  }
}

void fight_once(const Content& content, Lineup lineup, bool by_emotion, Dice& dice, Tally& tally) {
  const std::vector<const Role*> roles = line_up(*content, lineup, dice);
  const std::vector<mind::Emotion> emotions = negative_emotions(*content);
  const mind::Emotion emotion = dice.one_of(emotions);
  std::vector<mind::Traits> personalities;
  personalities.reserve(roles.size());
  for (const Role* role : roles) personalities.push_back(someone_like(*role, dice));
  if (by_emotion) give_aptitude(*content, emotion, personalities.back());

  Table table(content, personalities, dice.between(1, content->tuning.last_level()), dice);
  for (std::size_t i = 0; i < roles.size(); ++i) table.parts[table.players[i]] = roles[i];
  table.by_emotion = by_emotion;

  // Whoever wakes by themselves is carried off, and so stays down as far as this fight goes.
  std::set<BeingId> down;
  std::set<BeingId> carried_off;
  std::optional<rules::Way> won;
  table.world.on_event = [&](const rules::Event& event, const auto&) {
    std::visit(rules::Overloaded{[&](const rules::BrokeDown& e) { down.insert(e.being.id); },
                                 [&](const rules::Recovered& e) {
                                   if (e.by.id == BeingId::none) carried_off.insert(e.being.id);
                                   if (!carried_off.contains(e.being.id)) down.erase(e.being.id);
                                 },
                                 [&](const rules::Vanquished& e) {
                                   if (e.author.id != BeingId::none) won = e.way;
                                 },
                                 [](const auto&) {}},
               event);
  };

  const BeingId author = dice.one_of(table.players);
  const std::string& id = content->network[emotion].id;
  table.order(author, rules::Curse{{author}, id});
  table.play_until([] { return false; }, preparation_s);
  table.order(author, rules::Manifest{id, rules::plain("It")});
  const auto took =
      table.play_until([&] { return won || down.size() == roles.size(); }, longest_fight_s);

  ++tally.fights;
  if (won) ++tally.won;
  if (won == rules::Way::emotion) ++tally.won_by_emotion;
  if (took) {
    tally.seconds.push_back(*took);
  } else {
    ++tally.stalled;
  }
}

}  // namespace

Tally fight(const Content& content, Lineup lineup, bool by_emotion, int count, Dice& dice) {
  Tally tally;
  while (tally.fights < count) fight_once(content, lineup, by_emotion, dice, tally);
  return tally;
}

}  // namespace pataphysic::balance

#include "pataphysic/world/acquaintance.hpp"

#include <algorithm>
#include <cmath>

namespace pataphysic::world {
namespace {

using content::Model;

const std::string& standing_at(const State& state, float value, bool by_erisa) {
  const std::vector<content::Standing>& standings = state.content.joining.standings;
  const content::Standing* reached = &standings.front();
  for (const content::Standing& standing : standings) {
    if (value >= (by_erisa ? standing.erisa : standing.eva)) reached = &standing;
  }
  return reached->id;
}

void add_grounds(const State& state, const Being& avatar, const content::Inhabitant* inhabitant,
                 std::vector<rules::Grounds>& all) {
  const Acquaintance* known = inhabitant ? acquaintance_of(avatar, *inhabitant) : nullptr;
  if (!known) return;
  rules::Grounds& grounds =
      all.emplace_back(rules::Grounds{.avatar = avatar.who,
                                      .regard = regard_for(state, avatar, *inhabitant).value(),
                                      .now = state.calendar,
                                      .impressions = known->impressions});
  if (inhabitant->inner.has(Model::erisa)) grounds.tie = tie_seen(state, *inhabitant, known->tie);
  if (!inhabitant->inner.has(Model::eva)) return;
  const characters::EvaRules eva = eva_rules(state, *inhabitant);
  grounds.relationship = eva.relationship(known->episodes, state.calendar);
  for (const characters::Episode& episode : known->episodes)
    grounds.recollections.push_back({episode, eva.recall(episode, state.calendar)});
}

}  // namespace

characters::EvaRules eva_rules(const State& state, const content::Inhabitant& inhabitant) {
  const characters::Tables& models = state.content.models;
  return {models.space, models.eva, inhabitant.inner.constitution.personality};
}

characters::ErisaRules erisa_rules(const State& state, const content::Inhabitant& inhabitant) {
  const characters::Tables& models = state.content.models;
  const content::InnerLife& inner = inhabitant.inner;
  return {models.space, models.erisa, inner.constitution.personality, inner.disposition};
}

const Acquaintance* acquaintance_of(const Being& avatar, const content::Inhabitant& inhabitant) {
  if (!inhabitant.inner.remembers()) return nullptr;
  const std::vector<Acquaintance>& all = avatar.avatar()->progress.acquaintances;
  const auto found = std::ranges::find(all, inhabitant.id, &Acquaintance::inhabitant);
  return found == all.end() ? nullptr : &*found;
}

Acquaintance& acquaint(Being& avatar, const content::Inhabitant& inhabitant) {
  std::vector<Acquaintance>& all = avatar.avatar()->progress.acquaintances;
  const auto found = std::ranges::find(all, inhabitant.id, &Acquaintance::inhabitant);
  return found == all.end() ? all.emplace_back(Acquaintance{inhabitant.id}) : *found;
}

std::optional<rules::Regard> regard_for(const State& state, const Being& avatar,
                                        const content::Inhabitant& inhabitant) {
  if (!inhabitant.inner.remembers()) return std::nullopt;
  const bool by_erisa = inhabitant.inner.has(Model::erisa);
  rules::Regard regard{inhabitant.id};
  if (const Acquaintance* known = acquaintance_of(avatar, inhabitant)) {
    regard.met = known->met;
    regard.value = by_erisa
                       ? erisa_rules(state, inhabitant).relationship(known->tie, state.calendar)
                       : eva_rules(state, inhabitant)
                             .relationship(known->episodes, state.calendar)
                             .friendliness;
  }
  regard.standing = standing_at(state, regard.value, by_erisa);
  return regard;
}

bool is_liked(const State& state, const Being& avatar, const content::Inhabitant& inhabitant) {
  const std::optional<rules::Regard> regard = regard_for(state, avatar, inhabitant);
  return !regard || regard->value >= 0 ||
         regard->standing == standing_at(state, 0, inhabitant.inner.has(Model::erisa));
}

std::vector<rules::Regard> regards_for(const State& state, const Being& avatar) {
  std::vector<rules::Regard> regards;
  for (const Acquaintance& known : avatar.avatar()->progress.acquaintances) {
    const content::Inhabitant* inhabitant = state.content.inhabitants.find(known.inhabitant);
    if (!inhabitant) continue;
    if (auto regard = regard_for(state, avatar, *inhabitant)) regards.push_back(std::move(*regard));
  }
  return regards;
}

rules::TieSeen tie_seen(const State& state, const content::Inhabitant& inhabitant,
                        const characters::Tie& tie) {
  const characters::ErisaRules erisa = erisa_rules(state, inhabitant);
  return {tie.interactions, erisa.familiarity(tie), tie.affinity,
          erisa.relationship(tie, state.calendar)};
}

std::vector<rules::Grounds> grounds_of(const State& state, const Being& being) {
  std::vector<rules::Grounds> all;
  if (const Avatar* avatar = being.avatar()) {
    for (const Acquaintance& known : avatar->progress.acquaintances)
      add_grounds(state, being, state.content.inhabitants.find(known.inhabitant), all);
    return all;
  }
  for (const Being& avatar : state.beings.avatars())
    add_grounds(state, avatar, being.inhabitant, all);
  return all;
}

void elapse(State& state, Being& avatar, float days) {
  const auto seconds = static_cast<rules::Seconds>(std::llround(double{days} * characters::a_day));
  const auto put_back = [&](rules::Seconds& time) { time -= std::min(time, seconds); };
  rules::for_each<Acquaintance>(avatar.avatar()->progress, [&](Acquaintance& known) {
    put_back(known.met);
    put_back(known.tie.met);
    put_back(known.tie.felt);
    for (characters::Episode& episode : known.episodes) put_back(episode.began);
    for (rules::Impression& impression : known.impressions) put_back(impression.time);
  });
  // What they felt a moment ago is as long past.
  for (Being& being : state.beings.npcs()) {
    Npc* npc = being.npc();
    if (npc->inward && acquaintance_of(avatar, *being.inhabitant))
      eva_rules(state, *being.inhabitant).advance(npc->inward->eva, static_cast<float>(seconds));
  }
  avatar.avatar()->conversation.reset();
  state.keep(avatar);
}

}  // namespace pataphysic::world

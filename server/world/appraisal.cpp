#include "pataphysic/world/appraisal.hpp"

#include <algorithm>
#include <array>

#include "pataphysic/world/acquaintance.hpp"
#include "pataphysic/world/influence.hpp"
#include "pataphysic/world/inner_life.hpp"

namespace pataphysic::world {
namespace {

using characters::Feeling;
using content::Model;
using rules::Contact;

constexpr std::array model_names{"ochs", "erisa", "eva", "soul"};
constexpr std::size_t impressions_kept = 8;

/// One encounter, as each model takes it. Each gives whether it had any part in it.
struct Appraiser {
  State& state;
  Being& npc;
  Being& avatar;
  const Encounter& encounter;
  Feeling appraised;

  /// Only what is said counts, so that every interview has the same events.
  bool by_ochs(rules::Appraised& report) const {
    std::optional<characters::Ochs>& ochs = avatar.avatar()->stirred;
    if (encounter.contact == Contact::meeting) ochs = characters::Ochs{};
    if (encounter.contact != Contact::talk || !ochs || !is_talking_to(avatar, npc)) return false;
    const characters::Tables& models = state.content.models;
    const bool good = models.space.position(appraised.emotion).pleasure > 0;
    report.felt = undergo(*ochs, encounter.happening.cause, good,
                          npc.inhabitant->inner.constitution.personality, models.ochs);
    return true;
  }

  /// Saying hello is no interaction, or it could be said twenty times.
  bool by_erisa(rules::Appraised& report) const {
    characters::Tie& tie = acquaint(avatar, *npc.inhabitant).tie;
    if (encounter.contact != Contact::meeting)
      report.felt = erisa_rules(state, *npc.inhabitant).interact(tie, appraised, state.calendar);
    report.tie = tie_seen(state, *npc.inhabitant, tie);
    return true;
  }

  bool by_eva(rules::Appraised& report) const {
    if (encounter.contact == Contact::company) return false;
    const characters::EvaRules eva = eva_rules(state, *npc.inhabitant);
    Acquaintance& known = acquaint(avatar, *npc.inhabitant);
    const bool goes_on = !known.episodes.empty() && encounter.contact != Contact::meeting &&
                         (is_talking_to(avatar, npc) ||
                          state.calendar <= known.met + state.content.joining.episode_gap_s);
    if (!goes_on) eva.begin(known.episodes, state.calendar);
    report.felt = eva.feel(inwardness_of(npc).eva, known.episodes.back(), appraised);
    report.episode = known.episodes.back();
    return true;
  }

  bool by_soul(rules::Appraised& report) const {
    if (appraised.emotion.empty()) return false;
    add(inwardness_of(npc).soul.feelings, appraised);
    report.felt = appraised;
    return true;
  }

  bool by(Model model, rules::Appraised& report) const {
    switch (model) {
      case Model::ochs: return by_ochs(report);
      case Model::erisa: return by_erisa(report);
      case Model::eva: return by_eva(report);
      case Model::soul: break;
    }
    return by_soul(report);
  }
};

void remember(State& state, const Being& npc, Being& avatar, const rules::Regard& before,
              rules::Impression impression) {
  Acquaintance& known = acquaint(avatar, *npc.inhabitant);
  known.met = state.calendar;
  const rules::Regard after = regard_for(state, avatar, *npc.inhabitant).value();
  if (impression.contact != Contact::meeting && impression.contact != Contact::company) {
    impression.change = after.value - before.value;
    if (known.impressions.size() >= impressions_kept)
      known.impressions.erase(known.impressions.begin());
    known.impressions.push_back(std::move(impression));
  }
  state.keep(avatar);
  if (after.standing == before.standing) return;
  std::vector<BeingId> told;
  if (state.content.joining.show_standing) told.push_back(avatar.id());
  state.emit_to(std::move(told), rules::Regarded{avatar.who, npc.who, after.inhabitant,
                                                 after.standing, after.value > before.value});
}

/// An action, and a victory, reach the Mind Module by their own rules.
void pass_on(State& state, Being& npc, const Being& avatar, const Encounter& encounter,
             const Feeling& felt) {
  if (encounter.contact != Contact::talk && encounter.contact != Contact::gift) return;
  influence(state, npc, avatar.who,
            {encounter.contact == Contact::gift ? by_gift : by_conversation,
             stimuli_for(state, felt.emotion), felt.intensity});
}

}  // namespace

void appraise(State& state, Being& npc, Being& avatar, const Encounter& encounter) {
  if (!npc.inhabitant || !avatar.avatar()) return;
  const content::Inhabitant& inhabitant = *npc.inhabitant;
  const std::optional<rules::Regard> before = regard_for(state, avatar, inhabitant);
  Appraiser appraiser{
      state, npc, avatar, encounter,
      characters::appraise(encounter.happening, is_liked(state, avatar, inhabitant))};
  appraiser.appraised.intensity *= encounter.potency;

  std::optional<Feeling> leading;
  for (const Model model : inhabitant.inner.models) {
    rules::Appraised report{avatar.who,        npc.who,
                            inhabitant.id,     model_names.at(static_cast<std::size_t>(model)),
                            encounter.contact, std::string(encounter.what)};
    if (!appraiser.by(model, report)) continue;
    report.shown = expression_by(state, npc, model, &avatar).value_or(characters::Expression{});
    report.visitor = avatar.avatar()->progress.seated;
    if (!leading) leading = report.felt;
    state.emit_to({}, std::move(report));
  }
  const Feeling felt = leading.value_or(Feeling{});
  if (before)
    remember(state, npc, avatar, *before,
             {state.calendar, encounter.contact, std::string(encounter.what), felt});
  if (!felt.emotion.empty()) pass_on(state, npc, avatar, encounter, felt);
}

void keep_company(State& state, Being& companion) {
  Being* leader = state.find(companion.npc()->leader);
  if (!leader || !companion.inhabitant->inner.has(Model::erisa)) return;
  int& together_s = acquaint(*leader, *companion.inhabitant).together_s;
  if (++together_s < state.content.joining.together_s) return;
  together_s = 0;
  appraise(state, companion, *leader, {Contact::company});
}

}  // namespace pataphysic::world

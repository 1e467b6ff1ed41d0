#include "pataphysic/world/story.hpp"

#include <algorithm>

#include "pataphysic/world/enchantments.hpp"
#include "pataphysic/world/experience.hpp"
#include "pataphysic/world/influence.hpp"

namespace pataphysic::world {
namespace {

using content::Condition;
using content::Quest;
using content::Step;

bool contains(const std::vector<std::string>& ids, std::string_view id) {
  return std::ranges::find(ids, id) != ids.end();
}

const rules::QuestProgress* progress_in(const Progress& progress, std::string_view quest) {
  const auto found = std::ranges::find(progress.quests, quest, &rules::QuestProgress::quest);
  return found == progress.quests.end() ? nullptr : &*found;
}

bool holds_of_progress(const Condition& when, const Progress& progress) {
  const auto marked = [&](const std::string& mark) { return contains(progress.marks, mark); };
  const auto begun = [&](const std::string& quest) { return progress_in(progress, quest); };
  const auto done = [&](const std::string& id) { return begun(id) && begun(id)->step.empty(); };
  const auto at_step = [&](const auto& at) { return at.quest + "." + at.step == when.at_step; };
  return std::ranges::all_of(when.marks, marked) && std::ranges::none_of(when.no_marks, marked) &&
         std::ranges::all_of(when.done, done) && std::ranges::none_of(when.not_begun, begun) &&
         (when.at_step.empty() || std::ranges::any_of(progress.quests, at_step));
}

bool holds_of_them(const State& state, const Condition& when, const Being& you, const Being& them) {
  const auto attached = [&](const Being& holder, const Being& toward, const auto& wanted) {
    return std::ranges::all_of(wanted, [&](const content::Stimulus& least) {
      return state.mind_of(holder).sentiment(toward.object, least.emotion) >= least.amount;
    });
  };
  const mind::ConstMind mind = state.mind_of(them);
  return when.their_moods.contains(mind.mood_space()) &&
         (!when.they_feel || mind.feels(*when.they_feel)) && attached(you, them, when.sentiments) &&
         attached(them, you, when.their_sentiments);
}

void begin(State& state, Being& avatar, const Quest& quest) {
  Progress& progress = avatar.avatar()->progress;
  if (progress_in(progress, quest.id)) return;
  progress.quests.push_back({quest.id, quest.steps.front().id});
  state.keep(avatar);
  state.emit_to({avatar.id()}, rules::QuestAdvanced{avatar.who, quest.id, quest.steps.front().id});
}

/// Null once the quest is done, or if the content no longer has the step.
const Step* current_step(const State& state, const rules::QuestProgress& progress) {
  const Quest* quest = state.content.quests.find(progress.quest);
  if (!quest) return nullptr;
  const auto step = std::ranges::find(quest->steps, progress.step, &Step::id);
  return step == quest->steps.end() ? nullptr : &*step;
}

/// Takes the quest by its place, since a step's effects may begin another and so move the list.
void finish_step(State& state, Being& avatar, std::size_t place, const Step& step) {
  rules::QuestProgress& progress = avatar.avatar()->progress.quests[place];
  const std::vector<Step>& steps = state.content.quests.at(progress.quest).steps;
  progress.step = &step == &steps.back() ? "" : std::next(&step)->id;
  progress.count = 0;
  state.keep(avatar);
  state.emit_to({avatar.id()}, rules::QuestAdvanced{avatar.who, progress.quest, progress.step});
  apply(state, step.does, avatar, nullptr);
}

}  // namespace

bool holds(const State& state, const Condition& when, const Being& avatar, const Being* them) {
  const auto bears = [&](mind::Emotion emotion) {
    return find_enchantment(*avatar.avatar(), state.content.network[emotion].id) != nullptr;
  };
  return when.moods.contains(state.mind_of(avatar).mood_space()) &&
         (!when.bears || bears(*when.bears)) && (!when.bears_no || !bears(*when.bears_no)) &&
         holds_of_progress(when, avatar.avatar()->progress) &&
         (!them || holds_of_them(state, when, avatar, *them));
}

void apply(State& state, const content::Effects& does, Being& avatar, Being* them, float scale) {
  const Who by = them ? them->who : Who{};
  const std::string_view through = them ? by_conversation : by_story;
  if (does.enchant) enchant(state, avatar, by, *does.enchant, state.tuning.enchantment_strength);
  influence(state, avatar, by, {through, does.on_you, scale});
  if (them) influence(state, *them, avatar.who, {through, does.on_them, scale});
  for (const std::string& mark : does.mark) {
    if (contains(avatar.avatar()->progress.marks, mark)) continue;
    avatar.avatar()->progress.marks.push_back(mark);
    state.keep(avatar);
  }
  if (!does.begin.empty()) begin(state, avatar, state.content.quests.at(does.begin));
  reward(state, avatar, does.experience);
}

void note_deed(State& state, Being& doer, content::Deed deed, std::string_view what,
               const Being* whom) {
  if (!doer.avatar()) return;
  std::vector<rules::QuestProgress>& quests = doer.avatar()->progress.quests;
  const std::string inhabitant = whom && whom->npc() ? whom->npc()->inhabitant : "";
  for (std::size_t place = 0, count = quests.size(); place < count; ++place) {
    const Step* step = current_step(state, quests[place]);
    const bool counts =
        step && step->deed == deed && (step->what.empty() || contains(step->what, what)) &&
        (step->whom.empty() || step->whom == inhabitant) && holds(state, step->when, doer, whom);
    if (counts && ++quests[place].count >= step->count) finish_step(state, doer, place, *step);
  }
}

void pursue_quests(State& state, Being& avatar) {
  for (const Quest& quest : state.content.quests) {
    if (quest.begins && holds(state, *quest.begins, avatar, nullptr)) begin(state, avatar, quest);
  }
  const std::vector<rules::QuestProgress>& quests = avatar.avatar()->progress.quests;
  for (std::size_t place = 0; place < quests.size(); ++place) {
    const Step* step = current_step(state, quests[place]);
    if (step && !step->deed && holds(state, step->when, avatar, nullptr)) {
      finish_step(state, avatar, place, *step);
    }
  }
}

}  // namespace pataphysic::world

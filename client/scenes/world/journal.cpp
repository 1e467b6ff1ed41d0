#include "pataphysic/scenes/world/journal.hpp"

#include <algorithm>
#include <vector>

namespace pataphysic::scenes {
namespace {

void draw_quest(const Hud& hud, const rules::QuestProgress& progress) {
  const content::Quest* quest = hud.content.quests.find(progress.quest);
  if (!quest) return;
  ui::rule();
  const content::Step* step = step_of(progress, hud.content);
  if (!step) {
    ui::ends(quest->name, {ui::colour::muted, ui::Face::heading}, hud.words("quests.done"),
             {ui::colour::resistance, ui::Face::small});
    ui::paragraph(quest->summary, ui::pen::note);
    return;
  }
  ui::ends(quest->name, ui::pen::heading,
           hud.words("quests.step", {{"step", std::to_string(step - quest->steps.data() + 1)},
                                     {"steps", std::to_string(quest->steps.size())}}),
           ui::pen::note);
  ui::paragraph(quest->summary, ui::pen::quiet);
  ui::paragraph("→ " + step->says + "  " + tally(progress, *step));
}

}  // namespace

const content::Step* step_of(const rules::QuestProgress& progress,
                             const content::Content& content) {
  const content::Quest* quest = content.quests.find(progress.quest);
  if (!quest) return nullptr;
  const auto step = std::ranges::find(quest->steps, progress.step, &content::Step::id);
  return step == quest->steps.end() ? nullptr : &*step;
}

std::string tally(const rules::QuestProgress& progress, const content::Step& step) {
  return step.count > 1 ? std::to_string(progress.count) + " / " + std::to_string(step.count) : "";
}

void draw_quest_log(const Hud& hud) {
  const SideWindow window(hud, "quest log", hud.words("quests.title"));
  const ui::Region region("quests", {});
  std::vector<rules::QuestProgress> quests = hud.player.own().quests;
  std::ranges::reverse(quests);
  std::ranges::stable_partition(quests, [](const auto& quest) { return !quest.step.empty(); });
  for (const rules::QuestProgress& progress : quests) draw_quest(hud, progress);
  if (quests.empty()) ui::paragraph(hud.words("quests.none"), ui::pen::quiet);
}

void DiaryWindow::draw(const Hud& hud) {
  const content::Diary& diary = hud.content.diary;
  const SideWindow window(hud, "diary", diary.title);
  draw_index(hud);
  ui::rule();
  const content::DiaryPage* page = diary.pages.find(page_);
  ui::paragraph(page ? page->title : hud.words("diary.opening"), ui::pen::heading);
  // Each page keeps its own place.
  const ui::Region region(("page " + page_).c_str(), {});
  ui::paragraph(page ? page->text : diary.opening, {ui::colour::paper, ui::Face::heading});
}

void DiaryWindow::draw_index(const Hud& hud) {
  const ImVec2 size{28, 26};
  const auto tone = [&](const std::string& page) {
    return page == page_ ? ui::Tone::primary : ui::Tone::plain;
  };
  if (ui::button("opening", hud.words("diary.opening"), {76, size.y}, tone(""))) page_.clear();
  std::size_t number = 0;
  std::size_t missing = 0;
  for (const content::DiaryPage& page : hud.content.diary.pages) {
    const ui::Scope scope(++number);
    const bool found = std::ranges::count(hud.player.own().pages, page.id) > 0;
    if (!found) ++missing;
    ImGui::SameLine(0, 4);
    if (ui::room() < size.x) ImGui::NewLine();
    if (ui::button("page", std::to_string(number), size,
                   found ? tone(page.id) : ui::Tone::disabled)) {
      page_ = page.id;
    }
  }
  ui::paragraph(hud.words(missing > 0 ? "diary.missing" : "diary.whole",
                          {{"missing", std::to_string(missing)}, {"all", std::to_string(number)}}),
                ui::pen::note);
}

}  // namespace pataphysic::scenes

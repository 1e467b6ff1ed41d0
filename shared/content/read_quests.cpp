#include <algorithm>
#include <array>

#include "pataphysic/content/reading.hpp"

namespace pataphysic::content {
namespace {

std::optional<Deed> read_deed(const Table& table) {
  constexpr std::array<std::string_view, 6> names{"talk", "examine",  "act",
                                                  "cast", "manifest", "vanquish"};
  if (!table.has("deed")) return std::nullopt;
  const std::string name = table.text("deed");
  const auto* const found = std::ranges::find(names, name);
  if (found != names.end()) return static_cast<Deed>(found - names.begin());
  table.complain("deed", "there is no deed '" + name + "'");
  return std::nullopt;
}

bool can_be_done(const Content& content, const Step& step, const std::string& what) {
  const Inhabitant* npc = content.inhabitants.find(step.whom);
  const Thing* thing = content.find_thing(step.whom);
  switch (*step.deed) {
    case Deed::talk: return npc && npc->dialogue.find(what);
    case Deed::examine: return thing && thing->findings.find(what);
    case Deed::act: return content.actions.find(what);
    case Deed::cast: return content.spells.find(what);
    case Deed::manifest:
    case Deed::vanquish: return content.network.find_emotion(what).has_value();
  }
  return false;
}

Step read_step(Reading& reading, const Table& table) {
  const Content& content = reading.content;
  Step step{.id = table.id("id"),
            .says = table.text("says"),
            .deed = read_deed(table),
            .what = table.texts("what"),
            .whom = table.text("whom", ""),
            .count = table.integer("count", {1, 1000}, 1),
            .when = read_condition(reading, table, "when"),
            .does = read_effects(reading, table.table("does"), {})};
  reading.expect(table, "whom", "there is nobody and nothing called '" + step.whom + "'",
                 [&content, id = step.whom] {
                   return id.empty() || content.inhabitants.find(id) || content.find_thing(id) ||
                          content.staged.find(id);
                 });
  for (const std::string& what : step.what) {
    reading.expect(
        table, "what", "this deed cannot be done with '" + what + "'",
        [&content, step, what] { return step.deed && can_be_done(content, step, what); });
  }
  return step;
}

Quest read_quest(Reading& reading, const Table& table) {
  Quest quest{table.id("id"), table.text("name"), table.text("summary")};
  if (table.has("begins")) quest.begins = read_condition(reading, table, "begins");
  reading.expect(table, "id", "nothing begins the quest '" + quest.id + "'",
                 [&reading, id = quest.id, by_itself = quest.begins.has_value()] {
                   return by_itself || reading.quests_begun.contains(id);
                 });
  for (const Table& entry : table.tables("step")) {
    Step step = read_step(reading, entry);
    if (std::ranges::count(quest.steps, step.id, &Step::id) > 0) {
      entry.complain("id", "'" + step.id + "' is defined twice");
    }
    quest.steps.push_back(std::move(step));
  }
  if (quest.steps.empty()) table.complain("id", "a quest needs at least one step");
  return quest;
}

}  // namespace

void read_quests(Reading& reading) {
  reading.file("quests.toml", [&](const Table& top) {
    for (const Table& table : top.tables("quest")) {
      reading.define(table, reading.content.quests, read_quest(reading, table));
    }
  });
}

void read_diary(Reading& reading) {
  reading.file("diary.toml", [&](const Table& top) {
    Diary& diary = reading.content.diary;
    diary.title = top.text("title");
    diary.opening = top.text("opening");
    for (const Table& table : top.tables("page")) {
      const std::string id = table.id("id");
      reading.expect(table, "id", "nothing gives the page '" + id + "'",
                     [&reading, id] { return reading.pages_given.contains(id); });
      reading.define(table, diary.pages, {id, table.text("title"), table.text("text")});
    }
  });
}

}  // namespace pataphysic::content

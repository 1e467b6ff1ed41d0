#include <algorithm>
#include <array>

#include "pataphysic/content/reading.hpp"

namespace pataphysic::content {
namespace {

std::vector<std::string> read_marks(Reading& reading, const Table& table, std::string_view key) {
  std::vector<std::string> marks = table.texts(key);
  for (const std::string& mark : marks) {
    reading.expect(table, key, "nothing gives the mark '" + mark + "'",
                   [&reading, mark] { return reading.marks_given.contains(mark); });
  }
  return marks;
}

std::vector<std::string> read_quest_ids(Reading& reading, const Table& table,
                                        std::string_view key) {
  std::vector<std::string> ids = table.texts(key);
  for (const std::string& id : ids) reading.refer(table, key, id, reading.content.quests, "quest");
  return ids;
}

bool step_exists(const Content& content, std::string_view path) {
  const std::size_t dot = path.find('.');
  const Quest* quest = content.quests.find(path.substr(0, dot));
  return quest && dot != std::string_view::npos &&
         std::ranges::count(quest->steps, path.substr(dot + 1), &Step::id) > 0;
}

bool overlap(const std::vector<std::string>& a, const std::vector<std::string>& b) {
  return std::ranges::find_first_of(a, b) != a.end();
}

Condition read_condition(Reading& reading, const Table& parent, std::string_view key) {
  const Table table = parent.table(key);
  Condition when{.moods = Reading::moods(table, "moods"),
                 .their_moods = Reading::moods(table, "their_moods"),
                 .they_feel = reading.emotion(table, "they_feel"),
                 .sentiments = reading.stimuli(table, "sentiments"),
                 .their_sentiments = reading.stimuli(table, "their_sentiments"),
                 .bears = reading.emotion(table, "bears"),
                 .bears_no = reading.emotion(table, "bears_no"),
                 .marks = read_marks(reading, table, "marks"),
                 .no_marks = read_marks(reading, table, "no_marks"),
                 .done = read_quest_ids(reading, table, "done"),
                 .not_begun = read_quest_ids(reading, table, "not_begun"),
                 .at_step = table.text("at_step", "")};
  if (!when.at_step.empty()) {
    reading.expect(table, "at_step", "there is no step '" + when.at_step + "'",
                   [&reading, path = when.at_step] { return step_exists(reading.content, path); });
  }
  if (overlap(when.marks, when.no_marks) || overlap(when.done, when.not_begun) ||
      (when.bears && when.bears == when.bears_no)) {
    parent.complain(key, "this condition contradicts itself, so it can never hold");
  }
  return when;
}

std::optional<Bestowal> read_bestowal(const Reading& reading, const Table& table) {
  const auto emotion = reading.emotion(table, "emotion");
  if (!emotion) return std::nullopt;
  if (reading.content.network[*emotion].valence == mind::Valence::neutral) {
    table.complain("emotion", "a neutral emotion makes neither a curse nor a blessing");
  }
  return Bestowal{*emotion, table.real("power", {0.01, 100}, 1)};
}

Effects read_effects(Reading& reading, const Table& table) {
  Effects does{.on_you = reading.stimuli(table, "on_you"),
               .on_them = reading.stimuli(table, "on_them"),
               .enchant = read_bestowal(reading, table.table("enchant")),
               .mark = table.texts("mark"),
               .begin = reading.refer(table, "begin", table.text("begin", ""),
                                      reading.content.quests, "quest"),
               .experience = table.integer("experience", sizes, 0)};
  reading.marks_given.insert(does.mark.begin(), does.mark.end());
  return does;
}

DialogueNode read_node(Reading& reading, const Table& table) {
  DialogueNode node{.id = table.id("id"),
                    .says = table.text("says"),
                    .opens = table.flag("opens"),
                    .calls = table.flag("calls"),
                    .when = read_condition(reading, table, "when"),
                    .does = read_effects(reading, table.table("does"))};
  for (const Table& choice : table.tables("choices")) {
    node.choices.push_back(
        {choice.text("says"), read_condition(reading, choice, "when"), choice.text("next", "")});
  }
  return node;
}

void reach(const Catalogue<DialogueNode>& dialogue, const std::string& id,
           std::set<std::string>& reached) {
  const DialogueNode* node = dialogue.find(id);
  if (!node || !reached.insert(id).second) return;
  for (const Choice& choice : node->choices) reach(dialogue, choice.next, reached);
}

void check_paths(const Catalogue<DialogueNode>& dialogue, const std::vector<Table>& tables) {
  std::set<std::string> reached;
  for (const Table& table : tables) {
    if (!table.flag("opens")) continue;
    reach(dialogue, table.text("id", ""), reached);
    if (!table.has("when")) break;  // It always opens, so no later node ever does.
  }
  for (const Table& table : tables) {
    if (const std::string id = table.text("id", ""); !reached.contains(id)) {
      table.complain("id", "no conversation can reach '" + id + "'");
    }
    for (const Table& choice : table.tables("choices")) {
      if (const std::string next = choice.text("next", ""); !next.empty() && !dialogue.find(next)) {
        choice.complain("next", "there is no node '" + next + "'");
      }
    }
  }
}

std::optional<Deed> read_deed(const Table& table) {
  constexpr std::array<std::string_view, 5> names{"talk", "act", "cast", "manifest", "vanquish"};
  if (!table.has("deed")) return std::nullopt;
  const std::string name = table.text("deed");
  const auto* const found = std::ranges::find(names, name);
  if (found != names.end()) return static_cast<Deed>(found - names.begin());
  table.complain("deed", "there is no deed '" + name + "'");
  return std::nullopt;
}

bool can_be_done(const Content& content, const Step& step, const std::string& what) {
  const Inhabitant* npc = content.inhabitants.find(step.whom);
  switch (*step.deed) {
    case Deed::talk: return npc && npc->dialogue.find(what);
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
            .whom = reading.refer(table, "whom", table.text("whom", ""), content.inhabitants,
                                  "inhabitant"),
            .count = table.integer("count", {1, 1000}, 1),
            .when = read_condition(reading, table, "when"),
            .does = read_effects(reading, table.table("does"))};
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

Catalogue<DialogueNode> read_dialogue(Reading& reading, const Table& inhabitant) {
  Catalogue<DialogueNode> dialogue;
  const std::vector<Table> tables = inhabitant.tables("node");
  for (const Table& table : tables) reading.define(table, dialogue, read_node(reading, table));
  check_paths(dialogue, tables);
  return dialogue;
}

void read_quests(Reading& reading) {
  reading.file("quests.toml", [&](const Table& top) {
    for (const Table& table : top.tables("quest")) {
      reading.define(table, reading.content.quests, read_quest(reading, table));
    }
  });
}

}  // namespace pataphysic::content

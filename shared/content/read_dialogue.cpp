#include <algorithm>

#include "pataphysic/content/reading.hpp"

namespace pataphysic::content {
namespace {

DialogueNode read_node(Reading& reading, const Table& table, const std::string& location) {
  DialogueNode node{.id = table.id("id"),
                    .says = table.text("says"),
                    .opens = table.flag("opens"),
                    .calls = table.flag("calls"),
                    .when = read_condition(reading, table, "when"),
                    .does = read_effects(reading, table.table("does"), location)};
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

}  // namespace

Catalogue<DialogueNode> read_dialogue(Reading& reading, const Table& inhabitant,
                                      const std::string& location) {
  Catalogue<DialogueNode> dialogue;
  const std::vector<Table> tables = inhabitant.tables("node");
  for (const Table& table : tables) {
    reading.define(table, dialogue, read_node(reading, table, location));
  }
  check_paths(dialogue, tables);
  return dialogue;
}

Catalogue<DialogueNode> read_findings(Reading& reading, const Table& thing,
                                      const std::string& location) {
  Catalogue<DialogueNode> findings;
  bool settled = false;
  for (const Table& table : thing.tables("finding")) {
    DialogueNode finding = read_node(reading, table, location);
    if (!finding.choices.empty()) table.complain("choices", "a thing offers no choices");
    if (settled) table.complain("id", "a finding before '" + finding.id + "' always holds");
    settled = settled || !table.has("when");
    reading.define(table, findings, std::move(finding));
  }
  if (!settled) thing.complain("id", "a thing's last finding must have no condition");
  return findings;
}

}  // namespace pataphysic::content

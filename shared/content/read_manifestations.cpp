#include <algorithm>

#include "pataphysic/content/reading.hpp"

namespace pataphysic::content {
namespace {

ManifestationDefaults read_defaults(Reading& reading, const Table& table) {
  const auto emotion = reading.emotion(table, "id");
  const AffectiveAction* action = reading.content.actions.find(table.text("action", ""));
  if (emotion && action && !action->kindly &&
      reading.content.network[*emotion].valence == mind::Valence::positive) {
    table.complain("action", "a blessing's action must be kindly");
  }
  return {.id = table.id("id"),
          .action =
              reading.refer(table, "action", table.id("action"), reading.content.actions, "action"),
          .description = table.text("description"),
          .lines = table.texts("lines"),
          .single = table.text("single", "")};
}

Phase read_phase(const Content& content, const Table& table) {
  Phase phase{Reading::moods(table, "moods"), table.flag("by_aid"), table.text("hint"),
              table.text("says")};
  const auto touches_it = [&](const Spell& spell) {
    return !(spell.moods & phase.moods).empty() &&
           (phase.by_aid ? spell.resistance > 0 : spell.resistance < 0);
  };
  if (std::ranges::none_of(content.spells, touches_it)) {
    table.complain("moods", "no spell of these moods can touch it, so it can never be beaten");
  }
  return phase;
}

Staged read_staged(Reading& reading, const Table& table) {
  Staged staged{.id = table.id("id"),
                .name = table.text("name"),
                .description = table.text("description"),
                .emotion = reading.needed_emotion(table, "emotion"),
                .power = table.real("power", {0.01, 100}),
                .location = table.id("location"),
                .post = table.id("post"),
                .lines = table.texts("lines")};
  refer_to_spot(reading, table, "post", staged.location, "post", staged.post);
  reading.expect(table, "id", "nothing stages '" + staged.id + "'",
                 [&reading, id = staged.id] { return reading.brought_on.contains(id); });
  for (const Table& phase : table.tables("phase")) {
    staged.phases.push_back(read_phase(reading.content, phase));
  }
  return staged;
}

}  // namespace

void read_manifestations(Reading& reading) {
  Content& content = reading.content;
  reading.file("manifestations.toml", [&](const Table& top) {
    for (const Table& table : top.tables("manifestation")) {
      reading.define(table, content.manifestations, read_defaults(reading, table));
    }
  });
  reading.file("staged.toml", [&](const Table& top) {
    for (const Table& table : top.tables("staged")) {
      reading.define(table, content.staged, read_staged(reading, table));
    }
  });
}

}  // namespace pataphysic::content

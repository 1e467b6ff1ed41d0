#include <algorithm>

#include "pataphysic/content/reading.hpp"

namespace pataphysic::content {
namespace {

void read_standings(const Table& top, std::vector<Standing>& standings) {
  for (const Table& table : top.tables("standings")) {
    Standing standing{table.id("id"), table.text("name"), table.real("eva", {-1, 1}),
                      table.real("erisa", {-1, 1})};
    if (!standings.empty() &&
        (standing.eva <= standings.back().eva || standing.erisa <= standings.back().erisa)) {
      table.complain("id", "each standing must begin above the one before it");
    }
    if (std::ranges::count(standings, standing.id, &Standing::id) > 0)
      table.complain("id", "'" + standing.id + "' is defined twice");
    standings.push_back(std::move(standing));
  }
  if (standings.empty()) top.complain("standings", "there must be at least one standing");
}

Joining read_joining(const Reading& reading, const Table& top) {
  constexpr mind::Range seconds{1, durations.most};
  Joining joining{.show_standing = top.flag("show_standing"),
                  .face_from = top.real("face_from", {0, 100}),
                  .smile = reading.emotions(top, "smile"),
                  .action = top.real("action", shares),
                  .victory = top.real("victory", shares),
                  .together_s = top.integer("together_s", seconds),
                  .episode_gap_s = top.integer("episode_gap_s", seconds),
                  .sway_share = top.real("sway_share", shares),
                  .swayed_from = top.real("swayed_from", shares),
                  .thing_reach = top.real("thing_reach", distances),
                  .notice_reach = top.real("notice_reach", distances),
                  .avoid_reach = top.real("avoid_reach", distances)};
  read_standings(top, joining.standings);
  const Table stirs = top.table("stirs");
  for (const std::string& emotion : stirs.keys()) {
    characters::standard_emotion(stirs, emotion, emotion, reading.content.models.space);
    joining.stirs[emotion] = reading.stimuli(stirs, emotion);
  }
  return joining;
}

Item read_item(const Reading& reading, const Table& table) {
  Item item{.id = table.id("id"),
            .name = table.text("name"),
            .description = table.text("description"),
            .most = table.integer("most", {1, 99}, 3),
            .takes = read_influences(reading, table, "takes"),
            .used = table.has("used") ? read_says(table, "used") : "",
            .on_you = reading.stimuli(table, "on_you")};
  const Content& content = reading.content;
  // A mind gives each as a cause by its id alone.
  if (content.actions.find(item.id) || content.spells.find(item.id))
    table.complain("id", "an action or a spell is called '" + item.id + "'");
  if (item.used.empty() && !item.on_you.empty())
    table.complain("on_you", "only an item with 'used' can be used");
  return item;
}

}  // namespace

std::vector<std::string> read_influences(const Reading& reading, const Table& table,
                                         std::string_view key) {
  std::vector<std::string> ids = table.texts(key);
  for (const std::string& id : ids) {
    if (!reading.content.models.soul.find(id))
      table.complain(key, "there is no influence '" + id + "'");
  }
  return ids;
}

std::vector<characters::Exposure> read_sways(const Reading& reading, const Table& table) {
  const Table levels = table.table("sways");
  std::vector<characters::Exposure> sways;
  for (const std::string& id : levels.keys()) {
    const characters::Influence* influence = reading.content.models.soul.find(id);
    if (!influence || influence->curve != characters::Curve::place)
      levels.complain(id, "there is no influence of a place called '" + id + "'");
    sways.push_back({id, levels.real(id, shares)});
  }
  return sways;
}

void read_models(Reading& reading) {
  Content& content = reading.content;
  characters::Tables& tables = content.models;
  reading.file("models/space.toml",
               [&](const Table& top) { tables.space = characters::read_space(top); });
  reading.file("models/ochs.toml",
               [&](const Table& top) { tables.ochs = characters::read_ochs(top); });
  reading.file("models/soul.toml",
               [&](const Table& top) { tables.soul = read_soul(top, tables.space); });
  reading.file("models/eva.toml",
               [&](const Table& top) { tables.eva = read_eva(top, tables.space); });
  reading.file("models/erisa.toml",
               [&](const Table& top) { tables.erisa = characters::read_erisa(top); });
  reading.file("models/joining.toml",
               [&](const Table& top) { content.joining = read_joining(reading, top); });
  reading.file("items.toml", [&](const Table& top) {
    for (const Table& table : top.tables("item"))
      reading.define(table, content.items, read_item(reading, table));
  });
}

}  // namespace pataphysic::content

#include "pataphysic/content/reading.hpp"

namespace pataphysic::content {
namespace {

constexpr mind::Range pool_changes{-1e6, 1e6};

/// `defaults` holds what an ability does not say itself.
float setting(const Table& table, const Table& defaults, std::string_view key, mind::Range range) {
  return table.real(key, range, defaults.real(key, range));
}

Ability read_ability(const Table& table, const Table& defaults) {
  return {.id = table.id("id"),
          .name = table.text("name"),
          .doing = table.text("doing"),
          .description = table.text("description"),
          .moods = Reading::moods(table, "moods"),
          .reach = setting(table, defaults, "reach", {0.5, 100}),
          .cooldown_s = setting(table, defaults, "cooldown_s", durations)};
}

AffectiveAction read_action(const Reading& reading, const Table& table, const Table& defaults) {
  AffectiveAction action{read_ability(table, defaults)};
  action.told = table.text("told");
  action.kindly = table.flag("kindly");
  action.needs = reading.emotion(table, "needs");
  action.target_moods = Reading::moods(table, "target_moods");
  action.on_target = reading.stimuli(table, "on_target");
  action.on_actor = reading.stimuli(table, "on_actor");
  action.fade = setting(table, defaults, "fade", {0.01, 1});
  action.revives = table.flag("revives");
  return action;
}

Spell read_pool_spell(const Table& table, const Table& defaults) {
  Spell spell{read_ability(table, defaults)};
  spell.cost = table.real("cost", {0.01, 1e6});
  spell.resistance = table.real("resistance", pool_changes, 0);
  spell.energy = table.real("energy", pool_changes, 0);
  spell.steals = table.real("steals", shares, 0);
  spell.shield = table.real("shield", sizes, 0);
  spell.taunts = table.flag("taunts");
  spell.whole_party = table.flag("whole_party");
  spell.benevolent = spell.resistance >= 0 && spell.energy >= 0 && !spell.taunts;
  return spell;
}

Aptitude read_aptitude(const mind::Network& network, const Table& table) {
  if (table.has("high") == table.has("low")) {
    table.complain("id", "an emotion spell names one trait, as either 'high' or 'low'");
  }
  const std::string_view end = table.has("high") ? "high" : "low";
  const std::string id = table.text(end, "");
  const auto trait = network.find_trait(id);
  if (!trait && table.has(end)) table.complain(end, "there is no trait '" + id + "'");
  return {trait.value_or(mind::Trait{}), end == "high"};
}

Spell read_emotion_spell(const Reading& reading, const Table& table, const Table& defaults) {
  Spell spell{read_ability(table, defaults)};
  spell.cost = setting(table, defaults, "cost", {0.01, 1e6});
  spell.aptitude = read_aptitude(reading.content.network, table);
  if (table.has("raises") == table.has("lowers")) {
    table.complain("id", "an emotion spell names one emotion, as either 'raises' or 'lowers'");
  }
  const bool raises = table.has("raises");
  const float amount = setting(table, defaults, "amount", {0.1, 100});
  if (const auto emotion = reading.emotion(table, raises ? "raises" : "lowers")) {
    spell.stimulus = {*emotion, raises ? amount : -amount};
    const bool positive = reading.content.network[*emotion].valence == mind::Valence::positive;
    spell.benevolent = raises == positive;
  }
  return spell;
}

void define_spell(Reading& reading, const Table& table, Spell spell) {
  Content& content = reading.content;
  if (content.actions.find(spell.id)) table.complain("id", "'" + spell.id + "' is an action's id");
  const float pool = content.tuning.pools.energy.at(content.tuning.last_level());
  if (pool > 0 && spell.cost > pool && !spell.is_drain()) {
    table.complain("cost", "no avatar's pool of energy is ever this large");
  }
  reading.define(table, content.spells, std::move(spell));
}

}  // namespace

void read_abilities(Reading& reading) {
  Content& content = reading.content;
  reading.file("actions.toml", [&](const Table& top) {
    for (const Table& table : top.tables("action")) {
      reading.define(table, content.actions, read_action(reading, table, top.table("defaults")));
    }
  });
  reading.file("pool-spells.toml", [&](const Table& top) {
    for (const Table& table : top.tables("spell")) {
      define_spell(reading, table, read_pool_spell(table, top.table("defaults")));
    }
  });
  reading.file("emotion-spells.toml", [&](const Table& top) {
    for (const Table& table : top.tables("spell")) {
      define_spell(reading, table, read_emotion_spell(reading, table, top.table("defaults")));
    }
  });
}

}  // namespace pataphysic::content

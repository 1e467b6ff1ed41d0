#include "pataphysic/content/reading.hpp"

namespace pataphysic::content {
namespace {

constexpr mind::Range speeds{0.1, 20};
constexpr mind::Range periods{0.05, 86400};

Growth read_growth(const Table& table, std::string_view key) {
  const Table growth = table.table(key);
  return {growth.real("first", {0.01, 1e6}), growth.real("per_level", sizes)};
}

PlaceName read_place(Reading& reading, const Table& table) {
  PlaceName place{table.id("location"), table.id("arrival")};
  refer_to_spot(reading, table, "arrival", place.location, "arrival", place.arrival);
  return place;
}

BodyTuning read_body(const Table& table) {
  return {.walk_speed = table.real("walk_speed", speeds),
          .stroll_speed = table.real("stroll_speed", speeds),
          .hearing = table.real("hearing", distances),
          .talk_reach = table.real("talk_reach", distances),
          .approach = table.real("approach", {0.5, 100}),
          .approach_patience_s = table.real("approach_patience_s", periods)};
}

PoolTuning read_pools(const Table& table) {
  return {.energy = read_growth(table, "energy"),
          .resistance = read_growth(table, "resistance"),
          .spell_power = read_growth(table, "spell_power"),
          .resistance_per_s = table.real("resistance_per_s", sizes),
          .energy_per_s = table.real("energy_per_s", sizes),
          .energy_trickle_per_s = table.real("energy_trickle_per_s", sizes),
          .empty_drain_share = table.real("empty_drain_share", shares),
          .shield_fade_per_s = table.real("shield_fade_per_s", sizes),
          .breakdown_s = table.real("breakdown_s", periods),
          .recovery_share = table.real("recovery_share", {0.01, 1})};
}

ManifestationTuning read_manifestations(Reading& reading, const Table& table) {
  ManifestationTuning tuning{.sentiment = table.real("sentiment", {0, mind::sentiment_most}),
                             .crowd_share = table.real("crowd_share", shares),
                             .emotion = table.real("emotion", {1, mind::emotion_most}),
                             .resistance = read_growth(table, "resistance"),
                             .energy = read_growth(table, "energy"),
                             .guard = read_growth(table, "guard"),
                             .spell_power = table.real("spell_power", {0, 100}),
                             .fervour_per_s = table.real("fervour_per_s", shares),
                             .fervour_most = table.real("fervour_most", {1, 100}),
                             .steal_share = table.real("steal_share", shares),
                             .spread_per_s = table.real("spread_per_s", {0, 100}),
                             .spread_reach = table.real("spread_reach", {0.1, 100}),
                             .exclaim_every_s = table.real("exclaim_every_s", periods),
                             .pace_s = table.real("pace_s", periods),
                             .blessing_pace_s = table.real("blessing_pace_s", periods),
                             .roam = table.real("roam", distances),
                             .chase_speed = table.real("chase_speed", speeds),
                             .chase_to = table.real("chase_to", distances),
                             .leash = table.real("leash", distances),
                             .reach = table.real("reach", distances),
                             .forget_s = table.real("forget_s", periods),
                             .aid_threat = table.real("aid_threat", sizes),
                             .emotion_threat = table.real("emotion_threat", sizes),
                             .taunt_lead = table.real("taunt_lead", sizes),
                             .drains = table.texts("drains"),
                             .experience = read_growth(table, "experience"),
                             .fade_s = table.real("fade_s", periods),
                             .notice = table.real("notice", distances)};
  for (const std::string& id : tuning.drains) {
    reading.refer(table, "drains", id, reading.content.spells, "spell");
  }
  return tuning;
}

OutbreakTuning read_outbreaks(const Table& table) {
  return {.threshold = table.real("threshold", {1, mind::emotion_most}),
          .takes = table.real("takes", {0, mind::emotion_most}),
          .power = table.real("power", {0.01, 100}),
          .rest_s = table.real("rest_s", durations),
          .most_in_a_zone = table.integer("most_in_a_zone", {0, 1000})};
}

CompanyTuning read_company(const Table& table) {
  return {.party_most = table.integer("party_most", {2, 100}),
          .companions_most = table.integer("companions_most", {0, 20}),
          .follow = table.real("follow", {0.5, 100}),
          .mingle_every_s = table.real("mingle_every_s", {1, 86400}),
          .mingle_reach = table.real("mingle_reach", distances)};
}

TacticsTuning read_tactics(const Table& table) {
  const auto worth = [&](std::string_view key) { return table.real(key, sizes); };
  return {worth("mood"),    worth("aid"),  worth("energy"), worth("emotion"), worth("taunt"),
          worth("revival"), worth("cost"), worth("walk"),   worth("least")};
}

void read_role(Reading& reading, const Table& table) {
  constexpr mind::Range moods{-mind::mood_most, mind::mood_most};
  reading.define(table, reading.content.roles,
                 {table.id("id"),
                  table.text("name"),
                  table.text("description"),
                  reading.needed_emotion(table, "through"),
                  {table.real("inner", moods, 0), table.real("outer", moods, 0)},
                  reading.traits(table, "typical")});
}

std::vector<int> read_levels(const Table& top) {
  std::vector<int> thresholds;
  for (const Table& level : top.tables("levels")) {
    const double least = thresholds.empty() ? 1 : thresholds.back() + 1;
    thresholds.push_back(level.integer("experience", {least, 1e9}));
  }
  return thresholds;
}

}  // namespace

void read_tuning(Reading& reading) {
  reading.file("rules.toml", [&](const Table& top) {
    const Table actions = top.table("actions");
    reading.content.tuning = {
        .start = read_place(reading, top.table("start")),
        .recovery = read_place(reading, top.table("recovery")),
        .body = read_body(top.table("body")),
        .pools = read_pools(top.table("pools")),
        .actions = {.repeat_share = actions.real("repeat_share", {0.01, 1}),
                    .habit_half_life_s = actions.real("habit_half_life_s", periods),
                    .on_manifestations = actions.real("on_manifestations", shares)},
        .enchantment_strength = top.real("enchantment_strength", {0.1, mind::sentiment_most}),
        .manifestations = read_manifestations(reading, top.table("manifestations")),
        .outbreaks = read_outbreaks(top.table("outbreaks")),
        .company = read_company(top.table("company")),
        .experience_for_level = read_levels(top)};
  });
  reading.file("roles.toml", [&](const Table& top) {
    reading.content.tuning.tactics = read_tactics(top.table("worth"));
    for (const Table& table : top.tables("role")) read_role(reading, table);
    if (reading.content.roles.size() == 0) top.complain("role", "there must be at least one role");
  });
}

}  // namespace pataphysic::content

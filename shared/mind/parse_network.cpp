#include <stdexcept>
#include <utility>

#include "pataphysic/mind/network.hpp"

namespace pataphysic::mind {
namespace {

constexpr std::size_t most_nodes = 256;
constexpr Range half_lives{0.1, 1e9};

void read_factor(const Table& table, Network& network) {
  Factor factor{table.id("id"), table.text("name"), {}};
  for (const Table& facet : table.tables("facets")) {
    TraitNode node{facet.id("id"), facet.text("name")};
    if (network.find_trait(node.id)) facet.complain("id", "'" + node.id + "' is defined twice");
    factor.facets.push_back(
        {static_cast<Trait>(network.traits.size()), facet.number("weight", {0, 100}, 1)});
    network.traits.push_back(std::move(node));
  }
  network.factors.push_back(std::move(factor));
}

Valence read_valence(const Table& table) {
  const std::string word = table.text("valence");
  if (word == "positive") return Valence::positive;
  if (word == "negative") return Valence::negative;
  if (word != "neutral") table.complain("valence", "valence is positive, neutral or negative");
  return Valence::neutral;
}

Decay read_decay(const Table& table, Range norms) {
  return {table.real("norm", norms, 0), table.number("half_life_s", half_lives)};
}

void read_emotion(const Table& table, Network& network) {
  EmotionNode node{.id = table.id("id"),
                   .name = table.text("name"),
                   .valence = read_valence(table),
                   .mood_weights = {table.real("inner", {-10, 10}), table.real("outer", {-10, 10})},
                   .decay = read_decay(table, {0, emotion_most})};
  if (network.find_emotion(node.id)) table.complain("id", "'" + node.id + "' is defined twice");
  const Table weights = table.table("traits");
  for (const std::string& id : weights.keys()) {
    const double weight = weights.number(id, {0.1, 10});
    if (const auto trait = network.find_trait(id)) {
      node.traits.push_back({*trait, weight});
    } else {
      weights.complain(id, "there is no trait '" + id + "'");
    }
  }
  network.emotions.push_back(std::move(node));
}

void read_moods(const Table& table, Network& network) {
  network.inner = read_decay(table.table("inner"), {-mood_most, mood_most});
  network.outer = read_decay(table.table("outer"), {-mood_most, mood_most});
  network.near_border = table.real("near_border", {1, mood_most - 1});
  network.far_border = table.real("far_border", {network.near_border + 1, mood_most});
}

SentimentRules read_sentiments(const Table& table) {
  const Table earned = table.table("earned");
  return {.stimulus = table.real("stimulus", {0, 10}),
          .sight = table.real("sight", {1, 1000}),
          .self_closeness = table.real("self_closeness", {0, 1}),
          .nearest = table.integer("nearest", {1, 1000}),
          .earned_share = earned.real("share", {0, 1}),
          .earned_strength_most = earned.real("strength_most", {0, sentiment_most}),
          .earned_stimulus_most = earned.real("stimulus_most", {0, 100}),
          .earned_half_life_s = earned.number("half_life_s", half_lives),
          .kept = table.integer("kept", {1, 1000})};
}

}  // namespace

Network parse_network(std::string_view toml, std::string file, std::vector<Fault>& faults) {
  const Table top = Table::parse(toml, std::move(file), faults);
  Network network;
  network.active_from = top.real("active_from", {0.01, emotion_most});
  read_moods(top.table("mood"), network);
  network.sentiments = read_sentiments(top.table("sentiment"));
  for (const Table& factor : top.tables("factor")) read_factor(factor, network);
  for (const Table& emotion : top.tables("emotion")) read_emotion(emotion, network);
  if (network.emotions.empty() || network.emotions.size() > most_nodes ||
      network.traits.size() > most_nodes) {
    top.complain("emotion", "a network has 1 to 256 emotions and at most 256 traits");
  }
  top.complain_of_unread();
  return network;
}

Network parse_network(std::string_view toml, std::string file) {
  std::vector<Fault> faults;
  Network network = parse_network(toml, std::move(file), faults);
  if (faults.empty()) return network;
  std::string lines;
  for (const Fault& fault : faults) lines += (lines.empty() ? "" : "\n") + to_string(fault);
  throw std::runtime_error(lines);
}

}  // namespace pataphysic::mind

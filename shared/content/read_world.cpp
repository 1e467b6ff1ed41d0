#include <algorithm>

#include "pataphysic/content/reading.hpp"

namespace pataphysic::content {
namespace {

Location read_location(Reading& reading, const Table& table) {
  Location location{.id = table.id("id"),
                    .name = table.text("name"),
                    .description = table.text("description"),
                    .map_file = table.text("map")};
  if (!reading.content.files.contains(location.map_file)) {
    table.complain("map", "there is no file '" + location.map_file + "'");
    return location;
  }
  std::vector<map::Fault> faults;
  if (auto map = map::parse_map(location.map_file, reading.content.reader(), faults)) {
    location.map = std::move(*map);
  }
  for (map::Fault& fault : faults) {
    reading.faults.push_back({std::move(fault.file), fault.line, std::move(fault.cause)});
  }
  return location;
}

/// A factor sets its six facets, and a facet that is named after it then sets itself.
mind::Traits read_traits(const mind::Network& network, const Table& table) {
  mind::Traits traits = mind::middling_traits(network);
  for (const std::string& id : table.keys()) {
    const float value = table.real(id, {0, mind::trait_most});
    const auto factor = std::ranges::find(network.factors, id, &mind::Factor::id);
    if (factor != network.factors.end()) {
      for (const auto& facet : factor->facets) traits[index(facet.trait)] = value;
    } else if (const auto trait = network.find_trait(id)) {
      traits[index(*trait)] = value;
    } else {
      table.complain(id, "there is no trait or factor '" + id + "'");
    }
  }
  return traits;
}

mind::Sentiment read_sentiment(Reading& reading, const Table& table, const std::string& owner) {
  const Content& content = reading.content;
  const mind::Object toward = table.has("toward_kind")
                                  ? kind_object(table.id("toward_kind"))
                                  : inhabitant_object(table.text("toward", owner));
  reading.expect(table, "toward", "this sentiment is toward nobody and nothing that exists",
                 [&content, toward] { return content.names.contains(toward); });
  if (!table.has("emotion")) table.complain("emotion", "'emotion' is missing");
  return {.toward = toward,
          .emotion = reading.emotion(table, "emotion").value_or(mind::Emotion{}),
          .strength = table.number("strength", {0.1, mind::sentiment_most}),
          .tag = static_cast<std::uint64_t>(inhabitant_object(owner))};
}

Inhabitant read_inhabitant(Reading& reading, const Table& top) {
  Inhabitant npc{.id = top.id("id"),
                 .name = top.text("name"),
                 .description = top.text("description"),
                 .look = top.text("look", ""),
                 .location = top.id("location"),
                 .post = top.id("post"),
                 .wander = top.real("wander", distances, 0),
                 .traits = read_traits(reading.content.network, top.table("traits"))};
  refer_to_spot(reading, top, "post", npc.location, "post", npc.post);
  for (const Table& table : top.tables("sentiments")) {
    npc.sentiments.push_back(read_sentiment(reading, table, npc.id));
  }
  npc.dialogue = read_dialogue(reading, top);
  return npc;
}

}  // namespace

void refer_to_spot(Reading& reading, const Table& table, std::string_view key,
                   const std::string& location, const std::string& kind, const std::string& name) {
  const auto& locations = reading.content.locations;
  reading.refer(table, "location", location, locations, "location");
  reading.expect(table, key, "the map of '" + location + "' has no " + kind + " '" + name + "'",
                 [&locations, location, kind, name] {
                   // A location that is missing or has a faulty map is complained of elsewhere.
                   const Location* found = locations.find(location);
                   return !found || found->map.width == 0 || found->map.find_spot(kind, name);
                 });
}

void read_locations(Reading& reading) {
  reading.file("locations.toml", [&](const Table& top) {
    for (const Table& table : top.tables("location")) {
      reading.define(table, reading.content.locations, read_location(reading, table));
    }
  });
}

void read_inhabitants(Reading& reading) {
  for (const std::string& path : reading.files_in("inhabitants/")) {
    reading.file(path, [&](const Table& top) {
      reading.define(top, reading.content.inhabitants, read_inhabitant(reading, top));
    });
  }
}

}  // namespace pataphysic::content

#include "pataphysic/content/reading.hpp"

namespace pataphysic::content {
namespace {

Inhabitant read_inhabitant(Reading& reading, const Table& top) {
  Inhabitant npc{.id = top.id("id"),
                 .name = top.text("name"),
                 .description = top.text("description"),
                 .look = top.text("look", ""),
                 .kind = top.text("kind", ""),
                 .location = top.id("location"),
                 .post = top.id("post"),
                 .wander = top.real("wander", distances, 0),
                 .traits = reading.traits(top, "traits"),
                 .actions = top.texts("actions"),
                 .accosts_avatars = top.flag("accosts_avatars")};
  refer_to_spot(reading, top, "post", npc.location, "post", npc.post);
  for (const Table& table : top.tables("sentiments")) {
    npc.sentiments.push_back(read_sentiment(reading, table, inhabitant_object(npc.id)));
  }
  for (const std::string& action : npc.actions) {
    reading.refer(top, "actions", action, reading.content.actions, "action");
  }
  if (!npc.kind.empty() && !reading.content.words.has("kind." + npc.kind)) {
    top.complain("kind", "the words have no name for the kind '" + npc.kind + "'");
  }
  if (top.has("joins")) npc.joins = read_condition(reading, top, "joins");
  npc.dialogue = read_dialogue(reading, top, npc.location);
  return npc;
}

}  // namespace

void read_inhabitants(Reading& reading) {
  for (const std::string& path : reading.files_in("inhabitants/")) {
    reading.file(path, [&](const Table& top) {
      reading.define(top, reading.content.inhabitants, read_inhabitant(reading, top));
    });
  }
}

}  // namespace pataphysic::content

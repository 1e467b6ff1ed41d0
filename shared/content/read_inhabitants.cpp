#include <algorithm>

#include "pataphysic/content/reading.hpp"
#include "pataphysic/text/unicode.hpp"

namespace pataphysic::content {
namespace {

/// Nothing if look.toml cannot be read, which is then the only fault worth naming.
std::optional<Table> read_looks(Reading& reading) {
  const auto file = reading.content.files.find("look.toml");
  const std::size_t faults_before = reading.faults.size();
  if (file == reading.content.files.end()) {
    reading.faults.push_back({"look.toml", 0, "this file is missing"});
    return std::nullopt;
  }
  const Table looks =
      Table::parse(text::decode_file(file->second), file->first, reading.faults).table("looks");
  return reading.faults.size() == faults_before ? std::optional(looks) : std::nullopt;
}

/// The name reaches a program on every player's machine, so it can be neither a path nor an option.
bool is_voice_name(std::string_view name) {
  constexpr std::size_t longest = 32;
  const auto is_letter = [](char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); };
  return !name.empty() && name.size() <= longest && is_letter(name.front()) &&
         std::ranges::all_of(name, [&](char c) {
           return is_letter(c) || (c >= '0' && c <= '9') || c == '-' || c == '+';
         });
}

Voice read_voice(const Table& table) {
  Voice voice{.name = table.text("name", "en"),
              .pitch = table.integer("pitch", {0, 99}, 50),
              .pace = table.integer("pace", {80, 300}, 165)};
  if (!is_voice_name(voice.name)) {
    table.complain("name", "a voice's name is up to 32 letters, digits, - and +, as in en+f3");
  }
  return voice;
}

Inhabitant read_inhabitant(Reading& reading, const Table& top, const std::optional<Table>& looks) {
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
                 .accosts_avatars = top.flag("accosts_avatars"),
                 .voice = read_voice(top.table("voice"))};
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
  if (looks && !npc.look.empty() && !looks->has(npc.look)) {
    top.complain("look", "look.toml has no look '" + npc.look + "'");
  }
  if (top.has("joins")) npc.joins = read_condition(reading, top, "joins");
  npc.dialogue = read_dialogue(reading, top, npc.location);
  npc.inner = read_inner_life(reading, top, npc);
  return npc;
}

}  // namespace

void read_inhabitants(Reading& reading) {
  const std::optional<Table> looks = read_looks(reading);
  for (const std::string& path : reading.files_in("inhabitants/")) {
    reading.file(path, [&](const Table& top) {
      reading.define(top, reading.content.inhabitants, read_inhabitant(reading, top, looks));
    });
  }
}

}  // namespace pataphysic::content

#include "pataphysic/analysis/log_reader.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <stdexcept>
#include <utility>

#include <simdjson.h>

#include "pataphysic/analysis/spelling.hpp"
#include "pataphysic/record/log_files.hpp"

namespace pataphysic::analysis {
namespace {

constexpr std::int64_t log_version = 1;
constexpr std::streamsize longest_line = std::streamsize{1} << 20U;

/// A JSON value. One that is absent or of another type reads as nothing.
class Value {
 public:
  Value() = default;
  explicit Value(simdjson::dom::element element) : element_(element) {}

  Value operator[](std::string_view key) const {
    simdjson::dom::element found;
    if (!element_ || key.empty() || element_->at_key(key).get(found) != simdjson::SUCCESS)
      return {};
    return Value(found);
  }

  template <class T>
  std::optional<T> as() const {
    T value{};
    if (!element_ || element_->get(value) != simdjson::SUCCESS) return std::nullopt;
    return value;
  }

  std::string_view text() const { return as<std::string_view>().value_or(""); }
  std::uint64_t id() const { return as<std::uint64_t>().value_or(0); }
  std::int64_t integer() const { return as<std::int64_t>().value_or(0); }
  bool flag() const { return as<bool>().value_or(false); }

  std::optional<float> real() const {
    const auto value = as<double>();
    if (!value || std::abs(*value) > std::numeric_limits<float>::max()) return std::nullopt;
    return static_cast<float>(*value);
  }

  void for_each(const auto& visit) const {
    if (const auto list = as<simdjson::dom::array>()) {
      for (const simdjson::dom::element element : *list) visit(Value(element));
    }
  }

  void for_each_field(const auto& visit) const {
    if (const auto object = as<simdjson::dom::object>()) {
      for (const auto [key, element] : *object) visit(key, Value(element));
    }
  }

 private:
  std::optional<simdjson::dom::element> element_;
};

/// Which of a record's fields play which part. With no actor and no target, its subject acts.
struct Shape {
  std::string_view kind;
  std::string_view actor;
  std::string_view target;
  std::string_view what;
  std::string_view amount;
  std::string_view detail;
};

constexpr auto shapes = std::to_array<Shape>({
    {"affected", "by", "being", "through"},
    {"acted", "actor", "target", "action", "potency"},
    {"spell_cast", "caster", "target", "spell"},
    {"said", "speaker", "to", "", "", "channel"},
    {"enchanted", "by", "bearer", "", "strength"},
    {"lifted", "", "bearer"},
    {"manifested", "author", "manifestation"},
    {"broke_out", "from", "manifestation"},
    {"vanquished", "by", "manifestation", "", "", "way"},
    {"faded", "", "manifestation"},
    {"withstood", "by", "manifestation"},
    {"broke_down", "", "being"},
    {"recovered", "by", "being"},
    {"rewarded", "avatar", "", "", "experience"},
    {"levelled", "avatar", "", "", "level"},
    {"learnt", "avatar", "", "spell"},
    {"conversed", "avatar", "speaker", "inhabitant", "", "node"},
    {"quest_advanced", "avatar", "", "quest", "", "step"},
    {"examined", "avatar", "", "thing", "", "finding"},
    {"page_found", "avatar", "", "page"},
    {"invited", "by", "guest"},
    {"declined", "guest", "by"},
    {"joined", "member", "with"},
    {"parted", "member"},
    {"narrated", "by"},
    {"paused", "by"},
    {"room_reset", "by"},
    {"handed", "by", "avatar", "character"},
    {"cued", "director", "", "scenario", "", "cue"},
    {"obtained", "avatar", "", "item"},
    {"gave", "giver", "receiver", "item"},
    {"consumed", "avatar", "", "item"},
    {"appraised", "avatar", "being", "what", "", "contact"},
    {"regarded", "avatar", "being", "standing"},
    {"personality", "", "", "character"},
});

constexpr Shape plain_shape{"", "", "", "what", "", "detail"};

/// Only fields that can hold nothing typed.
constexpr auto detail_keys = std::to_array<std::string_view>(
    {"begins",  "channel", "choice",  "confided", "contact", "cue",  "detail",
     "finding", "given",   "minutes", "model",    "node",    "open", "paused",
     "staged",  "step",    "unseen",  "visitor",  "warmer",  "way"});

constexpr auto what_keys =
    std::to_array<std::string_view>({"action", "spell", "quantity", "thing", "item", "character",
                                     "need", "measure", "role", "scenario", "location", "face"});

constexpr auto phrase_keys = std::to_array<std::string_view>(
    {"text", "title", "name", "description", "spell_name", "action_name"});

Being being_of(const Value& who) {
  const Value name = who["name"];
  return {who["id"].id(), name["id"].id(), name["words"].text()};
}

/// The object of a feeling is known by its name alone, whose id is the being's.
Being object_of(const Value& name) {
  return {name["id"].id(), name["id"].id(), name["words"].text()};
}

std::optional<mind::Mood> mood_of(const Value& mood) {
  const auto inner = mood["inner"].real();
  const auto outer = mood["outer"].real();
  return inner && outer ? std::optional(mind::Mood{*inner, *outer}) : std::nullopt;
}

void add_detail(std::string& details, std::string_view key, const Value& value) {
  std::string text(value.text());
  if (const auto flag = value.as<bool>()) text = *flag ? "1" : "0";
  if (const auto number = value.real()) text = decimal(*number, 3);
  if (!text.empty()) details.append(details.empty() ? "" : " ").append(key).append("=" + text);
}

void read_details(const Value& fields, Entry& entry) {
  const auto add_phrase = [&](std::string_view field, const Value& text) {
    Phrase phrase{field, text["id"].id(), std::string(text["words"].text())};
    if (phrase.id != 0 || !phrase.words.empty()) entry.phrases.push_back(std::move(phrase));
  };
  fields.for_each_field([&](std::string_view key, const Value& value) {
    if (std::ranges::binary_search(detail_keys, key)) add_detail(entry.details, key, value);
    if (std::ranges::count(phrase_keys, key) > 0) add_phrase(key, value);
    if (key == "lines") value.for_each([&](const Value& line) { add_phrase("line", line); });
  });
  entry.emotion = fields["emotion"].text();
}

void read_quantities(const Value& by_id, Entry& entry) {
  by_id.for_each_field([&](std::string_view id, const Value& value) {
    entry.quantities.push_back({id, value.real().value_or(0)});
  });
}

void read_effects(const Value& record, Entry& entry) {
  record["emotions"].for_each([&](const Value& shift) {
    entry.quantities.push_back({shift["emotion"].text(), shift["amount"].real().value_or(0)});
  });
  for (const std::string_view pool : {"resistance", "energy"}) {
    if (const float change = record[pool].real().value_or(0); change != 0)
      entry.quantities.push_back({pool, change});
  }
  if (entry.target.id != entry.who) return;
  // These are nearer the deed than the moods at either end of its tick.
  entry.state.before = mood_of(record["before"]);
  entry.state.after = mood_of(record["after"]);
}

void read_appraisal(const Value& record, Entry& entry) {
  const auto at = [](const Value& object, std::string_view key) {
    return object[key].real().value_or(0);
  };
  const auto relationship = [&](const Value& pair) {
    return characters::Relationship{at(pair, "friendliness"), at(pair, "dominance")};
  };
  entry.emotion = record["felt"]["emotion"].text();
  entry.amount = record["felt"]["intensity"].real();
  Appraisal& appraisal = entry.appraisal;
  appraisal.model = record["model"].text();
  appraisal.visitor = static_cast<int>(at(record, "visitor"));
  const Value shown = record["shown"];
  const Value pad = shown["pad"];
  appraisal.shown = {{at(pad, "pleasure"), at(pad, "arousal"), at(pad, "dominance")},
                     std::string(shown["emotion"].text()),
                     at(shown, "intensity")};
  if (const Value episode = record["episode"]; episode["number"].id() != 0) {
    appraisal.episode = {static_cast<std::uint32_t>(episode["number"].id()), episode["began"].id(),
                         relationship(episode["before"]), relationship(episode["after"]),
                         relationship(episode["effect"])};
  }
  if (const Value tie = record["tie"]; tie["interactions"].real()) {
    appraisal.tie = {at(tie, "interactions"), at(tie, "familiarity"), at(tie, "affinity"),
                     at(tie, "relationship")};
  }
}

void read_command(const Value& record, Entry& entry) {
  const Value command = record["command"];
  entry.command = command["kind"].text();
  entry.ok = record["ok"].flag();
  entry.reason = record["reason"].text();
  entry.why = record["why"].text();
  entry.target = being_of(record["target"]);
  if (entry.target.id == 0) entry.target.id = command["target"]["id"].id();
  if (entry.target.id == 0) entry.target.id = command["about"]["id"].id();
  for (const std::string_view key : what_keys) {
    if (entry.what.empty()) entry.what = command[key].text();
  }
  for (const std::string_view key : {"amount", "value", "strength", "days"}) {
    if (!entry.amount) entry.amount = command[key].real();
  }
  read_details(command, entry);
  if (const Value reach = command["group"]["reach"]; reach.text() != "one")
    add_detail(entry.details, "reach", reach);
  add_detail(entry.details, "deed", command["deed"]["kind"]);
  add_detail(entry.details, "scenario", record["scenario"]);
}

void read_sample(const Value& record, Entry& entry) {
  entry.space = record["space"].text();
  entry.level = record["level"].real();
  entry.resistance = record["resistance"].real();
  entry.energy = record["energy"].real();
  entry.latency_ms = record["latency_ms"].real();
  read_quantities(record["feelings"], entry);
  record["sentiments"].for_each([&](const Value& felt) {
    entry.sentiments.push_back({object_of(felt["toward"]), felt["emotion"].text(),
                                felt["strength"].real().value_or(0), felt["earned"].flag()});
  });
}

void read_change_of_mood(const Value& record, Entry& entry) {
  entry.space = record["space"].text();
  entry.space_before = record["space_before"].text();
  record["reasons"].for_each([&](const Value& reason) {
    entry.reasons.push_back({reason["source"].text(), object_of(reason["who"]),
                             reason["what"].text(), reason["emotion"].text(),
                             mood_of(reason["mood"]).value_or(mind::Mood{}),
                             reason["age_s"].real().value_or(0)});
  });
}

void read_event(const Value& record, Entry& entry) {
  const auto* found = std::ranges::find(shapes, entry.kind, &Shape::kind);
  const Shape& shape = found == shapes.end() ? plain_shape : *found;
  if (!shape.actor.empty() || !shape.target.empty()) entry.actor = being_of(record[shape.actor]);
  entry.target = being_of(record[shape.target]);
  entry.what = record[shape.what].text();
  entry.amount = record[shape.amount].real();
  entry.detail = record[shape.detail].text();
  entry.inhabitant = record["inhabitant"].text();
  read_details(record, entry);

  if (entry.kind == "affected") read_effects(record, entry);
  if (entry.kind == "appraised") read_appraisal(record, entry);
  if (entry.kind == "personality") read_quantities(record["traits"], entry);
  if (entry.kind == "vanquished") entry.author = being_of(record["author"]);
  if (entry.kind == "enchanted") entry.toward = object_of(record["toward"]);
  if (entry.kind == "connection") entry.inside = record["inside"].flag();
  if (entry.kind != "group") return;
  record["members"].for_each([&](const Value& number) {
    entry.members.push_back(static_cast<std::uint32_t>(number.id()));
  });
  record["conditions"].for_each([&](const Value& id) { entry.conditions.emplace_back(id.text()); });
}

std::optional<Entry> entry_of(const Value& record) {
  const std::optional<Time> time = parse_utc(record["time"].text());
  Entry entry{
      .zone = record["zone"].text(),
      .number = record["number"].integer(),
      .tick = record["tick"].integer(),
      .kind = record["kind"].text(),
      .who = record["who"].id(),
      .participant = static_cast<std::uint32_t>(record["participant"].id()),
      .opted_out = record["opted_out"].flag(),
      .simulated = record["simulated"].flag(),
      .cell = {std::string(record["study"].text()), static_cast<int>(record["group"].integer()),
               static_cast<int>(record["block"].integer()),
               std::string(record["condition"].text())},
      .room = record["room"].text(),
      .state = {record["x"].real(), record["y"].real(), mood_of(record["mood_before"]),
                mood_of(record["mood_after"])},
      .cause = record["cause"].text(),
      .request = record["request"].integer(),
      .power = record["power"].flag(),
      .role = record["role"].text()};
  if (!time || entry.zone.empty() || entry.kind.empty() || entry.number < 1) return std::nullopt;
  entry.time = *time;
  entry.actor.id = entry.who;
  std::string& abilities = entry.state.abilities;
  record["abilities"].for_each(
      [&](const Value& id) { abilities.append(abilities.empty() ? "" : " ").append(id.text()); });

  if (entry.kind == "command") {
    read_command(record, entry);
  } else if (entry.kind == "mind") {
    read_sample(record, entry);
  } else if (entry.kind == "mood_changed") {
    read_change_of_mood(record, entry);
  } else {
    read_event(record, entry);
  }
  return entry;
}

}  // namespace

struct LogReader::Parser {
  simdjson::dom::parser json;
  std::string line = std::string(longest_line + simdjson::SIMDJSON_PADDING, '\0');
};

LogReader::LogReader(std::filesystem::path session)
    : parser_(std::make_unique<Parser>()), session_(std::move(session)) {}

LogReader::~LogReader() = default;

void LogReader::read(std::uintmax_t size, const Visit& visit, const Sieve& sieve) {
  if (offset_ >= size) return;
  record::LogText in(session_, offset_);
  while (offset_ < size) {
    in.getline(parser_->line.data(), longest_line);
    std::uintmax_t length = in.gcount();
    const bool is_too_long = in.fail() && !in.eof() && !in.bad();
    if (is_too_long) {
      in.clear();
      length += in.ignore(std::numeric_limits<std::streamsize>::max(), '\n').gcount();
    }
    if (in.bad())
      throw std::runtime_error(session_.string() + ": the event log could not be read to its end");
    if (in.eof() || offset_ + length > size) break;
    offset_ += length;
    ++line_;
    if (is_too_long) {
      note_damage();
    } else if (const std::string_view line(parser_->line.data(), length - 1);
               !sieve || sieve(line)) {
      take(line, visit);
    }
  }
  soundness_.cut_short = offset_ < size;
}

void LogReader::take(std::string_view line, const Visit& visit) {
  simdjson::dom::element element;
  const bool is_json =
      parser_->json.parse(line.data(), line.size(), false).get(element) == simdjson::SUCCESS;
  const Value record = is_json ? Value(element) : Value();
  if (const auto version = record["version"].as<std::int64_t>(); version > log_version) {
    throw std::runtime_error(session_.string() + ": the event log's line " + std::to_string(line_) +
                             " is of version " + std::to_string(*version) +
                             ", and this release reads " + std::to_string(log_version));
  }
  std::optional<Entry> entry = entry_of(record);
  if (!entry) {
    note_damage();
    return;
  }
  entry->line = line_;
  ++soundness_.records;
  auto last = numbers_.find(entry->zone);
  if (last == numbers_.end()) last = numbers_.emplace(entry->zone, 0).first;
  soundness_.missing_records +=
      std::clamp<std::int64_t>(entry->number - 1 - std::exchange(last->second, entry->number), 0,
                               std::numeric_limits<int>::max());
  if (entry->kind == "session" && entry->what == "ended") soundness_.ended = true;
  visit(*entry);
}

void LogReader::note_damage() {
  if (soundness_.damaged_lines++ == 0) soundness_.first_damaged_line = line_;
}

}  // namespace pataphysic::analysis

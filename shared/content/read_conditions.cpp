#include <algorithm>

#include "pataphysic/content/reading.hpp"

namespace pataphysic::content {
namespace {

std::vector<std::string> read_marks(Reading& reading, const Table& table, std::string_view key) {
  std::vector<std::string> marks = table.texts(key);
  for (const std::string& mark : marks) {
    reading.expect(table, key, "nothing gives the mark '" + mark + "'",
                   [&reading, mark] { return reading.marks_given.contains(mark); });
  }
  return marks;
}

std::vector<std::string> read_quest_ids(Reading& reading, const Table& table,
                                        std::string_view key) {
  std::vector<std::string> ids = table.texts(key);
  for (const std::string& id : ids) reading.refer(table, key, id, reading.content.quests, "quest");
  return ids;
}

bool step_exists(const Content& content, std::string_view path) {
  const std::size_t dot = path.find('.');
  const Quest* quest = content.quests.find(path.substr(0, dot));
  return quest && dot != std::string_view::npos &&
         std::ranges::count(quest->steps, path.substr(dot + 1), &Step::id) > 0;
}

bool overlap(const std::vector<std::string>& a, const std::vector<std::string>& b) {
  return std::ranges::find_first_of(a, b) != a.end();
}

std::optional<bool> maybe_flag(const Table& table, std::string_view key) {
  return table.has(key) ? std::optional(table.flag(key)) : std::nullopt;
}

/// The parts that ask about faces, items and the character models.
void read_inward(Reading& reading, const Table& table, Condition& when) {
  const Content& content = reading.content;
  when.your_face = reading.emotions(table, "your_face");
  when.holds = reading.refer(table, "holds", table.text("holds", ""), content.items, "item");
  when.standing = table.texts("standing");
  for (const std::string& id : when.standing) {
    if (std::ranges::count(content.joining.standings, id, &Standing::id) == 0)
      table.complain("standing", "there is no standing '" + id + "'");
  }
  when.met = maybe_flag(table, "met");
  when.away_days = table.real("away_days", sizes, 0);
  when.along = maybe_flag(table, "along");
  when.stirred = table.texts("stirred");
  for (const std::string& id : when.stirred)
    characters::standard_emotion(table, "stirred", id, content.models.space);
  when.swayed_by = read_influences(reading, table, "swayed_by");
}

std::vector<characters::Happening> read_happenings(const Reading& reading, const Table& table) {
  std::vector<characters::Happening> happenings;
  for (const std::string& kind : table.keys()) {
    auto happening =
        characters::happening_of(kind, table.real(kind, {-1, 1}), reading.content.models.space);
    if (!happening) {
      table.complain(kind, "'" + kind + "' is not event, action, news or a standard emotion");
    } else if (happening->cause == characters::Cause::emotion && happening->amount < 0) {
      table.complain(kind, "an emotion's intensity is from 0 to 1");
    } else if (happening->amount != 0) {
      happenings.push_back(std::move(*happening));
    }
  }
  return happenings;
}

std::optional<Bestowal> read_bestowal(const Reading& reading, const Table& table) {
  const auto emotion = reading.emotion(table, "emotion");
  if (!emotion) return std::nullopt;
  if (reading.content.network[*emotion].valence == mind::Valence::neutral) {
    table.complain("emotion", "a neutral emotion makes neither a curse nor a blessing");
  }
  return Bestowal{*emotion, table.real("power", {0.01, 100}, 1)};
}

}  // namespace

Condition read_condition(Reading& reading, const Table& parent, std::string_view key) {
  const Table table = parent.table(key);
  Condition when{.moods = Reading::moods(table, "moods"),
                 .their_moods = Reading::moods(table, "their_moods"),
                 .they_feel = reading.emotion(table, "they_feel"),
                 .feels = reading.emotion(table, "feels"),
                 .sentiments = reading.stimuli(table, "sentiments"),
                 .their_sentiments = reading.stimuli(table, "their_sentiments"),
                 .bears = reading.emotion(table, "bears"),
                 .bears_no = reading.emotion(table, "bears_no"),
                 .marks = read_marks(reading, table, "marks"),
                 .no_marks = read_marks(reading, table, "no_marks"),
                 .done = read_quest_ids(reading, table, "done"),
                 .not_begun = read_quest_ids(reading, table, "not_begun"),
                 .at_step = table.text("at_step", ""),
                 .location = reading.refer(table, "location", table.text("location", ""),
                                           reading.content.locations, "location"),
                 .pages = table.integer(
                     "pages", {0, static_cast<double>(reading.content.diary.pages.size())}, 0),
                 .companions = table.integer(
                     "companions",
                     {0, static_cast<double>(reading.content.tuning.company.companions_most)}, 0)};
  read_inward(reading, table, when);
  const double most = reading.content.network.sentiments.earned_strength_most;
  if (std::ranges::any_of(when.sentiments, [&](Stimulus s) { return s.amount > most; }) ||
      std::ranges::any_of(when.their_sentiments, [&](Stimulus s) { return s.amount > most; })) {
    parent.complain(key, "no earned sentiment is ever this strong");
  }
  if (!when.at_step.empty()) {
    reading.expect(table, "at_step", "there is no step '" + when.at_step + "'",
                   [&reading, path = when.at_step] { return step_exists(reading.content, path); });
  }
  const std::vector<std::string> under_way{when.at_step.substr(0, when.at_step.find('.'))};
  if (overlap(under_way, when.done) || overlap(under_way, when.not_begun) ||
      overlap(when.marks, when.no_marks) || overlap(when.done, when.not_begun) ||
      (when.bears && when.bears == when.bears_no) || (when.met == false && when.away_days > 0)) {
    parent.complain(key, "this condition contradicts itself, so it can never hold");
  }
  return when;
}

mind::Sentiment read_sentiment(Reading& reading, const Table& table, mind::Object otherwise) {
  mind::Object toward = otherwise;
  if (table.has("toward")) toward = inhabitant_object(table.id("toward"));
  if (table.has("toward_kind")) toward = kind_object(table.id("toward_kind"));
  if (table.has("toward_thing")) toward = thing_object(table.id("toward_thing"));
  reading.expect(table, "toward", "this sentiment is toward nobody and nothing that exists",
                 [&reading, toward] { return reading.content.names.contains(toward); });
  const mind::Emotion emotion = reading.needed_emotion(table, "emotion");
  const std::string about = std::to_string(static_cast<std::uint64_t>(toward));
  const mind::Object tag = mind::object_named(reading.content.network[emotion].id + ":" + about);
  return {toward, emotion, table.number("strength", {0, mind::sentiment_most}),
          static_cast<std::uint64_t>(tag)};
}

Effects read_effects(Reading& reading, const Table& table, const std::string& location) {
  const Content& content = reading.content;
  const auto refer = [&](std::string_view key, const auto& catalogue, std::string_view what) {
    return reading.refer(table, key, table.text(key, ""), catalogue, what);
  };
  Effects does{.on_you = reading.stimuli(table, "on_you"),
               .on_them = reading.stimuli(table, "on_them"),
               .enchant = read_bestowal(reading, table.table("enchant")),
               .page = refer("page", content.diary.pages, "page"),
               .stage = refer("stage", content.staged, "staged manifestation"),
               .recruit = table.flag("recruit"),
               .collapse = table.flag("collapse"),
               .restore = table.flag("restore"),
               .mark = table.texts("mark"),
               .begin = refer("begin", content.quests, "quest"),
               .experience = table.integer("experience", sizes, 0),
               .appraise = read_happenings(reading, table.table("appraise")),
               .item = refer("item", content.items, "item")};
  if (table.has("sentiment")) {
    does.sentiment = read_sentiment(reading, table.table("sentiment"), mind::Object::none);
  }
  if (const Staged* staged = content.staged.find(does.stage);
      staged && staged->location != location) {
    table.complain("stage",
                   "only a thing or an inhabitant of '" + staged->location + "' can stage this");
  }
  reading.marks_given.insert(does.mark.begin(), does.mark.end());
  reading.pages_given.insert(does.page);
  reading.quests_begun.insert(does.begin);
  reading.brought_on.insert(does.stage);
  return does;
}

}  // namespace pataphysic::content

#include "pataphysic/analysis/tables.hpp"

#include <algorithm>
#include <array>
#include <functional>

#include "pataphysic/analysis/columns.hpp"
#include "pataphysic/analysis/social_tables.hpp"
#include "pataphysic/analysis/spelling.hpp"
#include "pataphysic/analysis/summary.hpp"
#include "pataphysic/content/content.hpp"

namespace pataphysic::analysis {
namespace {

namespace fs = std::filesystem;
using Test = record::PersonalRows::Answers;

// Columns that several tables have.

void put_place(Row& row, const State& state) {
  row.real("x", state.x, "The person's place in the room, in tiles from the left");
  row.real("y", state.y, "The same from the top");
}

void put_mood(Row& row, std::string_view inner, std::string_view outer,
              const std::optional<mind::Mood>& mood) {
  row.real(inner, mood ? std::optional(mood->inner) : std::nullopt,
           "The person's inner mood, from -50 (depressed) to 50 (blissful)");
  row.real(outer, mood ? std::optional(mood->outer) : std::nullopt,
           "The person's outer mood, from -50 (furious) to 50 (jubilant)");
}

void put_abilities(Row& row, const State& state) {
  row.text("abilities", state.abilities, "The actions and spells that mood and learning allowed");
}

void put_state(Row& row, const State& state) {
  put_place(row, state);
  put_mood(row, "inner_before", "outer_before", state.before);
  put_mood(row, "inner_after", "outer_after", state.after);
  put_abilities(row, state);
}

void put_matter(Row& row, const Entry& entry) {
  row.text("what", entry.what,
           "The action, spell, quest, thing, item, character, standing or step");
  row.text("emotion", entry.emotion, "The emotion concerned");
  row.real("amount", entry.amount,
           "The potency, strength, amount, intensity, days, experience or level");
  row.text("details", entry.details, "Its other fields, as key=value with spaces between");
}

void put_cause(Row& row, const Entry& entry) {
  row.text("cause", entry.cause, "command, power, scenario, world, study or server");
  row.whole("request", unless_zero(entry.request), "Joins a command to its events in a session");
}

void put_source(Row& row, const Reason& reason) {
  row.text("source", reason.source,
           "other (another person's deed), sentiment, or world (a circumstance, a manifestation "
           "or one's own deed); or fading, if nothing set a move off");
  row.text("by", reason.by.name, "Whose deed it was, or the object of the sentiment");
  row.text("what", reason.what, "The name of the action, spell or circumstance");
  row.text("emotion", reason.emotion, "Through which it worked; empty if the mood was set");
}

void put_measures(Row& row, const Measures& measures) {
  row.real("played_s", measures.played_s(), "Seconds spent in the world");
  row.whole("disconnections", measures[Count::disconnections],
            "Connections that ended in mid-play, but for the server stopping. Outside a study, "
            "logging out is one");
  row.real("latency_median_ms", measures.median_latency_ms(), "Round trip, over the samples");
  row.real("latency_max_ms", measures.worst_latency_ms(), "The longest of those");
  row.real("mean_inner", measures.mean_inner(), "Inner mood, over the samples");
  row.real("mean_outer", measures.mean_outer(), "Outer mood, over the samples");
  row.whole("chat_lines", measures[Count::chat_lines], "Lines said, in any channel");
  row.whole("actions", measures[Count::actions], "Affective actions done");
  row.whole("kind_actions", measures[Count::kind_actions], "Those that the content calls kindly");
  row.whole("actions_received", measures[Count::actions_received], "Affective actions undergone");
  row.whole("spells", measures[Count::spells], "Spells cast");
  row.whole("commands", measures[Count::commands], "Commands logged, refused or not");
  row.whole("refusals", measures[Count::refusals], "Commands refused");
  row.whole("mood_changes", measures[Count::mood_changes], "Moves to another mood space");
  row.whole("breakdowns", measures[Count::breakdowns], "Mental break-downs");
  row.whole("manifested", measures[Count::manifested], "Curses and blessings externalised");
  row.whole("vanquished", measures[Count::vanquished], "Manifestations given their last blow");
}

void put_traits(Row& row, const auto& nodes, const Traits& traits, std::string_view whose) {
  for (const auto& node : nodes) {
    const auto found = traits.find(node.id);
    row.real("trait_" + node.id,
             found == traits.end() ? std::nullopt : std::optional(found->second),
             node.name + ", from 0 to 100, " + std::string(whose));
  }
}

void put_item(Row& row, const Response& response) {
  put_person(row, response.person);
  put_cell(row, response.cell);
  row.text("questionnaire", response.given.questionnaire, "Its id");
  row.text("occasion", response.given.occasion, "before, after, or the block that it followed");
  row.text("item", response.given.item, "Its id");
  row.time("time", response.given.time, "When it was handed in, in UTC");
}

void put_words(Row& row, std::string_view words) {
  row.text("text", words, "As typed, with pseudonyms or [name] in place of names");
}

// Tables with rows from single records.

void event_row(Row& row, const Entry& entry) {
  put_when(row, entry);
  row.text("kind", entry.kind, "The kind of record in the event log");
  put_actor(row, entry);
  row.text("actor_kind", name_of(entry.actor.sort), sorts);
  put_target(row, entry);
  row.text("target_kind", name_of(entry.target.sort), sorts);
  put_matter(row, entry);
  put_cause(row, entry);
  put_state(row, entry.state);
}

void effect_row(Row& row, const Entry& entry, const Quantity& change) {
  put_when(row, entry);
  put_actor(row, entry);
  put_target(row, entry);
  row.text("through", entry.what, "The action, spell or circumstance");
  row.text("quantity", change.id, "An emotion, resistance or energy");
  row.real("amount", change.value, "By how much it really changed in the target");
}

void command_row(Row& row, const Entry& entry) {
  put_when(row, entry);
  row.text("command", entry.command, "Its kind");
  put_actor(row, entry);
  row.text("role", entry.role, "player, gm, researcher, admin or station");
  put_target(row, entry);
  put_matter(row, entry);
  row.flag("ok", entry.ok, "Whether it was carried out");
  row.text("reason", entry.reason, "The kind of refusal, such as mood or range");
  row.text("why", entry.why, "The refusal's own id");
  put_cause(row, entry);
  put_state(row, entry.state);
}

void mind_row(const mind::Network& network, Row& row, const Entry& entry) {
  put_when(row, entry);
  put_place(row, entry.state);
  put_mood(row, "inner", "outer", entry.state.after);
  row.text("space", entry.space, "Which of the 25 mood spaces that is");
  row.real("level", entry.level, "The avatar's level");
  row.real("resistance", entry.resistance, "Mind resistance");
  row.real("energy", entry.energy, "Mind energy");
  row.real("latency_ms", entry.latency_ms, "The connection's latest round trip");
  put_abilities(row, entry.state);
  for (const mind::EmotionNode& emotion : network.emotions) {
    const auto felt = std::ranges::find(entry.quantities, emotion.id, &Quantity::id);
    row.real(emotion.id, felt == entry.quantities.end() ? std::nullopt : std::optional(felt->value),
             "The emotion, from 0 to 100");
  }
}

void mood_change_row(Row& row, const Entry& entry) {
  put_when(row, entry);
  row.text("space_before", entry.space_before, "The mood space that was left");
  row.text("space", entry.space, "The one that was entered");
  put_source(row, entry.trigger ? entry.reasons.at(*entry.trigger) : Reason{"fading"});
  put_state(row, entry.state);
}

void reason_row(Row& row, const Entry& entry, const Reason& reason, const int& rank) {
  put_when(row, entry);
  row.whole("rank", rank, "1 for the weightiest");
  put_source(row, reason);
  row.real("inner", reason.mood.inner, "How much of the inner mood was then its doing");
  row.real("outer", reason.mood.outer, "The same for the outer mood");
  row.real("age_s", reason.age_s, "Seconds since it last worked");
}

void sentiment_row(Row& row, const Entry& entry, const Sentiment& sentiment) {
  put_when(row, entry);
  row.text("toward", sentiment.toward.name, "Its object. A curse's is often its bearer");
  row.text("toward_kind", name_of(sentiment.toward.sort), sorts);
  row.text("emotion", sentiment.emotion, "What the object stirs up");
  row.real("strength", sentiment.strength, "From 0 to 10");
  row.flag("earned", sentiment.earned, "Whether it grew from deeds, and was not given");
}

void chat_row(Row& row, const Entry& entry, const Phrase& line) {
  put_when(row, entry);
  row.text("speaker", entry.actor.name, "A pseudonym, a role or a name");
  row.text("speaker_kind", name_of(entry.actor.sort), sorts);
  row.text("channel", entry.detail, "say, emote, party, world or whisper");
  row.text("to", entry.target.name, "Whom a whisper was for");
  put_words(row, line.words);
}

void authored_row(Row& row, const Entry& entry, const Phrase& part) {
  put_when(row, entry);
  row.text("manifestation", entry.target.name, "Empty for an avatar's description of itself");
  row.text("field", entry.command == "describe" ? "description" : part.field,
           "name, description, spell_name, action_name or line");
  put_words(row, part.words);
}

void note_row(Row& row, const Entry& entry, const Phrase& note) {
  put_when(row, entry);
  row.text("by", entry.actor.name, "A role, or scenario");
  const std::string_view mark = entry.details.starts_with("begins=1") ? "mark_begins" : "mark_ends";
  row.text("kind", entry.command == "mark" ? mark : entry.command,
           "note, mark_begins, mark_ends or narrate");
  put_words(row, note.words);
}

class LogTables {
 public:
  LogTables(const fs::path& folder, const mind::Network& network)
      : events_(folder, "events.csv", "A row for each event.", event_row),
        effects_(folder, "effects.csv", "A row for each emotion or pool that an event changed.",
                 effect_row),
        commands_(folder, "commands.csv",
                  "A row for each command. Walking and looking are logged only when refused.",
                  command_row),
        minds_(folder, "minds.csv", "A row for each sample of a mind.",
               std::bind_front(mind_row, std::cref(network))),
        changes_(folder, "mood_changes.csv",
                 "A row for each move to another mood space, with what set it off: of the reasons "
                 "at work in the last second, the one that pulls hardest that way.",
                 mood_change_row),
        reasons_(folder, "reasons.csv",
                 "A row for each reason for the mood after each of those moves.", reason_row),
        sentiments_(folder, "sentiments.csv", "A row for each sentiment in each sample.",
                    sentiment_row),
        chat_(folder, "chat.csv", "Free text: a row for each line said.", chat_row),
        authored_(folder, "authored.csv",
                  "Free text: a row for each description, and each part of a manifestation.",
                  authored_row),
        notes_(folder, "notes.csv", "Free text: a row for each note, mark or narration.",
               note_row) {}

  void add(const Entry& entry) {
    if (entry.kind == "mind") {
      minds_.add(entry);
      for (const Sentiment& sentiment : entry.sentiments) sentiments_.add(entry, sentiment);
    } else if (entry.kind == "mood_changed") {
      changes_.add(entry);
      int rank = 0;
      for (const Reason& reason : entry.reasons) reasons_.add(entry, reason, ++rank);
    } else if (entry.kind == "command") {
      commands_.add(entry);
    } else {
      events_.add(entry);
    }
    if (entry.kind == "affected") {
      for (const Quantity& change : entry.quantities) effects_.add(entry, change);
    }
    if (Table<Entry, Phrase>* table = table_for_words_of(entry)) {
      for (const Phrase& phrase : entry.phrases) table->add(entry, phrase);
    }
  }

  std::vector<Listing> close() {
    return {events_.close(),   effects_.close(), commands_.close(),   minds_.close(),
            changes_.close(),  reasons_.close(), sentiments_.close(), chat_.close(),
            authored_.close(), notes_.close()};
  }

 private:
  Table<Entry, Phrase>* table_for_words_of(const Entry& entry) {
    if (entry.kind == "said") return &chat_;
    const std::string_view done = entry.ok ? entry.command : "";
    if (done == "manifest" || done == "describe") return &authored_;
    return done == "note" || done == "mark" || done == "narrate" ? &notes_ : nullptr;
  }

  Table<Entry> events_;
  Table<Entry, Quantity> effects_;
  Table<Entry> commands_;
  Table<Entry> minds_;
  Table<Entry> changes_;
  Table<Entry, Reason, int> reasons_;
  Table<Entry, Sentiment> sentiments_;
  Table<Entry, Phrase> chat_;
  Table<Entry, Phrase> authored_;
  Table<Entry, Phrase> notes_;
};

// Tables from the summary.

void put_conditions(Row& row, const std::vector<std::string>& conditions) {
  row.text("conditions", joined(conditions), "The group's, in the order of its blocks");
}

void participant_row(const mind::Network& network, Row& row, const Person& person,
                     const Profile& profile) {
  put_person(row, &person);
  put_group(row, person.study, profile.group);
  put_conditions(row, profile.conditions);
  row.text("role", profile.role, "player, gm, researcher, admin or station");
  row.text("consent_version", person.consent_version, "Of the text that they agreed to");
  row.time("consent_time", person.consent_time, "When they did, in UTC");
  row.text("ending", profile.ending, "Of their part in a study: finished, left or unfinished");
  row.flag("completed",
           profile.ending.empty() ? std::nullopt : std::optional(profile.ending == "finished"),
           "Whether they played every block and handed in every questionnaire");
  row.whole("sessions", std::ssize(person.sessions), "In how many runs of the server they were");
  const Test test = person.test.value_or(Test{});
  row.text("sex", test.sex, "M, F or N (not stated), as given for the test");
  row.whole("age", unless_zero(person.age), "In years, as given on consenting or for the test");
  row.text("test_validity", test.validity, "ok or long_run; empty without a test");
  put_measures(row, profile.measures);
  const std::string_view own = "of their own avatar, or else their test's percentile";
  put_traits(row, network.factors, profile.traits, own);
  put_traits(row, network.traits, profile.traits, own);
}

void play_row(const mind::Network& network, Row& row, const Play& play) {
  put_person(row, play.person);
  put_cell(row, play.cell);
  row.text("character", play.character, "The prepared one that they played last, if any");
  put_measures(row, play.measures);
  put_traits(row, network.factors, play.traits, "as last played");
}

void mood_time_row(Row& row, const Play& play, const std::string& space,
                   const Time::duration& spent) {
  put_person(row, play.person);
  put_cell(row, play.cell);
  row.text("space", space, "One of the 25 mood spaces");
  row.real("seconds", std::chrono::duration<float>(spent).count(), "Spent in it");
}

void group_row(Row& row, const Group& group) {
  std::vector<std::string> members;
  members.reserve(group.members.size());
  for (const Person* member : group.members) members.push_back(member->pseudonym);
  put_group(row, group.study, group.number);
  put_simulated(row, group.simulated, "Whether a program played any member, consenting or not");
  put_conditions(row, group.conditions);
  row.time("formed", group.formed, "In UTC");
  row.whole("size", group.size, "How many it was formed of");
  row.whole("consenting", std::ssize(members), "How many of them still consent");
  row.text("members", joined(members), "Those, in the order of the scenario's parts");
  row.whole("finished", group.finished, "How many of those finished the study");
  row.whole("blocks_done", group.blocks_done, "How many blocks have ended");
  row.flag("completed", group.finished == group.size, "Whether all whom it was formed of finished");
  put_measures(row, group.measures);
}

void block_row(Row& row, const Group& group, const Block& block) {
  put_cell(row, block.cell);
  put_simulated(row, group.simulated, "Whether a program played any member of the group");
  row.time("began", block.began, "In UTC");
  row.time("ended", block.ended, "In UTC");
  row.text("ending", block.ending, "scenario, time, stopped, abandoned or unfinished");
  row.real("duration_s", block.duration_s, "Seconds, less any between sessions");
  row.whole("restarts", block.restarts, "How often the server started again in the middle of it");
  row.whole("holds", block.holds, "How often it was held");
}

void fight_row(Row& row, const Fight& fight) {
  row.text("session", fight.session, "In which it began");
  put_cell(row, fight.cell);
  put_simulated(row, fight.simulated, "Whether a program played any party to it");
  row.text("room", fight.room, "The location's id");
  row.text("manifestation", fight.manifestation, "Its name in the content, or M and a number");
  row.text("emotion", fight.emotion, "What it was made of");
  row.text("origin", fight.origin, "manifested, broke_out, staged, or met if that is not known");
  row.text("author", fight.author, "Who made it, or whom it broke out of");
  row.time("began", fight.began, "When it appeared or was first met, in UTC");
  row.real("duration_s", fight.duration_s, "Seconds from then to its end");
  row.text("outcome", fight.outcome, "vanquished, faded or unfinished");
  row.text("way", fight.way, "What was brought to zero: resistance or emotion");
  row.text("ended_by", fight.ended_by, "Who gave the last blow");
  row.text("fighters", joined(fight.fighters), "The consenting people who acted or cast on it");
  row.whole("spells", fight.spells, "That they cast on it");
  row.whole("actions", fight.actions, "That they used on it");
  row.whole("blows_taken", fight.blows_taken, "Its spells and actions on consenting people");
}

void test_row(Row& row, const Person& person, const Test& test) {
  row.text("id", person.pseudonym, "The person's pseudonym");
  put_simulated(row, person.simulated, "Whether a program played for them at any time");
  row.text("sex", test.sex, "M, F or N (not stated)");
  row.whole("age", test.age, "In years");
  row.text("validity", test.validity, "ok or long_run");
  for (std::size_t item = 0; item < personality::item_count; ++item) {
    row.whole("i" + std::to_string(item + 1),
              unless_zero(item < test.digits.size() ? test.digits[item] - '0' : 0),
              "The answer to that item of the IPIP-NEO-120 as clicked, from 1 to 5, not reversed");
  }
}

void response_row(Row& row, const Response& response) {
  put_item(row, response);
  row.whole("value", response.number, "The number given, or the place of the option, from 1");
  row.text("label", response.label, "That option's words");
}

void open_answer_row(Row& row, const Response& response) {
  put_item(row, response);
  put_words(row, response.given.value);
}

std::vector<Listing> write_summary(const Summary& summary, const mind::Network& network,
                                   const fs::path& folder) {
  Table<Person, Profile> people(folder, "participants.csv", "A row for each consenting person.",
                                std::bind_front(participant_row, std::cref(network)));
  Table<Person, Test> tests(folder, "test_answers.csv",
                            "A row for each person's latest personality test.", test_row);
  for (const Profile& profile : summary.profiles) {
    people.add(*profile.person, profile);
    if (profile.person->test) tests.add(*profile.person, *profile.person->test);
  }

  Table<Play> plays(folder, "play.csv",
                    "A row for each person in each block, or for all their play outside studies.",
                    std::bind_front(play_row, std::cref(network)));
  Table<Play, std::string, Time::duration> mood_time(
      folder, "mood_time.csv", "A row for each mood space that a person was in, in each block.",
      mood_time_row);
  for (const Play& play : summary.plays) {
    plays.add(play);
    for (const auto& [space, spent] : play.spaces) mood_time.add(play, space, spent);
  }

  Table<Group> groups(folder, "groups.csv",
                      "A row for each group. Its measures are over its consenting members.",
                      group_row);
  Table<Group, Block> blocks(folder, "blocks.csv", "A row for each block of each group.",
                             block_row);
  for (const Group& group : summary.groups) {
    groups.add(group);
    for (const auto& [number, block] : group.blocks) blocks.add(group, block);
  }

  Table<Fight> fights(folder, "fights.csv",
                      "A row for each manifestation that a consenting person made or met.",
                      fight_row);
  for (const Fight& fight : summary.fights) fights.add(fight);

  Table<Response> responses(folder, "responses.csv",
                            "A row for each numeric answer to a questionnaire. Between groups, "
                            "every answer has the group's condition.",
                            response_row);
  Table<Response> open(folder, "open_answers.csv", "Free text: a row for each answer in words.",
                       open_answer_row);
  for (const Response& response : summary.responses)
    (response.number ? responses : open).add(response);

  return {people.close(), plays.close(), groups.close(),    blocks.close(), mood_time.close(),
          fights.close(), tests.close(), responses.close(), open.close()};
}

}  // namespace

std::vector<Listing> write_tables(Archive& archive, const fs::path& folder) {
  const mind::Network& network = archive.content().network;
  LogTables streamed(folder, network);
  SocialTables social(folder);
  const Summary summary = summarise(archive, [&](const Entry& entry) {
    streamed.add(entry);
    social.add(entry);
  });
  std::vector<Listing> listings = write_summary(summary, network, folder);
  std::ranges::move(streamed.close(), std::back_inserter(listings));
  std::ranges::move(social.close(), std::back_inserter(listings));
  return listings;
}

}  // namespace pataphysic::analysis

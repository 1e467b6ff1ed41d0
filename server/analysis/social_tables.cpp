#include "pataphysic/analysis/social_tables.hpp"

#include <optional>

#include "pataphysic/analysis/columns.hpp"
#include "pataphysic/analysis/screen.hpp"

namespace pataphysic::analysis {
namespace {

void put_pair(Row& row, std::string_view inhabitant, int visitor) {
  row.text("inhabitant", inhabitant, "The inhabitant's id in the content");
  row.whole("visitor", unless_zero(visitor),
            "At a station, the number that its camera knows the visitor by; -1 for a stranger");
}

void put_contact(Row& row, const Entry& entry) {
  put_when(row, entry);
  put_pair(row, entry.inhabitant, entry.appraisal.visitor);
  row.text("model", entry.appraisal.model, "ochs, soul, eva or erisa");
  row.text("contact", entry.detail, "meeting, talk, gift, action, company or victory");
  row.text("what", entry.what, "The id of the dialogue's node, the item or the action");
}

void put_episode_number(Row& row, std::uint32_t number) {
  row.whole("episode", unless_zero(number),
            "Which of Eva's episodes with this avatar, from 1 in each block");
}

void appraisal_row(Row& row, const Entry& entry) {
  const characters::Expression& shown = entry.appraisal.shown;
  put_contact(row, entry);
  row.text("emotion", entry.emotion, "The standard emotion that was felt; empty if none was");
  row.real("intensity", entry.amount, "How strongly, after personality, mood and repetition");
  row.text("shown_emotion", shown.emotion,
           "What this model would put on the face; empty for a blend. Another model may lead, or "
           "the inhabitant show nothing");
  row.real("shown_intensity", shown.intensity, "Of that face, from 0 to 1");
  const std::string_view place = "That face's place in Mehrabian's space, from -1 to 1";
  row.real("shown_pleasure", shown.pad.pleasure, place);
  row.real("shown_arousal", shown.pad.arousal, place);
  row.real("shown_dominance", shown.pad.dominance, place);
}

void relationship_row(Row& row, const Entry& entry) {
  const std::optional<characters::Episode>& episode = entry.appraisal.episode;
  const std::optional<Tie>& tie = entry.appraisal.tie;
  const auto term = [&](float Tie::* which) {
    return tie ? std::optional((*tie).*which) : std::nullopt;
  };
  put_contact(row, entry);
  row.real("value", entry.appraisal.regard(),
           "Eva's friendliness or ERISA's relationship after it, from -1 to 1. The two are not on "
           "one scale");
  put_episode_number(row, episode ? episode->number : 0);
  row.real("dominance", episode ? std::optional(episode->after.dominance) : std::nullopt,
           "Eva's, from -1 to 1");
  row.real("interactions", term(&Tie::interactions), "ERISA's count of them so far");
  row.real("familiarity", term(&Tie::familiarity), "ERISA's, from 0 to 1");
  row.real("affinity", term(&Tie::affinity), "ERISA's, from -1 to 1");
}

void episode_row(Row& row, const SocialTables::Episode& episode) {
  Entry first = episode.first;
  first.session = episode.session;
  first.room = episode.room;
  put_when(row, first);
  put_pair(row, episode.inhabitant, episode.visitor);
  const characters::Episode& remembered = episode.remembered;
  put_episode_number(row, remembered.number);
  row.time("last", episode.last, "Of its last contact, in UTC");
  row.whole("contacts", episode.contacts, "How many rows it has in relationships.csv");
  const auto put = [&](const std::string& when, characters::Relationship value,
                       std::string_view meaning) {
    row.real("friendliness_" + when, value.friendliness, meaning);
    row.real("dominance_" + when, value.dominance, meaning);
  };
  put("before", remembered.before, "The relationship as it began, with earlier episodes faded");
  put("after", remembered.after, "The relationship at its last contact, from -1 to 1");
  put("effect", remembered.effect, "What it added, before any of it is forgotten");
}

void gift_row(Row& row, const Entry& entry) {
  put_when(row, entry);
  row.text("giver", entry.actor.name, "A pseudonym, a role or someone");
  row.text("receiver", entry.target.name, "The same, or an inhabitant's name");
  row.text("receiver_kind", name_of(entry.target.sort), sorts);
  row.text("item", entry.what, "Its id");
}

}  // namespace

SocialTables::SocialTables(const std::filesystem::path& folder)
    : appraisals_(
          folder, "appraisals.csv",
          "A row for what each of an inhabitant's models made of each contact with a person.",
          appraisal_row),
      relationships_(folder, "relationships.csv",
                     "A row for a relationship after each contact. It also fades between rows, by "
                     "the calendar and by a game master's elapse.",
                     relationship_row),
      episodes_(folder, "episodes.csv",
                "A row for each episode in the memory of an inhabitant with Eva's model, dated by "
                "its first record.",
                episode_row),
      gifts_(folder, "gifts.csv",
             "A row for each gift. One between two consenting people is the giver's row.",
             gift_row) {}

void SocialTables::add(const Entry& entry) {
  if (entry.kind == "gave") gifts_.add(entry);
  if (entry.kind != "appraised" || !entry.person) return;
  appraisals_.add(entry);
  if (entry.appraisal.regard()) relationships_.add(entry);
  if (entry.appraisal.episode) add_to_episode(entry);
}

void SocialTables::add_to_episode(const Entry& entry) {
  const characters::Episode& remembered = entry.appraisal.episode.value();
  const auto [latest, is_new] = latest_.try_emplace({entry.who, std::string(entry.inhabitant)});
  // Each block of a study starts the numbers again, and so does each visitor to a station.
  if (is_new || entry.detail == "meeting" ||
      begun_[latest->second].visitor != entry.appraisal.visitor ||
      begun_[latest->second].remembered.number != remembered.number ||
      begun_[latest->second].first.cell.block != entry.cell.block) {
    latest->second = begun_.size();
    begun_.push_back({std::string(entry.session),
                      std::string(entry.room),
                      std::string(entry.inhabitant),
                      entry.appraisal.visitor,
                      {.line = entry.line,
                       .tick = entry.tick,
                       .time = entry.time,
                       .simulated = entry.simulated,
                       .person = entry.person,
                       .cell = entry.cell,
                       .block_s = entry.block_s}});
  }
  Episode& episode = begun_[latest->second];
  episode.last = entry.time;
  episode.remembered = remembered;
  ++episode.contacts;
}

std::vector<Listing> SocialTables::close() {
  for (const Episode& episode : begun_) episodes_.add(episode);
  return {appraisals_.close(), relationships_.close(), episodes_.close(), gifts_.close()};
}

}  // namespace pataphysic::analysis

#include "pataphysic/analysis/screen.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "pataphysic/content/content.hpp"
#include "pataphysic/rules/basics.hpp"

namespace pataphysic::analysis {
namespace {

/// What they do is exported without their consent, so no other role may pass for one.
bool is_staff(std::string_view role) {
  return role == "gm" || role == "researcher" || role == "admin";
}

using Sort = Being::Sort;

/// From here up, objects are the content's: see mind::object_named.
constexpr std::uint64_t first_named_object = std::uint64_t{1} << 52U;

bool is_among(std::string_view kind, std::initializer_list<std::string_view> kinds) {
  return std::ranges::find(kinds, kind) != kinds.end();
}

/// What passes between two, and so belongs to either. Any other record is its subject's alone.
bool is_mutual(std::string_view kind) {
  return is_among(kind,
                  {"acted", "spell_cast", "invited", "declined", "joined", "vanquished", "gave"});
}

bool is_avatar(std::uint64_t id) { return rules::is_avatar(rules::BeingId{id}); }

bool involves(const Entry& entry, Sort sort) {
  return entry.actor.sort == sort || entry.target.sort == sort || entry.author.sort == sort;
}

/// Sets whose row it is, and says whether that is its subject, whose state it holds.
bool find_person(Entry& entry) {
  for (const Being* party : {&entry.actor, &entry.target, &entry.author}) {
    if (!party->person) continue;
    if (!entry.person || party->id == entry.who) entry.person = party->person;
    if (party->id == entry.who) return true;
  }
  return false;
}

}  // namespace

std::string_view name_of(Sort sort) {
  constexpr auto names = std::to_array<std::string_view>(
      {"", "person", "someone", "staff", "scenario", "inhabitant", "manifestation", "other"});
  return names.at(static_cast<std::size_t>(sort));
}

Screen::Screen(const Roster& roster, const content::Content& content, std::string study)
    : roster_(&roster), study_(std::move(study)) {
  for (const auto& inhabitant : content.inhabitants) inhabitants_.insert(inhabitant.name);
  for (const auto& defaults : content.manifestations) manifestations_.insert(defaults.single);
  for (const auto& staged : content.staged) manifestations_.insert(staged.name);
  for (const auto& exhibit : content.library) manifestations_.insert(exhibit.name);
  manifestations_.erase("");
}

bool Screen::may_tell_of_refusal(std::string_view line) {
  return line.find("opted_out") != std::string_view::npos ||
         line.find("withdrawn") != std::string_view::npos;
}

void Screen::note_refusal(const Entry& entry) {
  if (entry.opted_out) last_refusals_[entry.who] = std::max(last_refusals_[entry.who], entry.time);
  if (entry.kind == "participant" && entry.what == "withdrawn" && entry.participant != 0)
    withdrawn_.insert(entry.participant);
}

/// Each line to the server and each entry into the world has one of these.
bool Screen::may_tell_of_simulation(std::string_view line) {
  const auto holds = [&](std::string_view word) {
    return line.find(word) != std::string_view::npos;
  };
  return holds(R"("simulated")") && (holds(R"("connection")") || holds(R"("personality")"));
}

void Screen::note_simulation(const Entry& entry) {
  if (!entry.simulated) return;
  if (entry.who != 0) simulated_.avatars.insert(entry.who);
  if (entry.participant != 0) simulated_.participants.insert(entry.participant);
}

bool Screen::has_simulated_party(const Entry& entry) const {
  const auto is_avatar_of_one = [&](std::uint64_t id) {
    if (!is_avatar(id)) return false;
    const Person* owner = roster_->owner_of(id, entry.session);
    return simulated_.avatars.contains(id) || (owner && owner->simulated);
  };
  const auto is_one = [&](std::uint32_t number) {
    return simulated_.participants.contains(number);
  };
  return is_one(entry.participant) || std::ranges::any_of(entry.members, is_one) ||
         std::ranges::any_of(
             std::array{entry.who, entry.actor.id, entry.target.id, entry.author.id},
             is_avatar_of_one);
}

bool Screen::admit(Entry& entry) {
  if (!entry.role.empty() && entry.cause != "scenario") {
    staff_.erase(entry.who);
    if (is_staff(entry.role) && entry.who != 0) staff_[entry.who] = entry.role;
  }
  entry.simulated = entry.simulated || has_simulated_party(entry);
  if (entry.kind == "session") return entry.what != "tempo" || is_in_study(entry);
  if (entry.kind == "group") return is_in_study(entry);

  name_parties(entry);
  if (!find_person(entry)) entry.state = {};
  if (!is_in_study(entry)) return false;
  if (!is_free_to_show(entry) || !look_up_phrases(entry)) {
    leave_out(entry);
    return false;
  }
  name(entry.toward, entry);
  for (Reason& reason : entry.reasons) name(reason.by, entry);
  for (Sentiment& sentiment : entry.sentiments) name(sentiment.toward, entry);
  for (Being* party : {&entry.actor, &entry.target}) {
    if (party->sort != Sort::manifestation) continue;
    if (party->name_id != 0) party->name = label_of(party->name_id);
    met_.try_emplace(party->id, party->name);
  }
  const auto title = std::ranges::find(entry.phrases, "name", &Phrase::field);
  if (entry.command == "manifest" && entry.ok && title != entry.phrases.end())
    entry.target = {0, title->id, label_of(title->id), Sort::manifestation};
  return true;
}

void Screen::name_parties(Entry& entry) {
  for (Being* party : {&entry.actor, &entry.target, &entry.author}) {
    // A typed name gets its number only in a record that passes, or the numbers would have gaps.
    if (party->name_id != 0 && !is_avatar(party->id)) {
      party->sort = Sort::manifestation;
    } else {
      name(*party, entry);
    }
  }
  if (is_among(entry.kind, {"manifested", "broke_out", "vanquished", "faded", "withstood"}))
    entry.target.sort = Sort::manifestation;

  Being& actor = entry.actor;
  if (entry.power) name_staff(actor);
  const bool is_directed = actor.sort == Sort::nobody || actor.sort == Sort::staff;
  if (entry.kind == "cued" || (entry.cause == "scenario" && entry.kind == "command") ||
      (entry.cause == "scenario" && entry.power && is_directed)) {
    actor = {.name = "scenario", .sort = Sort::scenario};
  } else if (actor.sort == Sort::nobody && (entry.kind == "participant" || !entry.role.empty())) {
    // An account that has no avatar yet.
    const Person* person = roster_->participant(entry.participant);
    actor = {.name = "someone", .sort = Sort::someone};
    if (person) actor = {.name = person->pseudonym, .sort = Sort::person, .person = person};
    if (is_staff(entry.role)) actor = {.name = entry.role, .sort = Sort::staff};
  }
}

void Screen::name(Being& being, const Entry& entry) {
  if (is_avatar(being.id)) {
    name_avatar(being, entry);
  } else if (being.name_id != 0 && being.name_id < first_named_object) {
    being.sort = Sort::manifestation;
    being.name = label_of(being.name_id);
  } else if (const auto met = met_.find(being.id); met != met_.end()) {
    // The command that fells one is logged when it has gone, and so without its name.
    being = {being.id, 0, met->second, Sort::manifestation};
  } else if (being.name.empty()) {
    if (being.id != 0) being = {.name = "unknown", .sort = Sort::other};
  } else if (manifestations_.contains(being.name)) {
    being.sort = Sort::manifestation;
  } else {
    const bool is_a_being = being.id != 0 || inhabitants_.contains(being.name);
    being.sort = is_a_being ? Sort::inhabitant : Sort::other;
  }
}

void Screen::name_avatar(Being& being, const Entry& entry) const {
  const Person* person = roster_->owner_of(being.id, entry.session);
  const auto refusal = last_refusals_.find(being.id);
  if (refusal != last_refusals_.end() && entry.time <= refusal->second) person = nullptr;
  // Staff who look in on a study are no part of it.
  if ((!person || (person->participant == 0 && !entry.cell.study.empty())) && name_staff(being))
    return;
  being = person ? Being{being.id, 0, person->pseudonym, Sort::person, person}
                 : Being{.name = "someone", .sort = Sort::someone};
}

bool Screen::name_staff(Being& being) const {
  const auto role = staff_.find(being.id);
  if (role != staff_.end()) being = {being.id, 0, role->second, Sort::staff};
  return role != staff_.end();
}

std::string_view Screen::label_of(std::uint64_t name_id) {
  const auto [entry, is_new] = labels_.try_emplace(name_id);
  if (is_new) entry->second = "M" + std::to_string(labels_.size());
  return entry->second;
}

bool Screen::is_free_to_show(const Entry& entry) const {
  if (entry.person) {
    const auto is_subject = [&](const Being& party) {
      return party.id == entry.who && party.sort != Sort::nobody && party.sort != Sort::someone;
    };
    return !involves(entry, Sort::someone) || is_mutual(entry.kind) || is_subject(entry.actor) ||
           is_subject(entry.target);
  }
  // How a fight ended is part of the story of those who fought it.
  if (is_among(entry.kind, {"vanquished", "faded"})) return met_.contains(entry.target.id);
  if (involves(entry, Sort::someone)) return false;
  if (is_among(entry.kind, {"mind", "mood_changed", "personality", "connection"})) return false;
  if (entry.kind == "affected" && entry.target.sort == Sort::staff) return false;
  return entry.power || entry.actor.sort == Sort::staff || entry.actor.sort == Sort::scenario;
}

bool Screen::is_in_study(const Entry& entry) const {
  return study_.empty() || entry.cell.study == study_ ||
         (entry.cell.study.empty() && (entry.person || entry.command == "note"));
}

/// False if any of them was typed by someone who has not consented.
bool Screen::look_up_phrases(Entry& entry) {
  // Narration is taken from its command, which says whom it was for.
  if (!is_among(entry.kind, {"said", "command"})) entry.phrases.clear();
  for (Phrase& phrase : entry.phrases) {
    if (phrase.id == 0) continue;
    const record::PersonalRows::Text* text = roster_->text(phrase.id);
    if (!text) {
      omissions_.texts += entry.kind == "said" && entry.actor.person ? 1 : 0;
      continue;
    }
    Being author{text->author};
    if (text->author != 0) name_avatar(author, entry);
    if (author.sort == Sort::someone) return false;
    phrase.words = roster_->masked(text->words);
  }
  return true;
}

void Screen::leave_out(const Entry& entry) {
  if (!involves(entry, Sort::someone)) return;
  ++omissions_.records;
  // Each person has records in which they are the only party, and those tell who they are.
  if (entry.actor.sort != Sort::someone || entry.target.sort != Sort::nobody) return;
  if (entry.participant != 0) {
    if (!roster_->participant(entry.participant)) omissions_.participants.insert(entry.participant);
  } else if (entry.kind == "mind" && !roster_->owner_of(entry.who, entry.session)) {
    omissions_.avatars.insert(entry.who);
  }
}

}  // namespace pataphysic::analysis

#include "pataphysic/analysis/summary.hpp"

#include <algorithm>
#include <cmath>

#include "pataphysic/analysis/csv_writer.hpp"
#include "pataphysic/analysis/spelling.hpp"
#include "pataphysic/content/content.hpp"
#include "pataphysic/personality/score.hpp"

namespace pataphysic::analysis {
namespace {

using Sort = Being::Sort;

constexpr std::size_t most_points = 200;
constexpr std::size_t most_marks = 40;

std::optional<float> mean_of(double sum, int count) {
  if (count == 0) return std::nullopt;
  return static_cast<float>(std::round(1000 * sum / count) / 1000);
}

Traits with_factors(Traits traits, const mind::Network& network) {
  mind::Traits facets;
  for (const mind::TraitNode& facet : network.traits) {
    const auto found = traits.find(facet.id);
    if (found == traits.end()) return traits;
    facets.push_back(found->second);
  }
  for (const mind::Factor& factor : network.factors)
    traits[factor.id] = mind::factor_value(factor, facets);
  return traits;
}

Traits traits_in(const Entry& entry, const mind::Network& network) {
  Traits facets;
  for (const auto& [id, value] : entry.quantities) facets.emplace(id, value);
  return with_factors(std::move(facets), network);
}

/// Those of the avatar that a test made, for someone who only ever played a prepared character.
Traits traits_by(const record::PersonalRows::Answers& test, const content::Content& content) {
  const auto answers = personality::parse_answers(test.digits);
  const auto sex = personality::parse_sex(test.sex);
  if (!answers || !sex || test.age < personality::min_age || test.age > personality::max_age)
    return {};
  Traits facets;
  for (const personality::Scale& scale :
       score(content.inventory, *answers, *sex, test.age).scales) {
    if (!scale.is_factor) facets.emplace(scale.id, static_cast<float>(scale.percentile));
  }
  return with_factors(std::move(facets), content.network);
}

void add_point(Play& play, mind::Mood mood) {
  const float at_s = play.measures.played_s();
  if (!play.moods.empty() && at_s - play.moods.back().at_s < play.gap_s) return;
  play.moods.push_back({at_s, mood});
  if (play.moods.size() < most_points) return;
  for (std::size_t i = 1; i < most_points / 2; ++i) play.moods[i] = play.moods[2 * i];
  play.moods.resize(most_points / 2);
  play.gap_s = 2 * at_s / most_points;
}

void add_regard(Play& play, const Entry& entry, float value) {
  const char* measure = entry.appraisal.tie ? ": ERISA's relationship" : ": friendliness";
  std::string title = std::string(entry.target.name) + measure;
  if (const int visitor = entry.appraisal.visitor; visitor != 0)
    title += visitor > 0 ? " with visitor " + std::to_string(visitor) : " with strangers";
  std::vector<Play::Regard>& points = play.regards[title];
  if (points.size() == most_points) {
    for (std::size_t i = 1; i < most_points / 2; ++i) points[i] = points[2 * i];
    points.resize(most_points / 2);
  }
  points.push_back({play.measures.played_s(), value});
}

/// The many inhabitants and manifestations count as one each.
std::string party_of(const Being& being) {
  if (being.sort == Sort::inhabitant) return "inhabitants";
  return std::string(being.sort == Sort::manifestation ? "manifestations" : being.name);
}

std::string cause_of(const Entry& change) {
  if (!change.trigger) return "Fading with time";
  const Reason& reason = change.reasons.at(*change.trigger);
  if (reason.source == "sentiment") return "A sentiment of " + spaced(reason.emotion);
  return reason.what.empty() ? "Unknown" : std::string(reason.what);
}

class Fights {
 public:
  void add(const Entry& entry) {
    const bool is_blow = entry.kind == "acted" || entry.kind == "spell_cast";
    if (is_blow && entry.actor.sort == Sort::manifestation && entry.target.person)
      ++of(entry.actor, entry).blows_taken;
    if (entry.target.sort != Sort::manifestation) return;
    if (is_blow && entry.actor.person) {
      strike(of(entry.target, entry), entry);
    } else if (entry.kind == "manifested" || entry.kind == "broke_out") {
      begin(of(entry.target, entry), entry);
    } else if (entry.kind == "vanquished" || entry.kind == "faded") {
      end(of(entry.target, entry), entry);
    }
  }

  std::vector<Fight> finish() && {
    std::erase_if(all_, [](const Fight& fight) { return !fight.concerns_anyone; });
    return std::move(all_);
  }

 private:
  Fight& of(const Being& manifestation, const Entry& entry) {
    const auto [place, is_new] = places_.try_emplace(manifestation.id, all_.size());
    if (is_new) {
      all_.push_back({.session = std::string(entry.session),
                      .cell = entry.cell,
                      .room = std::string(entry.room),
                      .manifestation = std::string(manifestation.name),
                      .began = entry.time,
                      .began_block_s = entry.block_s});
    }
    Fight& fight = all_[place->second];
    fight.concerns_anyone |= entry.person != nullptr;
    fight.simulated |= entry.simulated;
    if (!entry.emotion.empty()) fight.emotion = entry.emotion;
    return fight;
  }

  static void strike(Fight& fight, const Entry& entry) {
    ++(entry.kind == "acted" ? fight.actions : fight.spells);
    if (std::ranges::count(fight.fighters, entry.actor.name) == 0)
      fight.fighters.emplace_back(entry.actor.name);
  }

  static void begin(Fight& fight, const Entry& entry) {
    fight.origin = entry.details == "staged=1" ? "staged" : entry.kind;
    fight.author = entry.actor.name;
  }

  static void end(Fight& fight, const Entry& entry) {
    fight.outcome = entry.kind;
    fight.way = entry.detail;
    fight.ended_by = entry.actor.name;
    // A block's clock stands still between sessions.
    fight.duration_s = fight.began_block_s && entry.block_s
                           ? std::round((*entry.block_s - *fight.began_block_s) * 1000) / 1000
                           : seconds_between(fight.began, entry.time);
    if (fight.author.empty()) fight.author = entry.author.name;
  }

  std::vector<Fight> all_;
  std::map<std::uint64_t, std::size_t> places_;
};

class Tally {
 public:
  explicit Tally(const Archive& archive) : archive_(&archive), content_(&archive.content()) {
    for (const Person* person : archive.roster().people()) profile_of(*person);
  }

  void add(const Entry& entry) {
    if (entry.session != session_) close_session(entry.session);
    now_ = entry.time;
    fights_.add(entry);

    if (entry.kind == "group") add_step_of_group(entry);
    if (entry.ok && (entry.command == "note" || entry.command == "mark")) add_note(entry);
    if (entry.kind == "acted" || entry.kind == "spell_cast") add_deed(entry);
    if (!entry.person) return;
    if (entry.cell.group != 0) profile_of(*entry.person).group = entry.cell.group;
    add_presence(entry);
    add_turning_point(entry);
    if (const auto regard = entry.appraisal.regard())
      add_regard(play_of(*entry.person, entry), entry, *regard);
    if (entry.actor.person) add_own(entry);
  }

  Summary finish() && {
    close_session("");
    for (auto& [key, play] : plays_) {
      profile_of(*play.person).measures += play.measures;
      if (play.measures.played_s() > 0 || play.measures.samples > 0)
        summary_.plays.push_back(std::move(play));
    }
    for (auto& [number, group] : groups_) {
      for (const Person* member : group.members) {
        const auto profile = profiles_.find(member->rank);
        if (profile == profiles_.end()) continue;
        profile->second.group = number;
        profile->second.conditions = group.conditions;
        group.measures += profile->second.measures;
        group.finished += profile->second.ending == "finished" ? 1 : 0;
      }
    }
    for (const Roster::Answer& answer : archive_->roster().answers())
      summary_.responses.push_back(response_of(answer));
    for (auto& [rank, profile] : profiles_) {
      if (profile.traits.empty() && profile.person->test)
        profile.traits = traits_by(*profile.person->test, *content_);
      summary_.profiles.push_back(std::move(profile));
    }
    for (auto& [number, group] : groups_) summary_.groups.push_back(std::move(group));
    summary_.fights = std::move(fights_).finish();

    return std::move(summary_);
  }

 private:
  /// Of someone who is in the world now.
  struct Stay {
    Play* play = nullptr;
    Time since;
    std::string space;
  };

  Profile& profile_of(const Person& person) {
    const auto [entry, is_new] = profiles_.try_emplace(person.rank);
    if (is_new)
      entry->second = {.person = &person, .ending = person.participant ? "unfinished" : ""};
    return entry->second;
  }

  Play& play_of(const Person& person, const Entry& entry) {
    const auto [found, is_new] = plays_.try_emplace({person.rank, entry.cell.block});
    if (is_new) found->second = {.person = &person, .cell = entry.cell};
    return found->second;
  }

  void count(const Being& party, const Entry& entry, Count what) {
    if (party.person) ++play_of(*party.person, entry).measures[what];
  }

  void catch_up(Stay& stay) const {
    const Time::duration passed = std::max(now_ - std::exchange(stay.since, now_), {});
    stay.play->measures.played += passed;
    if (!stay.space.empty()) stay.play->spaces[stay.space] += passed;
  }

  /// Whoever is still there was there until the log's last record.
  void close_session(std::string_view next) {
    for (auto& [rank, stay] : stays_) catch_up(stay);
    stays_.clear();
    session_ = next;
  }

  void add_presence(const Entry& entry) {
    const std::size_t rank = entry.person->rank;
    if (const auto stay = stays_.find(rank); stay != stays_.end()) catch_up(stay->second);
    if (entry.kind == "departed") stays_.erase(rank);
    if (entry.kind != "arrived" && entry.space.empty()) return;
    Play& play = play_of(*entry.person, entry);
    std::string& space = spaces_[rank];
    if (!entry.space.empty()) space = entry.space;
    stays_[rank] = {&play, now_, space};
    if (entry.state.after) add_point(play, *entry.state.after);
  }

  static void add_mark(Play& play, std::string_view kind, std::string caption) {
    if (play.marks.size() < most_marks)
      play.marks.push_back({play.measures.played_s(), std::string(kind), std::move(caption)});
  }

  void add_note(const Entry& entry) {
    for (auto& [rank, stay] : stays_) {
      if (entry.phrases.empty() ||
          (entry.cell.group != 0 && entry.cell.group != stay.play->cell.group))
        continue;
      catch_up(stay);
      add_mark(*stay.play, "note", entry.phrases.front().words);
    }
  }

  void add_turning_point(const Entry& entry) {
    const auto mark = [&](const Being& party, std::string_view kind, const std::string& caption) {
      if (party.person) add_mark(play_of(*party.person, entry), kind, caption);
    };
    if (entry.kind == "enchanted") {
      mark(entry.target, "enchanted", "Given a sentiment of " + spaced(entry.emotion));
    } else if (entry.kind == "lifted") {
      mark(entry.target, "lifted", "Freed of " + spaced(entry.emotion));
    } else if (entry.kind == "manifested" || entry.kind == "broke_out") {
      mark(entry.actor, "manifested", std::string(entry.target.name) + " appears");
    } else if (entry.kind == "vanquished") {
      mark(entry.actor, "vanquished", "Vanquishes " + std::string(entry.target.name));
    } else if (entry.kind == "broke_down") {
      mark(entry.target, "broke_down", "Breaks down");
      count(entry.target, entry, Count::breakdowns);
    }
  }

  void add_deed(const Entry& entry) {
    if (!entry.person) return;
    ++summary_.deeds[{party_of(entry.actor), party_of(entry.target)}];
    const content::AffectiveAction* action = content_->actions.find(entry.what);
    if (entry.kind == "acted") {
      count(entry.actor, entry, Count::actions);
      count(entry.target, entry, Count::actions_received);
      if (action && action->kindly) count(entry.actor, entry, Count::kind_actions);
    } else {
      count(entry.actor, entry, Count::spells);
    }
    const content::Ability* ability = action;
    if (!ability) ability = content_->spells.find(entry.what);
    if (entry.actor.person) ++summary_.abilities[ability ? ability->name : spaced(entry.what)];
  }

  void add_own(const Entry& entry) {
    const Being& actor = entry.actor;
    Profile& profile = profile_of(*actor.person);
    if (!entry.role.empty()) profile.role = entry.role;
    if (entry.kind == "mind") {
      add_sample(entry, profile);
    } else if (entry.kind == "command") {
      count(actor, entry, Count::commands);
      if (!entry.ok) count(actor, entry, Count::refusals);
    } else if (entry.kind == "mood_changed") {
      count(actor, entry, Count::mood_changes);
      ++summary_.causes[cause_of(entry)];
    } else if (entry.kind == "personality") {
      add_personality(entry, profile);
    } else if (entry.kind == "participant") {
      if (entry.what == "finished" || entry.what == "left") profile.ending = entry.what;
    } else if (entry.kind == "connection" && is_disconnection(entry, profile)) {
      count(actor, entry, Count::disconnections);
    }
    if (entry.kind == "said") count(actor, entry, Count::chat_lines);
    if (entry.kind == "manifested") count(actor, entry, Count::manifested);
    if (entry.kind == "vanquished") count(actor, entry, Count::vanquished);
  }

  static bool is_disconnection(const Entry& entry, const Profile& profile) {
    const bool is_playing = profile.person->participant == 0
                                ? entry.inside
                                : entry.cell.block != 0 && profile.ending == "unfinished";
    return is_playing && entry.what != "opened" && entry.what != "shutdown";
  }

  void add_sample(const Entry& entry, Profile& profile) {
    Measures& measures = play_of(*profile.person, entry).measures;
    if (entry.latency_ms) measures.latencies_ms.push_back(*entry.latency_ms);
    if (const auto& mood = entry.state.after) {
      ++measures.samples;
      measures.inner_sum += mood->inner;
      measures.outer_sum += mood->outer;
    }
    profile.feelings.clear();
    for (const Sentiment& felt : entry.sentiments) {
      if (felt.toward.sort != Sort::person && felt.toward.sort != Sort::inhabitant) continue;
      profile.feelings.push_back(
          {std::string(felt.toward.name), std::string(felt.emotion), felt.strength});
    }
  }

  void add_personality(const Entry& entry, Profile& profile) {
    Play& play = play_of(*profile.person, entry);
    play.character = entry.what;
    play.traits = traits_in(entry, content_->network);
    if (entry.what.empty() && profile.traits.empty()) profile.traits = play.traits;
  }

  void add_step_of_group(const Entry& entry) {
    Group& group = groups_[entry.cell.group];
    group.study = entry.cell.study;
    group.number = entry.cell.group;
    group.conditions = entry.conditions;
    group.simulated |= entry.simulated;
    group.size = static_cast<int>(entry.members.size());
    group.members.clear();
    for (const std::uint32_t number : entry.members) {
      if (const Person* member = archive_->roster().participant(number))
        group.members.push_back(member);
    }
    if (entry.what == "formed") group.formed = entry.time;
    if (entry.cell.block == 0) return;

    Block& block = group.blocks[entry.cell.block];
    block.cell = entry.cell;
    block.restarts += entry.what == "block_resumed" ? 1 : 0;
    block.holds += entry.what == "held" ? 1 : 0;
    group.blocks_done = entry.cell.block - 1;
    if (entry.what == "block_began") block.began = entry.time;
    if (entry.what != "block_ended") return;
    group.blocks_done = entry.cell.block;
    block.ended = entry.time;
    block.ending = entry.detail;
    block.duration_s = entry.block_s;
  }

  Response response_of(const Roster::Answer& answer) {
    Response response{
        answer.person, {answer.person->study, profile_of(*answer.person).group}, answer.response};
    Cell& cell = response.cell;
    cell.block = whole_number(answer.response.occasion).value_or(0);
    if (const auto group = groups_.find(cell.group); group != groups_.end()) {
      const std::vector<std::string>& conditions = group->second.conditions;
      const int block = conditions.size() == 1 ? 1 : cell.block;
      if (block >= 1 && block <= std::ssize(conditions)) cell.condition = conditions[block - 1];
    }
    const rules::Item* item = archive_->item_of(answer);
    if (item && item->format != rules::Format::text)
      response.number = whole_number(answer.response.value);
    if (response.number >= 1 && *response.number <= std::ssize(item->options))
      response.label = item->options[*response.number - 1];
    response.given.value = archive_->roster().masked(answer.response.value);
    return response;
  }

  static std::optional<int> whole_number(std::string_view text) {
    const std::optional<double> number = parse_number(text);
    if (!number || std::abs(*number) > 1e9) return std::nullopt;
    return static_cast<int>(*number);
  }

  const Archive* archive_;
  const content::Content* content_;
  std::string session_;
  Time now_;
  std::map<std::size_t, Profile> profiles_;  ///< These four are by the person's rank.
  std::map<std::pair<std::size_t, int>, Play> plays_;
  std::map<std::size_t, Stay> stays_;
  std::map<std::size_t, std::string> spaces_;
  std::map<int, Group> groups_;
  Fights fights_;
  Summary summary_;
};

}  // namespace

Measures& Measures::operator+=(const Measures& other) {
  std::ranges::transform(counts, other.counts, counts.begin(), std::plus{});
  played += other.played;
  latencies_ms.insert(latencies_ms.end(), other.latencies_ms.begin(), other.latencies_ms.end());
  samples += other.samples;
  inner_sum += other.inner_sum;
  outer_sum += other.outer_sum;
  return *this;
}

std::optional<float> Measures::mean_inner() const { return mean_of(inner_sum, samples); }
std::optional<float> Measures::mean_outer() const { return mean_of(outer_sum, samples); }

std::optional<float> Measures::median_latency_ms() const {
  if (latencies_ms.empty()) return std::nullopt;
  std::vector<float> sorted = latencies_ms;
  std::ranges::sort(sorted);
  return (sorted[(sorted.size() - 1) / 2] + sorted[sorted.size() / 2]) / 2;
}

std::optional<float> Measures::worst_latency_ms() const {
  if (latencies_ms.empty()) return std::nullopt;
  return std::ranges::max(latencies_ms);
}

Summary summarise(Archive& archive, const Archive::Visit& also) {
  Tally tally(archive);
  archive.read([&](const Entry& entry) {
    tally.add(entry);
    if (also) also(entry);
  });
  return std::move(tally).finish();
}

}  // namespace pataphysic::analysis

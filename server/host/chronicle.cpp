#include "pataphysic/host/chronicle.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <ctime>
#include <stdexcept>
#include <utility>

#include "pataphysic/host/naming.hpp"
#include "pataphysic/protocol/json_text.hpp"
#include "pataphysic/rules/check.hpp"
#include "pataphysic/rules/validate.hpp"
#include "pataphysic/rules/wording.hpp"

namespace pataphysic::host {
namespace {

using protocol::JsonText;

constexpr int log_version = 1;

std::string in_utc(std::chrono::system_clock::time_point time) {
  const auto second = std::chrono::floor<std::chrono::seconds>(time);
  const std::time_t since_epoch = std::chrono::system_clock::to_time_t(second);
  std::tm parts{};
  if (!gmtime_r(&since_epoch, &parts)) throw std::runtime_error("the clock is beyond the calendar");
  std::array<char, 32> text{};
  const std::size_t length = std::strftime(text.data(), text.size(), "%FT%T.", &parts);
  const auto milliseconds = std::chrono::floor<std::chrono::milliseconds>(time - second).count();
  return std::string(text.data(), length) + std::to_string(1000 + milliseconds).substr(1) + "Z";
}

/// These would drown the log, and replay gives them.
bool is_routine(const rules::Command& command) {
  return rules::is_one_of<rules::Steer, rules::WalkTo, rules::Look, rules::Select, rules::KeepDraft,
                          rules::ListOnline, rules::Respond>(command);
}

/// A name, an age, an address or answers; or anything at all, if the command was not found valid.
bool may_be_personal(const rules::Command& command, const rules::Verdict& refusal) {
  return rules::is_one_of<rules::Create, rules::KeepDraft, rules::Retire, rules::MakeInvitation,
                          rules::InviteToStudy, rules::Consent, rules::Respond, rules::EraseData>(
             command) ||
         (refusal && refusal->why.reason <= rules::Reason::invalid);
}

rules::Command with_ids_alone(rules::Command command) {
  rules::for_each<rules::Text>(command, [](rules::Text& text) { text.words.clear(); });
  rules::for_each<rules::Target>(command, [](rules::Target& target) { target.name.clear(); });
  return command;
}

/// What mood and learning allow.
void add_abilities(JsonText& list, const world::Moment& moment, const content::Content& content) {
  if (moment.broken_down) return;
  const rules::Actor actor{.mood = content.network.space_of(moment.before),
                           .learnt = moment.learnt};
  for (const content::AffectiveAction& action : content.actions) {
    if (action.moods.contains(actor.mood)) list.value(action.id);
  }
  for (const content::Spell* spell : open_spells(actor, content)) list.value(spell->id);
}

/// Whom a record is about.
struct Subject {
  BeingId who = BeingId::none;
  std::uint32_t participant = 0;
  Cell cell;
  std::optional<world::Moment> moment;
  const content::Content* content = nullptr;
  store::AccountId account = 0;  ///< Where the avatar may not tell it.
};

/// An event can be about someone who is offline, such as the fall of their manifestation.
std::uint32_t participant_behind(Hub& hub, BeingId avatar) {
  if (avatar == BeingId::none) return 0;
  if (const Player* player = hub.player_of(avatar)) return player->participant();
  for (const auto& [number, participant] : hub.lab.participants) {
    if (participant.avatar == avatar) return number;
  }
  return 0;
}

Subject subject_of(Hub& hub, const Stamp& stamp, BeingId who) {
  Subject subject{.who = who};
  const RunningZone* zone = hub.zone_of(who);
  if (stamp.moments && stamp.moments->contains(who)) {
    subject.moment = stamp.moments->at(who);
  } else if (zone) {
    subject.moment = zone->world().moment(who);
    if (subject.moment) subject.moment->before = subject.moment->after;
  }
  subject.content = &hub.realm.content_for(who);
  subject.participant = participant_behind(hub, who);
  const std::uint32_t instance = stamp.instance != 0 ? stamp.instance : hub.realm.instance_of(who);
  if (const auto cell = hub.lab.cells.find(instance); cell != hub.lab.cells.end())
    subject.cell = cell->second;
  return subject;
}

bool is_simulated(const Hub& hub, const Subject& subject) {
  const auto is_in = [&](const auto& accounts, auto key) {
    const auto found = accounts.find(key);
    return found != accounts.end() && hub.simulated.contains(found->second);
  };
  return hub.simulated.contains(subject.account) || is_in(hub.accounts, subject.who) ||
         is_in(hub.lab.accounts, subject.participant);
}

struct Heading {
  std::string_view kind;
  std::string_view cause = "world";
  world::Ticket request = world::Ticket::none;
};

void add_moment(JsonText& record, const Subject& subject) {
  if (!subject.moment) {
    for (const char* name : {"x", "y", "mood_before", "mood_after", "abilities"})
      record.key(name).null();
    return;
  }
  record.field("x", subject.moment->place.at.x);
  record.field("y", subject.moment->place.at.y);
  record.field("mood_before", subject.moment->before);
  record.field("mood_after", subject.moment->after);
  record.key("abilities").list([&] { add_abilities(record, *subject.moment, *subject.content); });
}

/// `add_fields(record)` adds those of its kind.
void write(Hub& hub, const Stamp& stamp, const Subject& subject, const Heading& heading,
           const std::function<void(JsonText&)>& add_fields) {
  if (std::exchange(hub.last_logged.first, stamp.time) != stamp.time)
    hub.last_logged.second = in_utc(stamp.time);
  JsonText record(hub.unlogged);
  record.object([&] {
    record.field("version", log_version);
    record.field("zone", stamp.zone);
    record.field("number", ++hub.logged[stamp.zone]);
    record.field("tick", stamp.tick);
    record.field("time", hub.last_logged.second);
    record.field("kind", heading.kind);
    record.field_or_null("who", subject.who);
    record.field_or_null("participant", subject.participant);
    record.field_or_null("study", subject.cell.study);
    record.field_or_null("group", subject.cell.group);
    record.field_or_null("block", subject.cell.block);
    record.field_or_null("condition", subject.cell.condition);
    record.field_or_null("room", subject.moment && stamp.location.empty()
                                     ? subject.moment->place.location
                                     : stamp.location);
    add_moment(record, subject);
    record.field("cause", heading.cause);
    record.field_or_null("request", heading.request);
    add_fields(record);
    if (hub.refusers.contains(rules::number(subject.who))) record.field("opted_out", true);
    if (is_simulated(hub, subject)) record.field("simulated", true);
  });
  hub.unlogged.add('\n');
}

std::string_view cause_of(const Pending& request) {
  if (!request.scenario.empty()) return "scenario";
  return rules::is_power(rules::right_for(request.command, request.sender)) ? "power" : "command";
}

const std::string& kind_of(const auto& variant) {
  return std::visit([](const auto& held) -> const std::string& { return JsonText::kind_of(held); },
                    variant);
}

/// A command has only its target's id, which says nothing of an inhabitant or a manifestation.
std::optional<rules::Who> target_of(Hub& hub, const Pending& request) {
  const BeingId target = std::visit(
      [](const auto& held) {
        if constexpr (requires { held.target.id; }) return held.target.id;
        return BeingId::none;
      },
      request.command);
  return target == BeingId::none ? std::nullopt : who_is(hub, target, request.sender);
}

void add_command(Hub& hub, JsonText& record, const Pending& request,
                 const rules::Verdict& refusal) {
  const bool is_personal = may_be_personal(request.command, refusal);
  record.field("role", request.role);
  if (is_personal) {
    record.key("command").object([&] {
      record.field("kind", kind_of(request.command));
      if (const auto* consent = std::get_if<rules::Consent>(&request.command))
        record.field("given", consent->given);
    });
  } else {
    record.field("command", with_ids_alone(request.command));
  }
  record.field("ok", !refusal);
  if (rules::is_power(rules::right_for(request.command, request.sender)))
    record.field("power", true);
  if (!request.scenario.empty()) record.field("scenario", request.scenario);
  if (const auto target = is_personal ? std::nullopt : target_of(hub, request))
    record.field("target", *target);
  if (!refusal) return;
  record.field("reason", refusal->why.reason);
  record.field("why", refusal->why.id);
}

Cell cell_of(const study::Cohort& cohort) {
  if (cohort.instance == 0) return {cohort.study, cohort.number};
  return {cohort.study, cohort.number, cohort.blocks_done + 1,
          cohort.conditions.at(cohort.blocks_done)};
}

Subject subject_of(Hub& hub, const study::Participant& participant) {
  Subject subject = subject_of(hub, hub.realm_stamp(), participant.avatar);
  subject.participant = participant.number;
  const auto cohort = hub.lab.cohorts.find(participant.group);
  subject.cell =
      cohort == hub.lab.cohorts.end() ? Cell{participant.study} : cell_of(cohort->second);
  return subject;
}

void add_by_id(JsonText& record, std::string_view name, const auto& nodes,
               const std::vector<float>& values) {
  record.key(name).object([&] {
    for (std::size_t i = 0; i < values.size(); ++i) record.field(nodes[i].id, values[i]);
  });
}

}  // namespace

void log_event(Hub& hub, const Stamp& stamp, const world::Notice& notice) {
  Heading heading{kind_of(notice.event)};
  if (notice.by_power) heading.cause = "power";
  if (const auto part = hub.pending.find(notice.ticket); part != hub.pending.end()) {
    heading.request = part->second.whole == world::Ticket::none ? part->first : part->second.whole;
    // The whole of a power may be at another node.
    const auto whole = hub.pending.find(heading.request);
    const Pending& request = (whole == hub.pending.end() ? part : whole)->second;
    if (!notice.by_power || !request.scenario.empty()) heading.cause = cause_of(request);
  }
  write(hub, stamp, subject_of(hub, stamp, first_avatar_in(notice.event)), heading,
        [&](JsonText& record) {
          std::visit([&](const auto& event) { record.fields(event); }, notice.event);
          if (notice.by_power) record.field("power", true);
        });
}

void log_command(Hub& hub, const Stamp& stamp, world::Ticket ticket, const Pending& request,
                 const rules::Verdict& refusal) {
  if (!refusal && is_routine(request.command)) return;
  Subject subject = subject_of(hub, stamp, request.sender);
  if (const auto participant = hub.lab.participants.find(request.participant);
      participant != hub.lab.participants.end() && subject.cell.study.empty()) {
    subject = subject_of(hub, participant->second);
  }
  if (const auto cohort = hub.lab.cohorts.find(request.group); cohort != hub.lab.cohorts.end())
    subject.cell = cell_of(cohort->second);
  if (const Player* sender = request.line ? hub.player_on(*request.line) : nullptr)
    subject.account = sender->account.id;
  write(hub, stamp, subject, {"command", cause_of(request), ticket},
        [&](JsonText& record) { add_command(hub, record, request, refusal); });
}

std::uint64_t ticks_between_samples(const Hub& hub, std::uint32_t instance) {
  const auto cell = hub.lab.cells.find(instance);
  const float seconds = cell == hub.lab.cells.end() ? hub.settings.sample_s : cell->second.sample_s;
  return ticks_between_own_views *
         std::max(1L, std::lround(seconds * rules::ticks_per_second / ticks_between_own_views));
}

void log_mind(Hub& hub, const Stamp& stamp, const Sample& sample, const content::Content& content) {
  const rules::MindSeen& mind = sample.mind;
  Player* player = hub.player_of(mind.who.id);
  if (!player) return;
  Logged& last = player->logged;
  const mind::Network& network = content.network;
  std::optional<mind::Mood> before = last.instance == stamp.instance ? last.mood : std::nullopt;
  if (before && sample.before) before = sample.before;
  const bool is_new = !before || last.traits != mind.traits;
  const bool has_moved = before && network.space_of(*before) != network.space_of(mind.mood);
  const bool is_due = !before || sample.is_due;
  last.instance = stamp.instance;
  last.mood = mind.mood;
  if (!is_new && !has_moved && !is_due) return;

  Subject subject = subject_of(hub, stamp, mind.who.id);
  subject.moment = {mind.place, mind.mood, mind.mood, mind.learnt, mind.breakdown_left_s > 0};
  subject.content = &content;
  const std::string space = rules::mood_name(network.space_of(mind.mood), content.words);
  if (is_new) {
    last.traits = mind.traits;
    write(hub, stamp, subject, {"personality"}, [&](JsonText& record) {
      add_by_id(record, "traits", network.traits, mind.traits);
      record.field("character", mind.character);
    });
  }
  if (is_due) {
    write(hub, stamp, subject, {"mind"}, [&](JsonText& record) {
      record.field("space", space);
      record.field("level", mind.level);
      add_by_id(record, "feelings", network.emotions, mind.emotions);
      record.field("resistance", mind.pools.resistance);
      record.field("energy", mind.pools.energy);
      record.field("reasons", mind.reasons);
      record.field("sentiments", mind.sentiments);
      record.field("latency_ms", player->latency_ms);
    });
  }
  if (has_moved) {
    subject.moment->before = *before;
    write(hub, stamp, subject, {"mood_changed"}, [&](JsonText& record) {
      record.field("space", space);
      record.field("space_before", rules::mood_name(network.space_of(*before), content.words));
      record.field("reasons", mind.reasons);
    });
  }
}

void log_session(Hub& hub, const std::string& what) {
  write(hub, hub.realm_stamp(), {}, {"session", "server"},
        [&](JsonText& record) { record.field("what", what); });
}

void log_recovery(Hub& hub, double seconds, std::uint64_t refused) {
  write(hub, hub.realm_stamp(), {}, {"session", "server"}, [&](JsonText& record) {
    record.field("what", std::string_view("recovered"));
    record.field("seconds", std::round(seconds * 10) / 10);
    record.field("refused", refused);
  });
}

void log_tempo(Hub& hub, const RunningZone& zone) {
  const auto cell = hub.lab.cells.find(zone.id().instance);
  const Subject subject{.cell = cell == hub.lab.cells.end() ? Cell{} : cell->second};
  write(hub, hub.realm_stamp(), subject, {"session", "server"}, [&](JsonText& record) {
    record.field("what", std::string_view("tempo"));
    record.field("of", zone.name());
    record.fields(zone.tempo);
  });
}

void log_connection(Hub& hub, const Player& player, const std::string& what) {
  const auto participant = hub.lab.participants.find(player.participant());
  Subject subject = participant == hub.lab.participants.end()
                        ? subject_of(hub, hub.realm_stamp(), player.id())
                        : subject_of(hub, participant->second);
  subject.account = player.account.id;
  write(hub, hub.realm_stamp(), subject, {"connection", "server"}, [&](JsonText& record) {
    record.field("what", what);
    record.field("role", player.role);
    record.field("inside", player.avatar != Player::Avatar::outside && hub.player_of(player.id()));
  });
}

void log_step(Hub& hub, const study::Participant& participant, const std::string& what,
              const std::string& detail) {
  write(hub, hub.realm_stamp(), subject_of(hub, participant), {"participant", "study"},
        [&](JsonText& record) {
          record.field("what", what);
          record.field("detail", detail);
        });
}

void log_step(Hub& hub, const study::Cohort& cohort, const std::string& what,
              const std::string& detail) {
  write(hub, hub.realm_stamp(), {.cell = cell_of(cohort)}, {"group", "study"},
        [&](JsonText& record) {
          record.field("what", what);
          record.field("detail", detail);
          record.field("members", cohort.members);
          record.field("conditions", cohort.conditions);
        });
}

}  // namespace pataphysic::host

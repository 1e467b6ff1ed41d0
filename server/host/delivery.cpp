#include "pataphysic/host/delivery.hpp"

#include <algorithm>
#include <utility>

#include "pataphysic/host/presence.hpp"
#include "pataphysic/host/requests.hpp"

namespace pataphysic::host {
namespace {

constexpr std::uint64_t ticks_between_samples = std::uint64_t{5} * rules::ticks_per_second;

std::vector<ConnectionId> viewers_of(const RunningZone& zone) {
  std::vector<ConnectionId> lines;
  lines.reserve(zone.viewers.size());
  for (const auto& [avatar, line] : zone.viewers) lines.push_back(line);
  return lines;
}

std::vector<ConnectionId> lines_of(Hub& hub, const std::vector<BeingId>& avatars) {
  std::vector<ConnectionId> lines;
  for (const BeingId avatar : avatars) {
    const Player* player = hub.player_of(avatar);
    if (player && player->line) lines.push_back(*player->line);
  }
  return lines;
}

std::vector<ConnectionId> audience_of(Hub& hub, const RunningZone& zone,
                                      const std::vector<BeingId>& leavers,
                                      const world::Notice& notice) {
  if (notice.audience == world::Audience::listed) return lines_of(hub, notice.listed);
  if (notice.audience == world::Audience::everyone) {
    return lines_of(hub, hub.realm.audience_of(notice.event));
  }
  std::vector<ConnectionId> lines = viewers_of(zone);
  // Those who leave still hear what befell them in their last tick, such as waking.
  if (!std::holds_alternative<rules::Departed>(notice.event)) {
    std::ranges::copy(lines_of(hub, leavers), std::back_inserter(lines));
  }
  return lines;
}

/// A summons from another zone is answered on arrival, so that the next command finds them there.
void pass_on(Hub& hub, const Tick& tick, world::Answer answer) {
  const auto* summon = std::get_if<rules::Summon>(&hub.pending.at(answer.ticket).command);
  if (summon && std::ranges::count(tick.output.departed, summon->target.id) > 0) {
    once_settled(hub, summon->target.id, [&hub, answer] { reply(hub, hub.realm_stamp(), answer); });
  } else {
    reply(hub, tick.stamp, std::move(answer));
  }
}

void show_views(Hub& hub, RunningZone& zone, Tick& tick) {
  for (const BeingId avatar : tick.output.departed) zone.viewers.erase(avatar);
  if (tick.changes) hub.send(viewers_of(zone), std::move(*tick.changes));
  for (const auto& [avatar, own] : tick.owns) {
    if (const auto viewer = zone.viewers.find(avatar); viewer != zone.viewers.end()) {
      hub.send(viewer->second, own);
    }
    if (tick.stamp.tick % ticks_between_samples == 0) {
      hub.chronicle.sample(tick.stamp, own.mind, *hub.content);
    }
  }
  for (const BeingId avatar : tick.newcomers) {
    const Player* player = hub.player_of(avatar);
    if (!player || !player->line || !tick.owns.contains(avatar)) continue;
    zone.viewers[avatar] = *player->line;
    hub.send(*player->line, protocol::Entered{tick.everything, tick.owns.at(avatar)});
  }
}

/// Views come first, so that an event or a reply never speaks of what the replica lacks.
void show(Hub& hub, RunningZone& zone, Tick tick) {
  world::Output& output = tick.output;
  for (const auto& save : output.transaction.characters) hub.realm.note(save.id, save.character);
  show_views(hub, zone, tick);
  for (world::Notice& notice : output.notices) {
    if (notice.involves_player) hub.chronicle.event(tick.stamp, notice.event);
    const std::vector<ConnectionId> audience = audience_of(hub, zone, output.departed, notice);
    hub.send(audience, protocol::Happened{std::move(notice.event)});
  }
  for (const world::Letter& letter : output.transaction.letters_sent) forward(hub, letter);
  for (world::Answer& answer : output.answers) pass_on(hub, tick, std::move(answer));
  for (const BeingId avatar : output.departed) note_departure(hub, avatar);
}

}  // namespace

void release(Hub& hub, RunningZone& zone) {
  while (!zone.held.empty() && zone.held.front().committed) {
    Tick tick = std::move(zone.held.front());
    zone.held.pop_front();
    show(hub, zone, std::move(tick));
  }
}

void follow(Hub& hub, const realm::Outcome& outcome) {
  for (const world::Notice& notice : outcome.notices) {
    hub.chronicle.event(hub.realm_stamp(), notice.event);
    hub.send(lines_of(hub, notice.listed), protocol::Happened{notice.event});
  }
  for (const world::PartyChange& change : outcome.changes) hub.zone_of(change.avatar)->post(change);
}

}  // namespace pataphysic::host

#include "pataphysic/host/running_zone.hpp"

#include <algorithm>
#include <utility>

#include "pataphysic/codec/codec.hpp"
#include "pataphysic/host/console.hpp"

namespace pataphysic::host {
namespace {

constexpr std::uint64_t second = rules::ticks_per_second;
constexpr std::uint64_t ticks_between_scenes = 2;
constexpr std::uint64_t ticks_between_own_views = 4;
constexpr std::uint64_t ticks_between_hashes = second;
constexpr std::uint64_t ticks_per_segment = 300 * second;
constexpr std::size_t most_held = 2 * second;

/// Both scenes are in the order of their ids.
protocol::Changes changes_between(const world::Scene& was, const world::Scene& now) {
  protocol::Changes changes;
  std::size_t old = 0;
  for (std::size_t i = 0; i < now.seen.size(); ++i) {
    while (old < was.seen.size() && was.seen[old].id < now.seen[i].id) {
      changes.gone.push_back(was.seen[old++].id);
    }
    const bool known = old < was.seen.size() && was.seen[old].id == now.seen[i].id;
    if (!known || was.identities[old] != now.identities[i]) {
      changes.identities.push_back(now.identities[i]);
    }
    if (!known || was.seen[old] != now.seen[i]) changes.seen.push_back(now.seen[i]);
    if (known) ++old;
  }
  for (; old < was.seen.size(); ++old) changes.gone.push_back(was.seen[old].id);
  return changes;
}

}  // namespace

RunningZone::RunningZone(world::Zone zone, const std::filesystem::path& session,
                         std::string content_hash)
    : zone_(std::move(zone)),
      name_(zone_.id().location + "-" + std::to_string(zone_.id().instance)),
      content_hash_(std::move(content_hash)),
      journal_(session, name_),
      scene_(zone_.scene()) {
  begin_segment();
  write_journal();
}

bool RunningZone::can_step() {
  if (journal_failing_) write_journal();
  return unjournalled_.empty() && held.size() < most_held;
}

Tick& RunningZone::step(bool closing) {
  codec::Step record{.inputs = std::exchange(inbox_, {})};
  Tick& tick = held.emplace_back(Tick{.output = zone_.step(record.inputs)});
  tick.stamp = {name_, zone_.tick(), std::chrono::system_clock::now()};
  capture_views(tick);

  record.tick = zone_.tick();
  // The first tick too, so that even a session killed at once has something to check.
  if (closing || record.tick == 1 || record.tick % ticks_between_hashes == 0) {
    record.hash = codec::hash_of(zone_.snapshot());
  }
  if (!record.inputs.empty() || !record.hash.empty()) unjournalled_.emplace_back(std::move(record));
  if (zone_.tick() % ticks_per_segment == 0) begin_segment();
  write_journal();
  return tick;
}

void RunningZone::capture_views(Tick& tick) {
  const world::Output& output = tick.output;
  tick.newcomers = std::exchange(newcomers_, {});
  tick.newcomers.insert(tick.newcomers.end(), output.arrived.begin(), output.arrived.end());
  const bool eventful =
      !output.notices.empty() || !output.answers.empty() || !tick.newcomers.empty();
  if (!eventful && zone_.tick() % ticks_between_scenes != 0) return;

  world::Scene now = zone_.scene();
  tick.changes = changes_between(scene_, now);
  tick.changes->tick = zone_.tick();
  scene_ = std::move(now);
  if (!tick.newcomers.empty()) tick.everything = {zone_.tick(), scene_.identities, scene_.seen};

  for (const rules::BeingId avatar : tick.newcomers) capture_own(avatar);
  if (zone_.tick() % ticks_between_own_views != 0) return;
  for (const rules::Seen& seen : scene_.seen) capture_own(seen.id);
}

void RunningZone::capture_own(rules::BeingId avatar) {
  std::map<rules::BeingId, rules::Own>& owns = held.back().owns;
  if (owns.contains(avatar)) return;
  if (auto own = zone_.own(avatar)) owns.emplace(avatar, std::move(*own));
}

void RunningZone::begin_segment() {
  unjournalled_.emplace_back(
      codec::SegmentStart{world::simulation_version, content_hash_, zone_.snapshot()});
}

void RunningZone::write_journal() {
  try {
    for (; !unjournalled_.empty(); unjournalled_.pop_front()) {
      const codec::JournalRecord& record = unjournalled_.front();
      if (std::holds_alternative<codec::SegmentStart>(record)) journal_.begin_segment();
      journal_.append(codec::encode(record));
    }
    journal_.flush();
    journal_failing_ = false;
  } catch (const disk::Unavailable& error) {
    if (!std::exchange(journal_failing_, true)) {
      console::warn(std::string("cannot write a journal, and will keep trying: ") + error.what());
    }
  }
}

void RunningZone::sync() {
  write_journal();
  journal_.sync();
}

}  // namespace pataphysic::host

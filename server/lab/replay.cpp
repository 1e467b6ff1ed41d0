#include "pataphysic/lab/replay.hpp"

#include <map>
#include <optional>
#include <stdexcept>

#include "pataphysic/codec/codec.hpp"
#include "pataphysic/protocol/codec.hpp"
#include "pataphysic/record/journal.hpp"
#include "pataphysic/record/session.hpp"
#include "pataphysic/world/zone.hpp"

namespace pataphysic::lab {
namespace {

/// A journal has a record every second, so this far without one, some of it is missing.
constexpr std::uint64_t longest_silence = std::uint64_t{60} * rules::ticks_per_second;

void require_same_simulation(std::uint32_t recorded) {
  if (recorded == world::simulation_version) return;
  throw std::runtime_error("this was recorded by version " + std::to_string(recorded) +
                           " of the simulation, and this release has version " +
                           std::to_string(world::simulation_version));
}

/// The session's bundles, each loaded once.
class Contents {
 public:
  explicit Contents(const record::Session& session) : session_(session) {}

  std::shared_ptr<const content::Content> named(const std::string& hash) {
    auto& content = loaded_[hash];
    if (content) return content;
    const std::string bundle = session_.content(hash);
    if (protocol::hash_of(bundle) != hash) {
      throw std::runtime_error("the content " + hash + " has been changed since it was kept");
    }
    return content = content::load(protocol::unpack(bundle));
  }

 private:
  const record::Session& session_;
  std::map<std::string, std::shared_ptr<const content::Content>> loaded_;
};

class ZoneReplay {
 public:
  explicit ZoneReplay(Contents& contents) : contents_(contents) {}

  /// Each segment starts from its own snapshot, and the one before must have led to it.
  void operator()(const codec::SegmentStart& start) {
    require_same_simulation(start.simulation_version);
    if (zone_) {
      idle_until(start.snapshot.tick);
      compare(codec::hash_of(start.snapshot));
    }
    zone_.emplace(contents_.named(start.content), start.snapshot);
  }

  void operator()(const codec::Step& step) {
    if (!zone_ || step.tick <= zone_->tick())
      throw std::runtime_error("its ticks are out of order");
    idle_until(step.tick - 1);
    zone_->step(step.inputs);
    inputs += step.inputs.size();
    if (!step.hash.empty()) compare(step.hash);
  }

  std::uint64_t ticks() const { return zone_ ? zone_->tick() : 0; }

  std::size_t inputs = 0;
  std::size_t hashes = 0;

 private:
  void idle_until(std::uint64_t tick) {
    if (tick > zone_->tick() + longest_silence) {
      throw std::runtime_error("the journal has a gap after tick " + std::to_string(zone_->tick()));
    }
    while (zone_->tick() < tick) zone_->step({});
  }

  void compare(const std::string& recorded) {
    if (codec::hash_of(zone_->snapshot()) != recorded) {
      throw std::runtime_error("the state at tick " + std::to_string(zone_->tick()) +
                               " differs from the recording");
    }
    ++hashes;
  }

  Contents& contents_;
  std::optional<world::Zone> zone_;
};

/// Returns how many hashes matched.
std::size_t replay_zone(const record::Session& session, const std::string& zone, Contents& contents,
                        std::ostream& out) {
  ZoneReplay replay(contents);
  bool torn = false;
  for (const std::filesystem::path& file : record::journal_segments(session.folder(), zone)) {
    const record::Segment segment = record::read_segment(file);
    if (torn || segment.end == record::Segment::End::damaged) {
      throw std::runtime_error("the journal is damaged in or before " + file.filename().string());
    }
    torn = segment.end == record::Segment::End::torn;
    for (const std::string& record : segment.records) {
      std::visit(replay, codec::decode_journal_record(record));
    }
  }
  out << zone << ": " << replay.ticks() << " ticks, " << replay.inputs << " inputs, "
      << replay.hashes << " hashes match" << (torn ? "; a crash cut off its last record" : "")
      << '\n';
  return replay.hashes;
}

}  // namespace

void replay(const std::filesystem::path& session, std::ostream& out) {
  const record::Session opened = record::Session::open(session);
  require_same_simulation(opened.info().simulation_version);
  Contents contents(opened);
  std::size_t hashes = 0;
  for (const std::string& zone : record::journal_zones(session)) {
    try {
      hashes += replay_zone(opened, zone, contents, out);
    } catch (const std::exception& error) {
      throw std::runtime_error(zone + ": " + error.what());
    }
  }
  if (hashes == 0) throw std::runtime_error("the session holds no state hash to check");
}

}  // namespace pataphysic::lab

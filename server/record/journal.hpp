#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "pataphysic/disk/file.hpp"
#include "pataphysic/disk/unavailable.hpp"

namespace pataphysic::record {

/// Writes one zone's journal, as the segments `journal/<zone>-NNNNNN.journal`. When a member throws
/// disk::Unavailable, no earlier record is lost and the same call can be made again.
class JournalWriter {
 public:
  /// `zone` must do as a file's name. A zone that has segments in this session carries on after
  /// them.
  JournalWriter(const std::filesystem::path& session, std::string zone);
  /// Syncs if it can. Call `sync` first to learn whether it could.
  ~JournalWriter();
  JournalWriter(const JournalWriter&) = delete;
  JournalWriter& operator=(const JournalWriter&) = delete;

  /// Buffers a record, and flushes only if a megabyte is already waiting.
  void append(std::string_view record);

  /// What was appended now survives the death of the process.
  void flush();

  /// The present segment now survives a power cut. This waits for the disk.
  void sync();

  /// Flushes, and makes the next record the first of a segment. No segment is left empty.
  void begin_segment();

 private:
  std::filesystem::path folder_;
  std::string zone_;
  std::uint64_t last_number_ = 0;
  std::optional<disk::File> segment_;
  std::string unwritten_;
};

/// The zones that have a journal in a session, in the order of their names.
std::vector<std::string> journal_zones(const std::filesystem::path& session);

/// A zone's segments, in the order in which they were written.
std::vector<std::filesystem::path> journal_segments(const std::filesystem::path& session,
                                                    std::string_view zone);

struct Segment {
  enum class End {
    whole,
    torn,     ///< It stops in the middle of a record, as a crash leaves it.
    damaged,  ///< Something changed it after it was written, and what follows cannot be trusted.
  };

  std::vector<std::string> records;  ///< All that come before the tear or the damage.
  End end = End::whole;
  std::size_t sound_bytes = 0;  ///< Where in the file those records end.
};

/// Throws std::runtime_error if the file is unreadable, over 1 GiB, not a journal, or of another
/// version.
Segment read_segment(const std::filesystem::path& file);

}  // namespace pataphysic::record

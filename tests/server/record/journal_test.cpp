#include "pataphysic/record/journal.hpp"

#include <fstream>

#include <gmock/gmock.h>

#include "pataphysic/files/files.hpp"
#include "server/store/lowered_limit.hpp"
#include "support/temp_dir.hpp"

namespace pataphysic::record {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;
using End = Segment::End;

class Journal : public testing::Test {
 protected:
  std::string written(const std::vector<std::string>& records) const {
    JournalWriter writer(session.path(), "entrance");
    for (const std::string& record : records) writer.append(record);
    writer.flush();
    return files::read(session / "journal/entrance-000001.journal");
  }

  Segment read(const std::string& bytes) const {
    std::ofstream(session / "copy", std::ios::binary) << bytes;
    return read_segment(session / "copy");
  }

  support::TempDir session;
};

TEST_F(Journal, IsLaidOutAsDocumented) {
  EXPECT_EQ(written({"123456789"}),
            "PATAJRNL\1\0\0\0"
            "\x09\0\0\0\x96\x90\x4c\x5c\x26\x39\xf4\xcb"
            "123456789"s);
}

TEST_F(Journal, KeepsZonesAndSegmentsApartAndInOrder) {
  {
    JournalWriter entrance(session.path(), "entrance-1");
    for (int i = 0; i < 11; ++i) {
      entrance.begin_segment();
      entrance.begin_segment();
      entrance.append(std::to_string(i));
      entrance.append("");
    }
  }
  JournalWriter(session.path(), "entrance").append("another zone");
  JournalWriter(session.path(), "entrance-1").append("opened again");
  std::ofstream(session / "journal/entrance-000001.journal~") << "an editor's copy";

  EXPECT_THAT(journal_zones(session.path()), ElementsAre("entrance", "entrance-1"));
  EXPECT_EQ(journal_segments(session.path(), "entrance").size(), 1U);
  const auto segments = journal_segments(session.path(), "entrance-1");
  ASSERT_EQ(segments.size(), 12U);
  EXPECT_THAT(read_segment(segments[10]).records, ElementsAre("10", ""));
  EXPECT_THAT(read_segment(segments[11]).records, ElementsAre("opened again"));
}

TEST_F(Journal, CutAnywhereLosesOnlyItsTail) {
  const std::string bytes = written({"first", "second"});
  const std::size_t header = 12;
  const std::size_t first_ends = header + 12 + 5;
  for (std::size_t size = 0; size < bytes.size(); ++size) {
    const Segment segment = read(bytes.substr(0, size));
    EXPECT_EQ(segment.end, size == header || size == first_ends ? End::whole : End::torn) << size;
    EXPECT_EQ(segment.records.size(), size < first_ends ? 0U : 1U) << size;
  }
}

TEST_F(Journal, EndingInSectorsThatWereNeverWrittenIsTorn) {
  const std::string bytes = written({"first", std::string(1000, 'x')});
  const Segment halfway = read(bytes.substr(0, 512) + std::string(4096, '\0'));
  EXPECT_EQ(halfway.end, End::torn);
  EXPECT_THAT(halfway.records, ElementsAre("first"));
  EXPECT_EQ(read(bytes + std::string(4096, '\0')).end, End::torn);
  EXPECT_EQ(read(std::string(4096, '\0')).end, End::torn);
}

TEST_F(Journal, WithAnyByteChangedIsDamagedAndNotTorn) {
  const std::string bytes = written({"first", "second\0"s});
  for (std::size_t at = 12; at < bytes.size(); ++at) {
    std::string changed = bytes;
    changed[at] ^= 0x40;
    const Segment segment = read(changed);
    EXPECT_EQ(segment.end, End::damaged) << at;
    EXPECT_EQ(segment.sound_bytes, at < 29 ? 12U : 29U) << at;
  }
}

TEST_F(Journal, OfAnotherKindOrVersionIsRefused) {
  EXPECT_THAT([&] { read("a diary"); },
              ThrowsMessage<std::runtime_error>(HasSubstr("not a journal")));
  EXPECT_THAT([&] { read("PATAJRNL\2\0\0\0"s); },
              ThrowsMessage<std::runtime_error>(HasSubstr("version 2")));
}

TEST_F(Journal, StaysInsideItsFolder) {
  EXPECT_THROW(JournalWriter(session.path(), "a/../../b"), std::invalid_argument);
}

TEST_F(Journal, CarriesOnAfterAFullDiskWithNothingLostOrDoubled) {
  const std::string large(2'000'000, 'x');
  JournalWriter writer(session.path(), "entrance");
  writer.append(large);
  {
    const support::LoweredLimit full(RLIMIT_FSIZE, 500'000);
    EXPECT_THROW(writer.append("next"), disk::Unavailable);
    EXPECT_THROW(writer.begin_segment(), disk::Unavailable);
  }
  writer.append("next");
  writer.sync();
  const Segment segment = read_segment(journal_segments(session.path(), "entrance").at(0));
  EXPECT_EQ(segment.end, End::whole);
  EXPECT_TRUE((segment.records == std::vector<std::string>{large, "next"}));
}

}  // namespace
}  // namespace pataphysic::record

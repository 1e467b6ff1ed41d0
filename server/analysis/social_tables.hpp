#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "pataphysic/analysis/table.hpp"

namespace pataphysic::analysis {

/// The tables of what inhabitants felt and remember, and of gifts.
class SocialTables {
 public:
  /// One of Eva's conversations, as far as it has been read.
  struct Episode {
    std::string session;
    std::string room;
    std::string inhabitant;
    int visitor = 0;
    Entry first;  ///< Without its views, which those three stand for.
    Time last;
    int contacts = 0;
    characters::Episode remembered;
  };

  explicit SocialTables(const std::filesystem::path& folder);

  void add(const Entry& entry);
  std::vector<Listing> close();

 private:
  void add_to_episode(const Entry& entry);

  Table<Entry> appraisals_;
  Table<Entry> relationships_;
  Table<Episode> episodes_;
  Table<Entry> gifts_;
  std::vector<Episode> begun_;
  std::map<std::pair<std::uint64_t, std::string>, std::size_t>
      latest_;  ///< By avatar and inhabitant.
};

}  // namespace pataphysic::analysis

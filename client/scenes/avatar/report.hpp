#pragma once

#include <cstddef>
#include <span>
#include <string>

#include "pataphysic/content/content.hpp"
#include "pataphysic/rules/views.hpp"

namespace pataphysic::scenes {

/// A personality in plain words, with the role and the spells that it points to.
class Report {
 public:
  struct Subject {
    std::span<const float> traits;
    std::span<const rules::Score> scores;  ///< If it comes from the test, whose factors have norms.
    int level = 1;
  };

  /// Across the open panel.
  void draw(const Subject& subject, const content::Content& content, const text::Words& words,
            float height);

 private:
  std::size_t factor_ = 0;  ///< The one whose facets are shown.
};

/// What a factor or a facet says of someone with this percentile; empty for one that has no words.
std::string in_plain_words(const std::string& scale, float percentile, const text::Words& words);

}  // namespace pataphysic::scenes

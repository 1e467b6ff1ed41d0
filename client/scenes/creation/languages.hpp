#pragma once

#include <string>
#include <vector>

#include "pataphysic/personality/items.hpp"
#include "pataphysic/text/words.hpp"

namespace pataphysic::scenes {

struct Language {
  std::string code;  ///< Its folder in the item package.
  std::string name;
  personality::Items items;
};

/// Those of the item package that the fonts can draw, by name. Only within a frame. Throws
/// std::runtime_error if there is none.
std::vector<Language> read_languages(const text::Words& words);

}  // namespace pataphysic::scenes

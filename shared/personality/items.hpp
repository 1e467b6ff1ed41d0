#pragma once

#include <array>
#include <string>
#include <string_view>

#include "pataphysic/personality/answers.hpp"

namespace pataphysic::personality {

/// The wording of the form, in one language.
struct Items {
  std::array<std::string, item_count> texts;
  std::array<std::string, choice_count> labels;  ///< `labels[0]` is the answer 1.
};

/// From one language's files in the npm package @alheimsins/b5-johnson-120-ipip-neo-pi-r. Only
/// their text is taken, never their keys. Throws std::runtime_error with the file and the cause.
Items parse_items(std::string_view questions_json, std::string_view choices_js);

}  // namespace pataphysic::personality

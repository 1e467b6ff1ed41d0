#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace pataphysic::render {

/// The code points of UTF-8 text, with a space for each control character.
std::u32string decode(std::string_view text);

/// Breaks text into lines no wider than `width`: between words, or within one that is too long.
/// What does not fit in `most_lines` gives way to an ellipsis.
std::vector<std::u32string> wrap(std::u32string_view text, float width, std::size_t most_lines,
                                 const std::function<float(char32_t)>& advance);

}  // namespace pataphysic::render

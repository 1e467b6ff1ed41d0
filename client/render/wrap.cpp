#include "pataphysic/render/wrap.hpp"

#include <algorithm>

#include <SFML/System/Utf.hpp>

namespace pataphysic::render {
namespace {

/// How many of the first characters fit: always at least one.
std::size_t fitting(std::u32string_view text, float width,
                    const std::function<float(char32_t)>& advance) {
  for (std::size_t i = 0; i < text.size(); ++i) {
    width -= advance(text[i]);
    if (width < 0) return std::max<std::size_t>(i, 1);
  }
  return text.size();
}

}  // namespace

std::u32string decode(std::string_view text) {
  std::u32string decoded;
  for (const auto* next = text.data(); next < text.data() + text.size();) {
    sf::Uint32 code = 0;
    next = sf::Utf8::decode(next, text.data() + text.size(), code, U'\ufffd');
    decoded += code < U' ' ? U' ' : static_cast<char32_t>(code);
  }
  return decoded;
}

std::vector<std::u32string> wrap(std::u32string_view text, float width, std::size_t most_lines,
                                 const std::function<float(char32_t)>& advance) {
  constexpr char32_t ellipsis = U'\u2026';
  std::vector<std::u32string> lines;
  while (lines.size() < most_lines) {
    text.remove_prefix(std::min(text.find_first_not_of(U' '), text.size()));
    if (text.empty()) break;
    std::size_t end = fitting(text, width, advance);
    const bool cut_short = end < text.size() && lines.size() + 1 == most_lines;
    if (cut_short) end = fitting(text, width - advance(ellipsis), advance);
    if (end < text.size()) end = std::min(end, text.rfind(U' ', end));
    lines.emplace_back(text.substr(0, end));
    if (cut_short) lines.back() += ellipsis;
    text.remove_prefix(end);
  }
  return lines;
}

}  // namespace pataphysic::render

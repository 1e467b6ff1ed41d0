#include "pataphysic/personality/answers.hpp"

#include <algorithm>
#include <utility>

namespace pataphysic::personality {
namespace {

/// The longest run of each answer that still passes (Johnson's cut-offs).
constexpr std::array<std::size_t, choice_count> longest_run{9, 9, 8, 11, 9};

char ascii_lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

}  // namespace

std::optional<Answers> parse_answers(std::string_view digits) {
  if (digits.size() != item_count || digits.find_first_not_of("012345") != std::string_view::npos)
    return std::nullopt;
  Answers answers{};
  std::ranges::transform(digits, answers.begin(),
                         [](char digit) { return static_cast<std::uint8_t>(digit - '0'); });
  return answers;
}

std::string to_digits(const Answers& answers) {
  std::string digits;
  for (const std::uint8_t answer : answers) digits += static_cast<char>('0' + answer);
  return digits;
}

std::optional<Sex> parse_sex(std::string_view text) {
  constexpr std::array<std::pair<std::string_view, Sex>, 3> names{
      {{"male", Sex::male}, {"female", Sex::female}, {"neutral", Sex::unstated}}};
  for (const auto& [name, sex] : names) {
    const std::string_view spelling = text.size() == 1 ? name.substr(0, 1) : name;
    if (std::ranges::equal(text, spelling, {}, ascii_lower)) return sex;
  }
  return std::nullopt;
}

std::string_view letter_of(Sex sex) {
  constexpr std::array<std::string_view, 3> letters{"M", "F", "N"};
  return letters.at(static_cast<std::size_t>(sex));
}

std::string_view name_of(Validity validity) {
  constexpr std::array<std::string_view, 3> names{"ok", "long_run", "too_many_missing"};
  return names.at(static_cast<std::size_t>(validity));
}

Validity validity(const Answers& answers) {
  if (std::cmp_greater(std::ranges::count(answers, unanswered), max_missing))
    return Validity::too_many_missing;
  return find_long_run(answers) ? Validity::long_run : Validity::ok;
}

std::optional<Run> find_long_run(const Answers& answers) {
  for (std::size_t first = 0, end = 0; first < item_count; first = end) {
    const int answer = counted(answers[first]);
    while (end < item_count && counted(answers[end]) == answer) ++end;
    if (end - first > longest_run.at(answer - 1)) return Run{first, end - first};
  }
  return std::nullopt;
}

}  // namespace pataphysic::personality

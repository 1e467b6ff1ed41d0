#include "pataphysic/scenes/creation/sheet.hpp"

#include <algorithm>
#include <charconv>

#include "pataphysic/text/unicode.hpp"

namespace pataphysic::scenes {

using personality::item_count;
using personality::unanswered;

Sheet Sheet::resume(const rules::TestSheet& draft) {
  Sheet sheet{.sex = personality::parse_sex(draft.sex),
              .age = draft.age > 0 ? std::to_string(draft.age) : "",
              .answers = personality::parse_answers(draft.digits).value_or(personality::Answers{}),
              .language = draft.language};
  sheet.cursor = sheet.first_unanswered().value_or(item_count - 1);
  return sheet;
}

rules::TestSheet Sheet::to_draft() const {
  return {.sex = sex ? std::string(letter_of(*sex)) : "",
          .age = years().value_or(0),
          .digits = personality::to_digits(answers),
          .language = language};
}

std::optional<int> Sheet::years() const {
  const std::string digits = text::tidy(age);
  const char* end = digits.data() + digits.size();
  int number = 0;
  if (std::from_chars(digits.data(), end, number).ptr != end) return std::nullopt;
  if (number < personality::min_age || number > personality::max_age) return std::nullopt;
  return number;
}

std::size_t Sheet::answered() const { return item_count - std::ranges::count(answers, unanswered); }

std::optional<std::size_t> Sheet::first_unanswered() const {
  for (std::size_t item = 0; item < item_count; ++item) {
    if (answers.at(item) == unanswered) return item;
  }
  return std::nullopt;
}

void Sheet::answer(std::size_t item, int choice) {
  answers.at(item) = static_cast<std::uint8_t>(choice);
  cursor = std::min(item + 1, item_count - 1);
}

void Sheet::move(int items) {
  cursor = std::clamp(static_cast<int>(cursor) + items, 0, static_cast<int>(item_count) - 1);
}

void Sheet::turn(int pages) {
  const std::size_t top = (page() + pages) * page_length;
  if (top < item_count) cursor = top;
}

}  // namespace pataphysic::scenes

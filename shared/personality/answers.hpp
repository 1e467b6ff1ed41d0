#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

/// Johnson's IPIP-NEO-120: its items, a person's answers, and the 35 scales that they score.
namespace pataphysic::personality {

inline constexpr std::size_t item_count = 120;
inline constexpr std::size_t choice_count = 5;

/// The position clicked for each item, from 1 (very inaccurate) to 5, or `unanswered`.
using Answers = std::array<std::uint8_t, item_count>;
inline constexpr std::uint8_t unanswered = 0;

/// Exactly 120 digits from 0 to 5, or nothing.
std::optional<Answers> parse_answers(std::string_view digits);
std::string to_digits(const Answers& answers);

/// Whose norms to compare with. `unstated` lies halfway between the other two.
enum class Sex { male, female, unstated };

/// "M", "F" or "N", or "male", "female" or "neutral", in any case.
std::optional<Sex> parse_sex(std::string_view text);
std::string_view letter_of(Sex sex);

/// The ages that can be scored, in years, both included.
inline constexpr int min_age = 10;
inline constexpr int max_age = 120;

/// With more items than this unanswered there are no scores.
inline constexpr std::size_t max_missing = 10;

enum class Validity { ok, long_run, too_many_missing };

std::string_view name_of(Validity validity);
Validity validity(const Answers& answers);

/// One answer given to many items in a row. `first` counts from 0.
struct Run {
  std::size_t first = 0;
  std::size_t length = 0;
  bool operator==(const Run&) const = default;
};

/// The first run that is longer than attentive people give, if there is one.
std::optional<Run> find_long_run(const Answers& answers);

/// What an answer counts as: itself, or the middle choice if there is none.
constexpr int counted(std::uint8_t answer) { return answer == unanswered ? 3 : answer; }

}  // namespace pataphysic::personality

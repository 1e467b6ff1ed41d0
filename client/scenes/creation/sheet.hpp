#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "pataphysic/personality/answers.hpp"
#include "pataphysic/rules/commands.hpp"

namespace pataphysic::scenes {

/// The personality test as it is being filled in.
struct Sheet {
  static constexpr std::size_t page_length = 10;

  std::optional<personality::Sex> sex;
  std::string age;  ///< As typed.
  personality::Answers answers{};
  std::size_t cursor = 0;  ///< The item that a key answers.
  std::string language;

  /// With the cursor on the first item that has no answer.
  static Sheet resume(const rules::TestSheet& draft);
  rules::TestSheet to_draft() const;

  /// Nothing, unless it is an age that can be scored.
  std::optional<int> years() const;
  std::size_t answered() const;
  std::optional<std::size_t> first_unanswered() const;
  std::size_t page() const { return cursor / page_length; }

  /// Moves on to the next item, if there is one.
  void answer(std::size_t item, int choice);
  /// Stops at either end.
  void move(int items);
  /// To the top of another page, if there is one.
  void turn(int pages);
};

}  // namespace pataphysic::scenes

#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "pataphysic/ui/input.hpp"

struct ImGuiInputTextCallbackData;

namespace pataphysic::ui {

/// A line to type on. Up and Down go through what was sent before, Tab through the completions,
/// and Escape closes it. While it is closed it is a hint to click on.
class CommandLine {
 public:
  using Complete = std::function<std::vector<std::string>(const std::string& line)>;

  bool is_open() const { return open_; }
  /// Whether a line is being written, or was left unsent.
  bool is_begun() const { return open_ || !line_.empty(); }

  /// With `start` in place of what was left there, if that is given.
  void open(std::optional<std::string> start = std::nullopt);

  /// Gives the line when Enter sends it. `hint` is shown while it is closed.
  std::optional<std::string> draw(const Input& input, const std::string& hint,
                                  const Complete& complete);

 private:
  void edit(ImGuiInputTextCallbackData& field, const Complete& complete);
  void recall(bool older);
  void offer_completion(const std::string& line, const Complete& complete);

  std::string line_;
  bool open_ = false;
  bool opening_ = false;  ///< Until the field has the keyboard.
  bool focus_asked_ = false;
  std::optional<std::string> replacement_;  ///< Only the field may change its text while active.
  std::vector<std::string> history_;
  std::size_t recalled_ = 0;  ///< How far back.
  std::vector<std::string> completions_;
};

}  // namespace pataphysic::ui

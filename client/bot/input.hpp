#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <thread>

namespace pataphysic::bot {

/// Standard input by the line, read on a thread of its own so that events flow meanwhile.
class Input {
 public:
  /// A longer line is cut to this many bytes and one more, by which it can be told.
  static constexpr std::size_t longest_line = 6000;

  /// `on_news` is called from that thread whenever there is a line or the input has ended.
  explicit Input(std::function<void()> on_news);

  /// The next line that is not blank, if one has come.
  std::optional<std::string> take();

  /// Whether every line has been taken and no more will come.
  bool is_over();

 private:
  void read(const std::stop_token& stop);
  void add(std::string line, const std::stop_token& stop);

  std::function<void()> on_news_;
  std::mutex mutex_;
  std::condition_variable_any taken_;
  std::deque<std::string> lines_;
  bool ended_ = false;
  std::jthread thread_;
};

}  // namespace pataphysic::bot

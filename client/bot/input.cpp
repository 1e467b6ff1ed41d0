#include "input.hpp"

#include <array>
#include <cerrno>
#include <string_view>
#include <utility>

#include <poll.h>
#include <unistd.h>

namespace pataphysic::bot {
namespace {

constexpr std::size_t most_lines_ahead = 64;
constexpr int stop_within_ms = 50;
constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

}  // namespace

Input::Input(std::function<void()> on_news)
    : on_news_(std::move(on_news)), thread_([this](const std::stop_token& stop) { read(stop); }) {}

std::optional<std::string> Input::take() {
  const std::scoped_lock lock(mutex_);
  if (lines_.empty()) return std::nullopt;
  std::string line = std::move(lines_.front());
  lines_.pop_front();
  taken_.notify_one();
  return line;
}

bool Input::is_over() {
  const std::scoped_lock lock(mutex_);
  return ended_ && lines_.empty();
}

void Input::add(std::string line, const std::stop_token& stop) {
  if (line.starts_with(byte_order_mark)) line.erase(0, byte_order_mark.size());
  if (line.find_first_not_of(" \t\r") == std::string::npos) return;
  std::unique_lock lock(mutex_);
  taken_.wait(lock, stop, [this] { return lines_.size() < most_lines_ahead; });
  lines_.push_back(std::move(line));
  on_news_();
}

void Input::read(const std::stop_token& stop) {
  std::string line;
  std::array<char, 4096> block{};
  while (!stop.stop_requested()) {
    pollfd input{STDIN_FILENO, POLLIN, 0};
    if (poll(&input, 1, stop_within_ms) <= 0) continue;
    const ssize_t count = ::read(STDIN_FILENO, block.data(), block.size());
    if (count < 0 && (errno == EINTR || errno == EAGAIN)) continue;
    if (count <= 0) break;
    for (const char c : std::string_view(block.data(), count)) {
      if (c == '\n') {
        add(std::exchange(line, {}), stop);
      } else if (line.size() <= longest_line) {
        line += c;
      }
    }
  }
  add(std::move(line), stop);
  const std::scoped_lock lock(mutex_);
  ended_ = true;
  on_news_();
}

}  // namespace pataphysic::bot

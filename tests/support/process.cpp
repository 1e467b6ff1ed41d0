#include "support/process.hpp"

#include <array>
#include <csignal>
#include <iostream>
#include <stdexcept>
#include <thread>
#include <utility>

#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "pataphysic/files/files.hpp"

namespace pataphysic::support {
namespace {

void require(bool holds, const std::string& otherwise) {
  if (!holds) throw std::runtime_error(otherwise);
}

}  // namespace

bool eventually(const std::function<bool()>& holds, std::chrono::seconds deadline) {
  const auto end = std::chrono::steady_clock::now() + deadline;
  while (!holds()) {
    if (std::chrono::steady_clock::now() > end) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
  }
  return true;
}

std::string program(const std::string& name) {
  return (files::resources().parent_path().parent_path() / "bin" / name).string();
}

Process::Process(const std::vector<std::string>& words, const Environment& environment)
    : errors_(memfd_create("errors", MFD_CLOEXEC)) {
  std::vector<std::string> command{"env"};
  for (const auto& [name, value] : environment)
    command.emplace_back(name).append("=").append(value);
  command.insert(command.end(), words.begin(), words.end());
  std::vector<char*> pointers(command.size() + 1);
  for (std::size_t i = 0; i < command.size(); ++i) pointers[i] = command[i].data();

  std::array<int, 2> in{};
  std::array<int, 2> out{};
  require(std::signal(SIGPIPE, SIG_IGN) != SIG_ERR && errors_ >= 0 &&
              pipe2(in.data(), O_CLOEXEC) == 0 && pipe2(out.data(), O_CLOEXEC) == 0,
          "no pipes for " + words.front());
  id_ = fork();
  require(id_ >= 0, "cannot start " + words.front());
  if (id_ == 0) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    dup2(in[0], STDIN_FILENO);
    dup2(out[1], STDOUT_FILENO);
    dup2(errors_, STDERR_FILENO);
    execvp(pointers.front(), pointers.data());
    _exit(127);
  }
  close(in[0]);
  close(out[1]);
  input_ = in[1];
  output_ = out[0];
}

Process::~Process() {
  if (!status_) {
    signal(SIGKILL);
    waitpid(id_, nullptr, 0);
  }
  std::cerr << errors();
  close_input();
  close(output_);
  close(errors_);
}

void Process::write_line(const std::string& line) const {
  const std::string bytes = line + '\n';
  require(write(input_, bytes.data(), bytes.size()) == std::ssize(bytes), "it takes no more input");
}

void Process::close_input() {
  if (input_ >= 0) close(std::exchange(input_, -1));
}

std::optional<std::string> Process::read_line() {
  while (unread_.find('\n') == std::string::npos) {
    pollfd output{output_, POLLIN, 0};
    const auto wait_ms = static_cast<int>(std::chrono::milliseconds(patience).count());
    require(poll(&output, 1, wait_ms) == 1, "no line came in time");
    std::array<char, 4096> block{};
    const ssize_t count = read(output_, block.data(), block.size());
    if (count <= 0) return std::nullopt;
    unread_.append(block.data(), count);
  }
  std::string line = unread_.substr(0, unread_.find('\n'));
  unread_.erase(0, line.size() + 1);
  return line;
}

std::string Process::errors() const {
  std::string text(std::size_t{1} << 16U, '\0');
  text.resize(std::max<ssize_t>(0, pread(errors_, text.data(), text.size(), 0)));
  return text;
}

void Process::signal(int number) const {
  if (!status_) kill(id_, number);
}

int Process::wait() {
  const auto has_ended = [this] {
    int status = 0;
    if (!status_ && waitpid(id_, &status, WNOHANG) == id_) {
      status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    }
    return status_.has_value();
  };
  require(eventually(has_ended), "it did not end in time");
  return *status_;
}

Finished run(const std::vector<std::string>& words, const Environment& environment) {
  Process process(words, environment);
  process.close_input();
  Finished finished;
  while (const auto line = process.read_line()) finished.output += *line + '\n';
  finished.status = process.wait();
  finished.errors = process.errors();
  return finished;
}

}  // namespace pataphysic::support

#include "pataphysic/child/child.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <sstream>
#include <system_error>

#include <fcntl.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "pataphysic/files/files.hpp"

namespace pataphysic::child {
namespace {

constexpr off_t longest_complaint = 1000;

[[noreturn]] void fail(int error) { throw std::system_error(error, std::generic_category()); }

std::vector<char*> pointers_to(std::vector<std::string>& words) {
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);
  for (std::string& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);
  return pointers;
}

std::vector<std::string> environment_with(const std::vector<std::string>& own) {
  std::vector<std::string> all = own;
  for (char** inherited = environ; *inherited; ++inherited) {
    const std::string_view entry = *inherited;
    const std::string_view name = entry.substr(0, entry.find('=') + 1);
    if (std::ranges::none_of(own, [&](const std::string& set) { return set.starts_with(name); }))
      all.emplace_back(entry);
  }
  return all;
}

/// `streams` become its standard input, output and error.
pid_t spawn(const Launch& launch, const std::array<int, 3>& streams) {
  std::vector<std::string> words = launch.arguments;
  words.insert(words.begin(), launch.program.string());
  std::vector<std::string> environment = environment_with(launch.environment);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int stream = 0; stream < std::ssize(streams); ++stream)
    posix_spawn_file_actions_adddup2(&actions, streams.at(stream), stream);
  posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
  pid_t id = -1;
  const int error = posix_spawn(&id, launch.program.c_str(), &actions, nullptr,
                                pointers_to(words).data(), pointers_to(environment).data());
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) fail(error);
  return id;
}

std::string last_line_of(int file) {
  const off_t size = std::max<off_t>(0, lseek(file, 0, SEEK_END));
  std::string tail(std::min(size, longest_complaint), '\0');
  tail.resize(std::max<ssize_t>(0, pread(file, tail.data(), tail.size(), size - std::ssize(tail))));
  tail.erase(tail.find_last_not_of('\n') + 1);
  return tail.substr(tail.rfind('\n') + 1);
}

}  // namespace

std::optional<std::filesystem::path> find_program(std::string_view name) {
  std::vector<std::filesystem::path> folders{files::resources() / "../../bin"};
  const char* path = std::getenv("PATH");
  std::istringstream listed(path ? path : "");
  for (std::string folder; std::getline(listed, folder, ':');) folders.emplace_back(folder);
  for (const std::filesystem::path& folder : folders) {
    // A relative one would run whatever lies in the folder that the game was started from.
    std::filesystem::path program = folder.lexically_normal() / name;
    if (folder.is_absolute() && access(program.c_str(), X_OK) == 0) return program;
  }
  return std::nullopt;
}

Child::Descriptor::Descriptor(int number) : number_(number) {
  if (number < 0) fail(errno);
}

Child::Descriptor::~Descriptor() { close(number_); }

// Its input and its complaints are files in memory, so that neither side ever waits for them.
Child::Child(const Launch& launch) : complaints_(memfd_create("complaints", MFD_CLOEXEC)) {
  const Descriptor input(memfd_create("input", MFD_CLOEXEC));
  if (pwrite(input.number(), launch.input.data(), launch.input.size(), 0) < 0) fail(errno);
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) fail(errno);
  output_.emplace(ends[0]);
  const Descriptor theirs(ends[1]);
  id_ = spawn(launch, {input.number(), theirs.number(), complaints_.number()});
}

Child::~Child() {
  kill();
  while (waitpid(id_, nullptr, 0) < 0 && errno == EINTR) {
  }
}

bool Child::read(std::string& output) const {
  std::array<char, 65'536> block{};
  ssize_t count = ::read(output_->number(), block.data(), block.size());
  while (count < 0 && errno == EINTR) count = ::read(output_->number(), block.data(), block.size());
  if (count > 0) output.append(block.data(), count);
  return count > 0;
}

void Child::kill() const { ::kill(id_, SIGKILL); }

std::optional<std::string> Child::failure() const {
  // It is reaped only by the destructor, so until then no other process can have its id.
  siginfo_t end{};
  while (waitid(P_PID, id_, &end, WEXITED | WNOWAIT) < 0 && errno == EINTR) {
  }
  if (end.si_code == CLD_EXITED && end.si_status == 0) return std::nullopt;
  if (end.si_code != CLD_EXITED) return "ended by signal " + std::to_string(end.si_status);
  const std::string complaint = last_line_of(complaints_.number());
  return complaint.empty() ? "ended with status " + std::to_string(end.si_status) : complaint;
}

}  // namespace pataphysic::child

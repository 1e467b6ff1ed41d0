#include "support/server.hpp"

#include <algorithm>
#include <csignal>
#include <stdexcept>

namespace pataphysic::support {

Server::Server(std::vector<std::string> flags) : flags_(std::move(flags)) { start(); }

void Server::start() {
  std::vector<std::string> words{
      program("pataphysic-server"), "--state", state(), "--listen", "127.0.0.1:0", "--seed", "7"};
  words.insert(words.end(), flags_.begin(), flags_.end());
  process_ = std::make_unique<Process>(words);
  const std::string prefix = "listening on ";
  const std::string line = process_->read_line().value_or("");
  if (!line.starts_with(prefix)) throw std::runtime_error("no server: " + process_->errors());
  address_ = line.substr(prefix.size());
}

int Server::stop() {
  process_->signal(SIGTERM);
  return process_->wait();
}

void Server::kill() {
  process_->signal(SIGKILL);
  if (process_->wait() != 128 + SIGKILL) throw std::runtime_error("the server had died by itself");
}

void Server::add_account(const std::string& name, const std::string& role) const {
  const Finished added = run(
      {program("pataphysic-server"), "account", "add", name, "--role", role, "--state", state()},
      {{"PATAPHYSIC_PASSWORD", password}});
  if (added.status != 0) throw std::runtime_error("no account: " + added.errors);
}

std::vector<std::filesystem::path> Server::sessions() const {
  std::vector<std::filesystem::path> all;
  for (const auto& entry : std::filesystem::directory_iterator(state() / "sessions")) {
    if (entry.is_directory()) all.push_back(entry.path());
  }
  std::ranges::sort(all);
  return all;
}

}  // namespace pataphysic::support

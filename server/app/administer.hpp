#pragma once

#include <filesystem>
#include <string>

/// The server's subcommands. Each works whether or not a server is running, prints its result,
/// and throws std::runtime_error when it cannot.
namespace pataphysic::administer {

void add_account(const std::filesystem::path& state, const std::string& name,
                 const std::string& role);

struct Invitation {
  std::string address;
  int uses = 8;
  int days = 7;
};

/// Prints "HOST:PORT/FINGERPRINT/CODE".
void invite(const std::filesystem::path& state, const Invitation& invitation);

/// Whether the content is sound.
bool check_content(const std::filesystem::path& data);

}  // namespace pataphysic::administer

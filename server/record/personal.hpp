#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "pataphysic/disk/unavailable.hpp"

namespace pataphysic::disk {
class Database;
}

namespace pataphysic::record {

/// Rows of `personal.db`. Each belongs to one character, and goes when that character is erased.
struct PersonalRows {
  struct Text {
    std::uint64_t id = 0;
    std::uint64_t author = 0;
    std::string kind;
    std::string words;
    bool operator==(const Text&) const = default;
  };
  struct Person {
    std::uint64_t character = 0;
    std::uint64_t account = 0;
    std::string name;
    bool operator==(const Person&) const = default;
  };
  struct Answers {
    std::uint64_t character = 0;
    std::string sex;
    int age = 0;
    std::string digits;
    std::string validity;
    bool operator==(const Answers&) const = default;
  };
  struct Consent {
    std::uint64_t character = 0;
    bool given = false;
    std::chrono::sys_seconds time;
    bool operator==(const Consent&) const = default;
  };

  std::vector<Text> texts;        ///< One for each id: a later one replaces it.
  std::vector<Person> people;     ///< One for each character, likewise.
  std::vector<Answers> answers;   ///< One for each character, likewise.
  std::vector<Consent> consents;  ///< Every answer, in order. A character's last one holds.

  bool empty() const {
    return texts.empty() && people.empty() && answers.empty() && consents.empty();
  }
  bool operator==(const PersonalRows&) const = default;
};

/// What people typed or told in one session, kept apart so that it can be erased. Each member
/// waits for the disk, and may throw disk::Unavailable. One thread at a time may use it.
class Personal {
 public:
  /// Opens `personal.db` in a session's folder, and makes it if need be. `patience` is how long to
  /// wait for another process that is using it.
  explicit Personal(const std::filesystem::path& session,
                    std::chrono::milliseconds patience = std::chrono::seconds(5));
  ~Personal();
  Personal(const Personal&) = delete;
  Personal& operator=(const Personal&) = delete;

  /// All of the batch or none of it.
  void write(const PersonalRows& batch);

  PersonalRows read();

  /// Once this returns, nothing of the character's rows is left in the database's files.
  void erase(std::uint64_t character);

 private:
  std::unique_ptr<disk::Database> database_;
};

}  // namespace pataphysic::record

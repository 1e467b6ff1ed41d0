#include "pataphysic/record/personal.hpp"

#include <array>

#include "pataphysic/disk/database.hpp"

namespace pataphysic::record {
namespace {

constexpr std::array migrations{R"sql(
CREATE TABLE texts (
  id     INTEGER PRIMARY KEY,
  author INTEGER NOT NULL,
  kind   TEXT NOT NULL,
  words  TEXT NOT NULL
) STRICT;

CREATE TABLE people (
  character INTEGER PRIMARY KEY,
  account   INTEGER NOT NULL,
  name      TEXT NOT NULL
) STRICT;

CREATE TABLE answers (
  character INTEGER PRIMARY KEY,
  sex       TEXT NOT NULL,
  age       INTEGER NOT NULL,
  digits    TEXT NOT NULL,
  validity  TEXT NOT NULL
) STRICT;

CREATE TABLE consents (
  position  INTEGER PRIMARY KEY,
  character INTEGER NOT NULL,
  given     INTEGER NOT NULL CHECK (given IN (0, 1)),
  time      INTEGER NOT NULL
) STRICT;
)sql"};

constexpr disk::Schema schema{.kind = "a session's personal data",
                              .application_id = 0x50'49'50'44,  // "PIPD"
                              .migrations = migrations};

}  // namespace

Personal::Personal(const std::filesystem::path& session, std::chrono::milliseconds patience)
    : database_(std::make_unique<disk::Database>(session / "personal.db", schema, patience)) {}

Personal::~Personal() = default;

void Personal::write(const PersonalRows& batch) {
  if (batch.empty()) return;
  disk::Transaction writing(*database_);
  for (const auto& text : batch.texts)
    database_->run("REPLACE INTO texts VALUES (?, ?, ?, ?)",
                   {text.id, text.author, text.kind, text.words});
  for (const auto& person : batch.people)
    database_->run("REPLACE INTO people VALUES (?, ?, ?)",
                   {person.character, person.account, person.name});
  for (const auto& test : batch.answers)
    database_->run("REPLACE INTO answers VALUES (?, ?, ?, ?, ?)",
                   {test.character, test.sex, test.age, test.digits, test.validity});
  for (const auto& consent : batch.consents)
    database_->run("INSERT INTO consents (character, given, time) VALUES (?, ?, ?)",
                   {consent.character, consent.given, consent.time});
  writing.commit();
}

PersonalRows Personal::read() {
  const disk::Transaction reading(*database_, disk::Transaction::For::reading);
  PersonalRows rows;
  for (const auto& row : database_->run("SELECT id, author, kind, words FROM texts ORDER BY id"))
    rows.texts.push_back({row.id(0), row.id(1), row.bytes(2), row.bytes(3)});
  for (const auto& row :
       database_->run("SELECT character, account, name FROM people ORDER BY character"))
    rows.people.push_back({row.id(0), row.id(1), row.bytes(2)});
  for (const auto& row : database_->run(
           "SELECT character, sex, age, digits, validity FROM answers ORDER BY character"))
    rows.answers.push_back(
        {row.id(0), row.bytes(1), static_cast<int>(row.integer(2)), row.bytes(3), row.bytes(4)});
  for (const auto& row :
       database_->run("SELECT character, given, time FROM consents ORDER BY position"))
    rows.consents.push_back({row.id(0), row.integer(1) != 0, row.time(2)});
  return rows;
}

void Personal::erase(std::uint64_t character) {
  disk::Transaction erasing(*database_);
  for (const char* sql :
       {"DELETE FROM texts WHERE author = ?", "DELETE FROM people WHERE character = ?",
        "DELETE FROM answers WHERE character = ?", "DELETE FROM consents WHERE character = ?"})
    database_->run(sql, {character});
  erasing.commit();
  database_->scrub();
}

}  // namespace pataphysic::record

#include "gallery.hpp"

#include <algorithm>
#include <exception>
#include <limits>
#include <random>
#include <stdexcept>
#include <system_error>
#include <utility>

#include <nlohmann/json.hpp>

#include "pataphysic/files/files.hpp"
#include "pataphysic/files/home.hpp"
#include "pataphysic/files/replace.hpp"
#include "pataphysic/sight/sighting.hpp"
#include "pataphysic/text/unicode.hpp"

namespace pataphysic::camera {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::json;

constexpr int gallery_version = 1;
constexpr std::string_view suffix = ".face";
constexpr float far = std::numeric_limits<float>::max();

fs::path file_of(int number) { return (Gallery::folder() / std::to_string(number)) += suffix; }

/// Drafts that a crash has left behind too.
std::vector<fs::path> files_in_gallery() {
  std::vector<fs::path> found;
  if (!fs::exists(Gallery::folder())) return found;
  for (const fs::directory_entry& entry : fs::directory_iterator(Gallery::folder())) {
    if (entry.path().extension() == suffix || entry.path().stem().extension() == suffix)
      found.push_back(entry.path());
  }
  return found;
}

Person read_person(const fs::path& file) {
  const auto refuse = [&](const std::string& cause) {
    throw std::runtime_error(file.string() + ": " + cause);
  };
  Person person;
  try {
    const Json kept = Json::parse(text::decode_file(files::read(file)));
    if (kept.at("version") != gallery_version)
      refuse("is of version " + kept.at("version").dump() + ", from a later release");
    person = {kept.at("number"), kept.at("name"), kept.at("likenesses")};
  } catch (const Json::exception&) {
    person.likenesses.clear();
  }
  const auto is_whole = [](const Likeness& likeness) { return likeness.size() == likeness_size; };
  if (person.likenesses.empty() || !std::ranges::all_of(person.likenesses, is_whole) ||
      person.number < 1 || person.number > sight::highest_number)
    refuse("is damaged. Remove it, and enrol that person again");
  if (file != file_of(person.number))
    refuse("must be called " + file_of(person.number).filename().string());
  return person;
}

}  // namespace

float Person::distance_to(const Likeness& likeness) const {
  float least = far;
  for (const Likeness& own : likenesses) least = std::min(least, distance(own, likeness));
  return least;
}

fs::path Gallery::folder() { return files::data_home() / "faces"; }

std::size_t Gallery::erase_all() {
  const std::vector<fs::path> all = files_in_gallery();
  for (const fs::path& file : all) fs::remove(file);
  return all.size();
}

void Gallery::refresh() {
  std::error_code absent;
  const fs::file_time_type changed = fs::last_write_time(folder(), absent);
  if (std::exchange(changed_, changed) == changed) return;
  people_.clear();
  for (const fs::path& file : files_in_gallery()) {
    try {
      if (file.extension() == suffix) people_.push_back(read_person(file));
    } catch (const std::runtime_error&) {
      if (fs::exists(file)) throw;  // Or else it has been erased this very moment.
    }
  }
  std::ranges::sort(people_, {}, &Person::name);
}

const Person* Gallery::numbered(int number) const {
  const auto found = std::ranges::find(people_, number, &Person::number);
  return found == people_.end() ? nullptr : &*found;
}

const Person* Gallery::named(std::string_view name) const {
  const auto found = std::ranges::find(people_, text::fold(name),
                                       [](const Person& one) { return text::fold(one.name); });
  return found == people_.end() ? nullptr : &*found;
}

int Gallery::recognise(const Likeness& likeness, int sitter,
                       const sight::Tuning::Recognition& by) const {
  std::vector<std::pair<float, int>> nearest{{far, sight::stranger}, {far, sight::stranger}};
  for (const Person& person : people_)
    nearest.emplace_back(person.distance_to(likeness), person.number);
  std::ranges::sort(nearest);
  const auto [least, number] = nearest[0];
  const bool is_sure = number == sitter
                           ? least <= by.keep_within
                           : least <= by.within && least + by.margin <= nearest[1].first;
  return is_sure ? number : sight::stranger;
}

int Gallery::unused_number() const {
  std::random_device chance;
  std::uniform_int_distribution numbers(1, sight::highest_number);
  int number = numbers(chance);
  while (numbered(number)) number = numbers(chance);
  return number;
}

void Gallery::keep(const Person& person) {
  fs::create_directories(folder());
  fs::permissions(folder(), fs::perms::owner_all);
  const Json kept{{"version", gallery_version},
                  {"number", person.number},
                  {"name", person.name},
                  {"likenesses", person.likenesses}};
  files::replace(file_of(person.number), kept.dump() + '\n');
}

std::optional<std::string> Gallery::erase(std::string_view name) {
  std::optional<std::string> erased;
  std::exception_ptr damage;
  for (const fs::path& file : files_in_gallery()) {
    try {
      // A draft is of no use, and may be theirs.
      const Person person = file.extension() == suffix ? read_person(file) : Person{};
      const bool is_theirs = person.number != 0 && text::fold(person.name) == text::fold(name);
      if (is_theirs || person.number == 0) fs::remove(file);
      if (is_theirs) erased = person.name;
    } catch (const std::runtime_error&) {
      damage = std::current_exception();
    }
  }
  if (!erased && damage) std::rethrow_exception(damage);
  return erased;
}

}  // namespace pataphysic::camera

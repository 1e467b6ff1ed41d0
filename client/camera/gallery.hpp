#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "faces.hpp"

namespace pataphysic::camera {

/// The more there are, the likelier a stranger is to be taken for one of them.
inline constexpr std::size_t most_people = 50;

struct Person {
  int number = 0;  ///< Drawn by chance, so that it says nothing of them.
  std::string name;
  std::vector<Likeness> likenesses;

  /// To the nearest of those.
  float distance_to(const Likeness& likeness) const;
};

/// All that the camera has learnt: a file for each person, in a folder that only its owner can
/// read. Failures throw std::runtime_error with the path and the cause.
class Gallery {
 public:
  static std::filesystem::path folder();

  /// Removes every file, whether or not it can be read, and says how many there were.
  static std::size_t erase_all();

  /// Removes one person, though others' files be damaged. Gives their name as it was written, or
  /// nothing if there is nobody such.
  static std::optional<std::string> erase(std::string_view name);

  Gallery() { refresh(); }

  /// Reads it again if anyone has been enrolled or erased meanwhile.
  void refresh();

  /// By name.
  const std::vector<Person>& people() const { return people_; }

  // Each is null if there is nobody such.
  const Person* numbered(int number) const;
  const Person* named(std::string_view name) const;

  /// Their number, or sight::stranger. Less is asked of the `sitter`, who may turn their head.
  int recognise(const Likeness& likeness, int sitter, const sight::Tuning::Recognition& by) const;

  int unused_number() const;

  /// It does not change what this has read.
  static void keep(const Person& person);

 private:
  std::vector<Person> people_;
  std::filesystem::file_time_type changed_;
};

}  // namespace pataphysic::camera

#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

/// Text as people type and save it. All strings are UTF-8 unless a function says otherwise.
namespace pataphysic::text {

bool is_utf8(std::string_view bytes);

/// How many code points `text` holds.
std::size_t length(std::string_view text);

/// A text file's bytes as UTF-8 with "\n" line ends and no byte order mark. Takes UTF-8, UTF-16
/// and, where the bytes are neither, Windows-1252.
std::string decode_file(std::string_view bytes);

/// Composed (NFC), with no white space at either end and none doubled.
std::string tidy(std::string_view text);

/// Why typed text cannot be taken. Each has a sentence under "flaw.<name>" in the words.
enum class Flaw {
  not_utf8,
  empty,
  too_long,
  control_character,
  odd_character,
  no_letter,
  mixed_scripts
};

std::string_view name_of(Flaw flaw);

/// One line of chat or authored text, of at most `limit` code points.
std::optional<Flaw> check_line(std::string_view text, std::size_t limit);

/// An account's or avatar's name: letters of one script, with digits, spaces, hyphens,
/// underscores and apostrophes among them.
std::optional<Flaw> check_name(std::string_view name, std::size_t limit);

/// The same for every way of typing one name: what to look a name up by.
std::string fold(std::string_view name);

/// The same for names that look alike, in any case or script: what must be unique.
std::string skeleton(std::string_view name);

}  // namespace pataphysic::text

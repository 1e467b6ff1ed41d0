#include "pataphysic/text/unicode.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <stdexcept>
#include <vector>

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>
#include <unicode/uspoof.h>
#include <unicode/ustring.h>

namespace pataphysic::text {
namespace {

using icu::Normalizer2;
using icu::UnicodeString;

/// Calls ICU, which reports failure through its last argument.
auto checked(auto call) {
  UErrorCode status = U_ZERO_ERROR;
  auto result = call(status);
  if (U_FAILURE(status)) throw std::runtime_error(std::string("ICU: ") + u_errorName(status));
  return result;
}

icu::StringPiece piece_of(std::string_view bytes) {
  if (bytes.size() > INT32_MAX) throw std::length_error("text of 2 GiB or more");
  return bytes;
}

UnicodeString from_utf8(std::string_view text) { return UnicodeString::fromUTF8(piece_of(text)); }

std::string to_utf8(const UnicodeString& text) {
  std::string bytes;
  return text.toUTF8String(bytes);
}

std::vector<UChar32> code_points(const UnicodeString& text) {
  std::vector<UChar32> points;
  for (std::int32_t at = 0; at < text.length(); at = text.moveIndex32(at, 1))
    points.push_back(text.char32At(at));
  return points;
}

UnicodeString normalised(const UnicodeString& text, const Normalizer2* (*form)(UErrorCode&)) {
  const Normalizer2* normaliser = checked(form);
  return checked([&](UErrorCode& status) { return normaliser->normalize(text, status); });
}

UnicodeString single_spaced(const UnicodeString& text) {
  UnicodeString spaced;
  bool gap = false;
  for (const UChar32 c : code_points(text)) {
    if (u_isUWhiteSpace(c)) {
      gap = !spaced.isEmpty();
      continue;
    }
    if (gap) spaced += u' ';
    spaced += c;
    gap = false;
  }
  return spaced;
}

/// Never changed once made, so threads may share it.
const USpoofChecker* spoof_checker() {
  static const icu::LocalUSpoofCheckerPointer checker(checked([](UErrorCode& status) {
    USpoofChecker* made = uspoof_open(&status);
    if (U_SUCCESS(status)) uspoof_setRestrictionLevel(made, USPOOF_SINGLE_SCRIPT_RESTRICTIVE);
    return made;
  }));
  return checker.getAlias();
}

/// The stand-in that Unicode gives for everything shaped like `text` (UTS 39).
UnicodeString prototype(const UnicodeString& text) {
  return checked([&](UErrorCode& status) {
    UnicodeString shape;
    uspoof_getSkeletonUnicodeString(spoof_checker(), 0, text, shape, &status);
    return shape;
  });
}

/// One shape for both cases of a small letter. Unicode's table is by case: it has Cyrillic В for
/// B but not в for b, and г for r but not Г for R. So the case that passes for Latin decides.
UnicodeString caseless_prototype(UChar32 small) {
  UnicodeString capital = prototype(UnicodeString(u_toupper(small)));
  const bool passes_for_latin = capital.charAt(0) < 0x80;
  return prototype(passes_for_latin ? capital.foldCase() : UnicodeString(small));
}

/// What breaks a line, or turns the text after it round.
bool is_control(UChar32 c) {
  const bool steers_direction = (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
  return steers_direction || (U_GET_GC_MASK(c) & (U_GC_CC_MASK | U_GC_ZL_MASK | U_GC_ZP_MASK));
}

bool is_invisible(UChar32 c) {
  return u_isUWhiteSpace(c) || u_hasBinaryProperty(c, UCHAR_DEFAULT_IGNORABLE_CODE_POINT);
}

/// The letters, marks and digits of living scripts, and what stands between the parts of a name.
bool belongs_in_a_name(UChar32 c) {
  static const auto* const recommended =
      checked([](UErrorCode& status) { return uspoof_getRecommendedSet(&status); });
  constexpr std::u32string_view joiners = U" -_'’";
  return joiners.find(static_cast<char32_t>(c)) != std::u32string_view::npos ||
         (uset_contains(recommended, c) && !is_invisible(c));
}

/// The converter for a file's bytes. UTF-16 without a byte order mark shows in its zeros: every
/// comma, digit and line end has one.
const char* encoding_of(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return "UTF-16LE";
  if (bytes.starts_with("\xFE\xFF")) return "UTF-16BE";
  std::array<std::size_t, 2> zeros{};
  for (std::size_t at = 0; at < bytes.size(); ++at) zeros[at % 2] += bytes[at] == '\0' ? 1 : 0;
  if (zeros[0] > bytes.size() / 8) return "UTF-16BE";
  if (zeros[1] > bytes.size() / 8) return "UTF-16LE";
  return is_utf8(bytes) ? "UTF-8" : "windows-1252";
}

}  // namespace

bool is_utf8(std::string_view bytes) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::StringPiece piece = piece_of(bytes);
  u_strFromUTF8(nullptr, 0, nullptr, piece.data(), piece.size(), &status);
  return status != U_INVALID_CHAR_FOUND;
}

std::size_t length(std::string_view text) {
  const auto starts_a_code_point = [](unsigned char byte) { return (byte & 0xC0U) != 0x80U; };
  return static_cast<std::size_t>(std::ranges::count_if(text, starts_a_code_point));
}

std::string decode_file(std::string_view bytes) {
  constexpr std::string_view mark = "\xEF\xBB\xBF";
  while (bytes.starts_with(mark)) bytes.remove_prefix(mark.size());
  const icu::StringPiece piece = piece_of(bytes);
  const std::string decoded = to_utf8({piece.data(), piece.size(), encoding_of(bytes)});

  std::string text;
  text.reserve(decoded.size());
  char previous = 0;
  for (const char c : std::string_view(decoded).substr(decoded.starts_with(mark) ? 3 : 0)) {
    if (c != '\n' || previous != '\r') text += c == '\r' ? '\n' : c;
    previous = c;
  }
  return text;
}

std::string tidy(std::string_view text) {
  return to_utf8(single_spaced(normalised(from_utf8(text), Normalizer2::getNFCInstance)));
}

std::string_view name_of(Flaw flaw) {
  switch (flaw) {
    case Flaw::not_utf8: return "not_utf8";
    case Flaw::empty: return "empty";
    case Flaw::too_long: return "too_long";
    case Flaw::control_character: return "control_character";
    case Flaw::odd_character: return "odd_character";
    case Flaw::no_letter: return "no_letter";
    case Flaw::mixed_scripts: return "mixed_scripts";
  }
  throw std::invalid_argument("not a flaw");
}

std::optional<Flaw> check_line(std::string_view text, std::size_t limit) {
  if (!is_utf8(text)) return Flaw::not_utf8;
  if (length(text) > limit) return Flaw::too_long;
  const std::vector<UChar32> points = code_points(from_utf8(text));
  if (std::ranges::any_of(points, is_control)) return Flaw::control_character;
  if (std::ranges::all_of(points, is_invisible)) return Flaw::empty;
  return std::nullopt;
}

std::optional<Flaw> check_name(std::string_view name, std::size_t limit) {
  if (const auto flaw = check_line(name, limit)) return flaw;
  const UnicodeString composed = from_utf8(tidy(name));
  const std::vector<UChar32> points = code_points(composed);
  const bool starts_with_a_mark = U_GET_GC_MASK(composed.char32At(0)) & U_GC_M_MASK;
  if (starts_with_a_mark || !std::ranges::all_of(points, belongs_in_a_name))
    return Flaw::odd_character;
  if (std::ranges::none_of(points, u_isalpha)) return Flaw::no_letter;

  const std::int32_t failed = checked([&](UErrorCode& status) {
    return uspoof_check2UnicodeString(spoof_checker(), composed, nullptr, &status);
  });
  if (failed & (USPOOF_RESTRICTION_LEVEL | USPOOF_MIXED_NUMBERS)) return Flaw::mixed_scripts;
  if (failed & (USPOOF_INVISIBLE | USPOOF_HIDDEN_OVERLAY)) return Flaw::odd_character;
  return std::nullopt;
}

std::string fold(std::string_view name) {
  UnicodeString folded = normalised(from_utf8(name), Normalizer2::getNFKCCasefoldInstance);
  return to_utf8(single_spaced(folded.findAndReplace(u'’', u'\'')));
}

std::string skeleton(std::string_view name) {
  UnicodeString shape;
  for (const UChar32 c :
       code_points(normalised(from_utf8(fold(name)), Normalizer2::getNFDInstance)))
    shape += caseless_prototype(c);
  return to_utf8(shape);
}

}  // namespace pataphysic::text

#include <set>
#include <stdexcept>
#include <string>

#include <gmock/gmock.h>

#include "pataphysic/text/unicode.hpp"
#include "pataphysic/text/words.hpp"

namespace pataphysic::text {
namespace {

using namespace std::string_view_literals;
using testing::StartsWith;
using testing::ThrowsMessage;

constexpr std::size_t limit = 24;

TEST(Names, MayBeWrittenInAnyOneScript) {
  for (const char* name : {"Åsa", "Zoë", "Zoe\u0308", "Дарья", "Bot1", "bot_12", "Mary Ann", "Νίκη",
                           "O'Neill", "O’Neill", "Jean-Luc", "山田はな", "민준", "प्रिया", "ليلى"})
    EXPECT_EQ(check_name(name, limit), std::nullopt) << name;
}

TEST(Names, MayNotMixScripts) {
  EXPECT_EQ(check_name("M\u0430ry", limit), Flaw::mixed_scripts);
  EXPECT_EQ(check_name("\u039Cary", limit), Flaw::mixed_scripts);
}

TEST(Names, HoldNoSymbolsOrInvisibleCharacters) {
  for (const char* name : {"Ma\u200Dry", "Mary\u3164", "𝐌𝐚𝐫𝐲", "Ｍary", "<b>x", "a\"b", "Ada😀",
                           "=1+1", "\u0301Ada", "Ada\u0301\u0301"})
    EXPECT_EQ(check_name(name, limit), Flaw::odd_character) << name;
}

TEST(Names, NeedALetter) {
  EXPECT_EQ(check_name("12-3", limit), Flaw::no_letter);
  EXPECT_EQ(check_name("  ", limit), Flaw::empty);
}

TEST(Names, AreFoundHoweverTheyAreTyped) {
  EXPECT_EQ(fold(" MARY\u00A0 ann"), "mary ann");
  EXPECT_EQ(fold("ZOE\u0308"), fold("Zoë"));
  EXPECT_EQ(fold("O’Neill"), fold("o'neill"));
  EXPECT_EQ(fold("ДАРЬЯ"), "дарья");
}

TEST(Names, ThatLookAlikeShareASkeleton) {
  for (const char* twin : {"MARY", "mary", "M\u0430ry", "Магу", "МАГУ", "rnary"})
    EXPECT_EQ(skeleton(twin), skeleton("Mary")) << twin;
  EXPECT_EQ(skeleton("ВОВ"), skeleton("Bob"));
  EXPECT_EQ(skeleton("ΖΟΕ"), skeleton("zoe"));
  EXPECT_EQ(skeleton("AIice"), skeleton("Alice"));
  EXPECT_EQ(skeleton("B0b"), skeleton("Bob"));
  EXPECT_EQ(skeleton("ДАРЬЯ"), skeleton("Дарья"));
}

TEST(Names, ThatDifferKeepTheirOwnSkeletons) {
  std::set<std::string> seen;
  for (const char* name : {"Åsa", "Asa", "Zoë", "Zoe", "Дарья", "Mary", "Mary Ann", "Bot"})
    EXPECT_TRUE(seen.insert(skeleton(name)).second) << name;
  for (int number = 0; number < 1000; ++number) {
    EXPECT_TRUE(seen.insert(skeleton("Bot" + std::to_string(number))).second) << number;
    EXPECT_TRUE(seen.insert(skeleton("bot_" + std::to_string(number))).second) << number;
  }
}

TEST(Lines, TakeEmojiMarkupAndAnyScript) {
  for (const char* line : {"👩\u200D👩\u200D👧", "❤\uFE0F", "=1+1 <b>x</b> %s {}", "hi שלום\u200F"})
    EXPECT_EQ(check_line(line, limit), std::nullopt) << line;
}

TEST(Lines, AreMeasuredInCharactersNotBytes) {
  EXPECT_EQ(length("Жa😀"), 3);
  EXPECT_EQ(check_line("ЖЖЖ", 3), std::nullopt);
  EXPECT_EQ(check_line("ЖЖЖЖ", 3), Flaw::too_long);
}

TEST(Lines, RefuseWhatBreaksOrReversesThem) {
  for (const auto line : {"a\nb"sv, "a\tb"sv, "a\0b"sv, "\x1B[2J"sv, "a\u0085"sv, "a\u2028"sv,
                          "a\u202Eb\u202C"sv, "a\u2067b\u2069"sv})
    EXPECT_EQ(check_line(line, limit), Flaw::control_character);
}

TEST(Lines, RefuseBrokenUtf8) {
  for (const char* bytes : {"\xFF\xFE", "a\xD0", "\xC0\x80", "\xED\xA0\x80", "\xF4\x90\x80\x80"})
    EXPECT_EQ(check_line(bytes, limit), Flaw::not_utf8);
}

TEST(Lines, WithNothingToSeeAreEmpty) {
  EXPECT_EQ(check_line({}, limit), Flaw::empty);
  EXPECT_EQ(check_line(" \u200B\u00A0", limit), Flaw::empty);
  EXPECT_EQ(name_of(Flaw::empty), "empty");
}

TEST(Tidy, ComposesAndLeavesSingleSpaces) {
  EXPECT_EQ(tidy("  Zoe\u0308 \t\u00A0Ann "), "Zoë Ann");
}

TEST(Files, ReadTheSameHoweverTheyWereSaved) {
  for (const auto bytes : {"é,€\n"sv, "\xEF\xBB\xBFé,€\r\n"sv, "é,€\r"sv, "\xE9,\x80\r\n"sv,
                           "\xFF\xFE\xE9\0,\0\xAC\x20\r\0\n\0"sv, "\xFE\xFF\0\xE9\0,\x20\xAC\0\n"sv,
                           "\xE9\0,\0\xAC\x20\n\0"sv, "\0\xE9\0,\x20\xAC\0\n"sv})
    EXPECT_EQ(decode_file(bytes), "é,€\n");
  EXPECT_EQ(decode_file({}), "");
}

TEST(Fill, NeverReadsWhatItPutsInAsAPattern) {
  EXPECT_EQ(fill("{who} says {what}", {{"who", "{what}"}, {"what", "%s {}"}}), "{what} says %s {}");
}

TEST(Fill, LeavesUnknownNamesAndStrayBraces) {
  EXPECT_EQ(fill("} {gap} {{a}} {", {{"a", "1"}}), "} {gap} {1} {");
}

TEST(Words, AreFoundByDottedKey) {
  Words words;
  words.add("version = 1\n[refusal.mood]\ntext = 'Not while {mood}.'", "words.toml");
  EXPECT_EQ(words("refusal.mood.text", {{"mood", "furious"}}), "Not while furious.");
  EXPECT_FALSE(words.has("version"));
  EXPECT_EQ(words("no.such.key"), "no.such.key");
}

TEST(Words, FromALaterFileReplaceEarlierOnes) {
  Words words;
  words.add("yes = 'Yes'\nno = 'No'", "en.toml");
  words.add("yes = 'Ja'", "sv.toml");
  EXPECT_EQ(words.all(), (Words::Table{{"no", "No"}, {"yes", "Ja"}}));
}

TEST(Words, AFaultyFileNamesItsLineAndAddsNothing) {
  Words words;
  for (const char* toml : {"a = 'fine'\nb = 3", "a = 'fine'\nb = 'open", "a = 'x'\nversion = 2"})
    EXPECT_THAT([&] { words.add(toml, "w.toml"); },
                ThrowsMessage<std::runtime_error>(StartsWith("w.toml:2: ")));
  EXPECT_TRUE(words.all().empty());
}

}  // namespace
}  // namespace pataphysic::text

#include <set>

#include <gmock/gmock.h>

#include "pataphysic/files/files.hpp"
#include "pataphysic/files/replace.hpp"
#include "pataphysic/settings/file.hpp"
#include "pataphysic/settings/format.hpp"
#include "support/temp_dir.hpp"

namespace pataphysic::settings {
namespace {

using testing::HasSubstr;

void expect_a_key_of_its_own_for_each_control(const Bindings& keys) {
  std::set<std::string> labels;
  for (std::size_t place = 0; place < control_count; ++place)
    labels.insert(label_of(keys[control_at(place)]));
  EXPECT_EQ(labels.size(), control_count);
  EXPECT_FALSE(labels.contains(""));
}

Settings unusual() {
  Settings settings = shipped("azerty", shipped());
  settings.scale = 150;
  settings.full_screen = settings.reduced_motion = settings.colour_blind = settings.hide_authored =
      true;
  settings.hints = false;
  settings.music = 0;
  settings.effects = 100;
  settings.voices = 15;
  settings.speech = settings.marker_view = settings.life_size = true;
  settings.camera_source = R"(/home/åsa/My "videos"/take\1.mp4)";
  settings.test_language = "pt-br";
  settings.keys.bind(Control::mind, Key::Backslash);
  settings.hotbars["ab:cd/7"] = {"", "action:rant", "spell:forgive"};
  settings.hints_seen = {"aura", "walk"};
  settings.visit({"[::1]:7117", R"(Åsa "the" O'Neill\ %s {})"});
  return settings;
}

TEST(Keys, BothLayoutsGiveEveryControlAKeyOfItsOwn) {
  expect_a_key_of_its_own_for_each_control(shipped().keys);
  expect_a_key_of_its_own_for_each_control(shipped("azerty", shipped()).keys);
}

TEST(Keys, TakingAKeyThatIsInUseSwapsTheTwo) {
  Bindings keys = shipped().keys;
  keys.bind(Control::up, Key::M);
  EXPECT_EQ(keys[Control::up], Key::M);
  EXPECT_EQ(keys[Control::mind], Key::W);
}

TEST(Keys, EveryLabelNamesItsKeyAndTheWayOutCannotBeBound) {
  for (int code = 0; code < Key::KeyCount; ++code) {
    const auto key = static_cast<Key>(code);
    EXPECT_EQ(key_named(label_of(key)).value_or(key), key);
  }
  EXPECT_EQ(key_named("tab"), Key::Tab);
  for (const Key key : {Key::Escape, Key::Enter, Key::Up, Key::LShift, Key::F11, Key::Unknown})
    EXPECT_EQ(label_of(key), "");
}

TEST(Settings, ReadBackAsTheyWereWrittenAlsoFromAWindowsEditor) {
  EXPECT_EQ(overlay(shipped(), to_toml(unusual()), "file"), unusual());
  std::string saved = "\xef\xbb\xbf";
  for (const char letter : to_toml(unusual()))
    saved += letter == '\n' ? "\r\n" : std::string(1, letter);
  EXPECT_EQ(overlay(shipped(), saved, "file"), unusual());
}

TEST(Settings, RememberOnlyTheLatestServersAndEachOnce) {
  Settings settings;
  for (int login = 0; login < 20; ++login) settings.visit({std::to_string(login % 9), "Ada"});
  settings.visit({"0", "Bo"});
  EXPECT_EQ(settings.visited.size(), most_visited);
  EXPECT_EQ(settings.visited.front(), (Visited{"0", "Bo"}));
  EXPECT_EQ(std::ranges::count(settings.visited, "0", &Visited::server), 1);
}

TEST(SettingsFile, KeepsChangesUnlessItIsReadOnly) {
  const support::TempDir folder;
  const auto path = folder / "pataphysic" / "settings.toml";
  File(path, File::Access::read_only).keep(unusual());
  EXPECT_FALSE(exists(path.parent_path()));
  File(path, File::Access::read_write).keep(unusual());
  EXPECT_EQ(File(path, File::Access::read_only).kept(), unusual());
}

TEST(SettingsFile, ThatIsFaultyOrNewerIsNamedAndNeverWrittenOver) {
  const support::TempDir folder;
  const auto path = folder / "settings.toml";
  for (const auto& [text, fault] : std::map<std::string, std::string>{
           {"version = 2\n", "settings.toml:1:"},
           {"version = 1\nmusic = 101\n", "settings.toml:2:"},
           {"version = 1\nscale = 7\n", "settings.toml:2: scale is in per cent"},
           {"version = 1\nmusik = 10\n", "musik"},
           {"version = 1\n[keys]\nup = 'Esc'\n", "settings.toml:3: \"Esc\" is not a key"},
           {"version = 1\n[keys]\nup = 'i'\ndown = 'I'\n",
            "settings.toml:4: \"I\" is bound twice"}}) {
    files::replace(path, text);
    File file(path, File::Access::read_write);
    EXPECT_EQ(file.kept(), shipped());
    file.keep(unusual());
    EXPECT_THAT(file.trouble(), HasSubstr(fault));
    EXPECT_EQ(files::read(path), text);
  }
}

TEST(SettingsFile, ThatCannotBeWrittenSaysSo) {
  const support::TempDir folder;
  files::replace(folder / "in the way", "");
  File file(folder / "in the way" / "settings.toml", File::Access::read_write);
  file.keep(unusual());
  EXPECT_THAT(file.trouble(), HasSubstr("in the way"));
}

}  // namespace
}  // namespace pataphysic::settings

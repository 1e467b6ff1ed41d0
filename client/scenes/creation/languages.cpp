#include "pataphysic/scenes/creation/languages.hpp"

#include <algorithm>
#include <filesystem>
#include <stdexcept>

#include "pataphysic/files/files.hpp"
#include "pataphysic/ui/lettering.hpp"

namespace pataphysic::scenes {

std::vector<Language> read_languages(const text::Words& words) {
  const std::filesystem::path package = files::resources() / "ipip-items";
  std::vector<Language> languages;
  for (const auto& folder : std::filesystem::directory_iterator(package)) {
    // Only those with a name here are in a script that needs no shaping.
    const std::string code = folder.path().filename().string();
    if (!words.has("language." + code)) continue;
    Language language{code, words("language." + code),
                      personality::parse_items(files::read(folder.path() / "questions.json"),
                                               files::read(folder.path() / "choices.js"))};
    if (std::ranges::all_of(language.items.texts, ui::can_draw) &&
        std::ranges::all_of(language.items.labels, ui::can_draw)) {
      languages.push_back(std::move(language));
    }
  }
  if (languages.empty()) throw std::runtime_error(package.string() + ": the test is missing");
  std::ranges::sort(languages, {}, &Language::name);
  return languages;
}

}  // namespace pataphysic::scenes

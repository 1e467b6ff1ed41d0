#include "pataphysic/scenes/creation/pages.hpp"

#include <algorithm>

#include "pataphysic/ui/widgets.hpp"

namespace pataphysic::scenes {

const Language& Desk::language_of(const Sheet& sheet) const {
  for (const std::string& code : {sheet.language, std::string("en")}) {
    const auto found = std::ranges::find(languages, code, &Language::code);
    if (found != languages.end()) return *found;
  }
  return languages.front();
}

void draw_header(std::string_view title, std::string_view note) {
  ui::ends(title, ui::pen::title, note, ui::pen::quiet);
  ui::rule();
  ui::gap(6);
}

bool back_button(const Desk& desk) {
  ui::to_footer();
  return ui::button("back", desk.words("create.back"), {130, ui::button_height});
}

bool onward_button(const Desk& desk, std::string_view label, bool ready) {
  constexpr float width = 220;
  ui::to_footer(width);
  return ui::button("onward", label, {width, ui::button_height},
                    ready ? ui::Tone::primary : ui::Tone::disabled) ||
         (ready && desk.input.pressed(ui::Key::Enter));
}

}  // namespace pataphysic::scenes

#include "pataphysic/scenes/creation/pages.hpp"

#include "pataphysic/ui/widgets.hpp"

namespace pataphysic::scenes {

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

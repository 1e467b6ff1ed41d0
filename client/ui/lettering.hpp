#pragma once

#include <string>
#include <string_view>

#include "pataphysic/ui/theme.hpp"

/// Whatever these are given is drawn as it stands: never read as a format, a label or an id.
namespace pataphysic::ui {

struct Pen {
  Colour colour = colour::paper;
  Face face = Face::body;
};

namespace pen {
inline constexpr Pen title{colour::brass, Face::title};
inline constexpr Pen heading{colour::brass, Face::heading};
inline constexpr Pen strong{colour::paper, Face::bold};
inline constexpr Pen small{colour::paper, Face::small};
inline constexpr Pen quiet{colour::muted, Face::body};
inline constexpr Pen note{colour::muted, Face::small};
inline constexpr Pen alarm{colour::alarm, Face::body};
}  // namespace pen

/// Whether the fonts have every letter of it.
bool can_draw(std::string_view words);

float width_of(std::string_view words, Face face);

/// When wrapped to `width`.
float height_of(std::string_view words, Face face, float width);

/// Cut between two characters and ended with an ellipsis, if it is wider than `width`.
std::string elide(std::string_view words, Face face, float width);

/// The width that is left on this line of the panel.
float room();

/// Wraps at the panel's edge.
void paragraph(std::string_view words, Pen pen = {});

/// One line, elided to `width`, or to the room that there is.
void line(std::string_view words, Pen pen = {}, float width = 0);

/// One line with something at either end. The left gives way.
void ends(std::string_view left, Pen left_pen, std::string_view right, Pen right_pen);

/// In the middle if it fits on a line, and else wrapped.
void centred(std::string_view words, Pen pen = {});

/// Anywhere, taking no room. `pivot` says which point of the text is `at`.
void paint(ImVec2 at, std::string_view words, Pen pen = {}, ImVec2 pivot = {});

/// The same from its top left corner, wrapped to `width`.
void paint_wrapped(ImVec2 corner, std::string_view words, Pen pen, float width);

void gap(float height);

/// A hairline across the panel.
void rule();

/// Rounded to a whole number.
std::string whole(float value);

/// "+12" or "−5", with a true minus sign.
std::string with_sign(float value);

/// With one decimal.
std::string tenths(float value);

}  // namespace pataphysic::ui

#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "pataphysic/ui/lettering.hpp"

namespace sf {
class Texture;
}

/// An `id` tells a widget from its neighbours and is never shown; a label is only ever shown.
namespace pataphysic::ui {

/// Tells apart the widgets that one turn of a loop makes.
class Scope {
 public:
  explicit Scope(std::size_t turn) { ImGui::PushID(static_cast<int>(turn)); }
  ~Scope() { ImGui::PopID(); }
  Scope(const Scope&) = delete;
  Scope& operator=(const Scope&) = delete;
};

/// The room that the last widget took.
struct Box {
  ImVec2 from;
  ImVec2 to;

  ImVec2 size() const { return to - from; }
  ImVec2 middle() const { return (from + to) * 0.5f; }
  /// From (0, 0) at the top left to (1, 1).
  ImVec2 at(float x, float y) const { return from + ImVec2(size().x * x, size().y * y); }
};
Box last_box();

inline ImDrawList& canvas() { return *ImGui::GetWindowDrawList(); }

enum class Tone { plain, primary, disabled };

inline constexpr float button_height = 36;

/// A width of 0 takes the room that there is.
bool button(const char* id, std::string_view label, ImVec2 size, Tone tone = Tone::plain);

/// A row of a menu. It wraps, and lights up under the pointer.
bool entry(const char* id, std::string_view label, Pen pen = {});

bool tick_box(const char* id, std::string_view label, bool& ticked);

/// Sets `value` to a whole number from 0 to `most`.
bool slider(const char* id, float& value, float most, float width);

/// A bar filled to `share`, in the middle of a line of this height.
void bar(float share, Colour colour, ImVec2 size, float thickness = 7);

/// The same anywhere, taking no room. `left` is the middle of its left end.
void paint_bar(ImVec2 left, float width, float thickness, float share, Colour colour);

/// A name with its bar, on one line.
void gauge(std::string_view name, Pen pen, float share, Colour colour, float bar_width);

/// A dot to click, in the middle of a square of this side.
bool dot(const char* id, Colour colour, float side);

void picture(const sf::Texture& texture, float side);

struct Field {
  std::string_view label;
  std::string hint;       ///< Shown while it is empty.
  std::size_t limit = 0;  ///< In characters, counted beside the label. Longer text is kept.
  bool secret = false;
  bool focus = false;  ///< Takes the keyboard now.
  float width = 0;     ///< 0 takes the room that there is.
};

/// Whether the text changed.
bool field(const char* id, std::string& value, const Field& how);

/// Moves to the panel's last line of buttons, `width` from its right edge; 0 is the left edge.
void to_footer(float width = 0);

}  // namespace pataphysic::ui

#include "pataphysic/ui/lettering.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <cstdlib>

#include <imgui_internal.h>

namespace pataphysic::ui {
namespace {

/// Never null, which to Dear ImGui would mean that the text runs on to a terminator.
const char* start_of(std::string_view words) { return words.empty() ? "" : &words.front(); }
const char* end_of(std::string_view words) { return start_of(words) + words.size(); }

}  // namespace

bool can_draw(std::string_view words) {
  for (const char* next = start_of(words); next < end_of(words);) {
    unsigned letter = 0;
    next += ImTextCharFromUtf8(&letter, next, end_of(words));
    if (letter >= ' ' && !font(Face::body)->FindGlyphNoFallback(static_cast<ImWchar>(letter)))
      return false;
  }
  return true;
}

float width_of(std::string_view words, Face face) {
  return font(face)->CalcTextSizeA(line_height(face), FLT_MAX, 0, start_of(words), end_of(words)).x;
}

float height_of(std::string_view words, Face face, float width) {
  return font(face)
      ->CalcTextSizeA(line_height(face), FLT_MAX, width, start_of(words), end_of(words))
      .y;
}

std::string elide(std::string_view words, Face face, float width) {
  if (words.empty() || width_of(words, face) <= width + 0.5f) return std::string(words);
  constexpr std::string_view ellipsis = "…";
  const char* first = start_of(words);
  const char* cut = first;
  font(face)->CalcTextSizeA(line_height(face), width - width_of(ellipsis, face), 0, first,
                            end_of(words), &cut);
  return std::string(first, cut).append(ellipsis);
}

float room() { return ImGui::GetContentRegionAvail().x; }

void paragraph(std::string_view words, Pen pen) {
  const ImVec2 size = font(pen.face)->CalcTextSizeA(line_height(pen.face), FLT_MAX, room(),
                                                    start_of(words), end_of(words));
  if (ImGui::IsRectVisible(size)) paint_wrapped(ImGui::GetCursorScreenPos(), words, pen, room());
  ImGui::Dummy(size);
}

void line(std::string_view words, Pen pen, float width) {
  if (width == 0) width = room();
  paint(ImGui::GetCursorScreenPos(), elide(words, pen.face, width), pen);
  ImGui::Dummy({width, line_height(pen.face)});
}

void ends(std::string_view left, Pen left_pen, std::string_view right, Pen right_pen) {
  const float height = std::max(line_height(left_pen.face), line_height(right_pen.face));
  const ImVec2 middle = ImGui::GetCursorScreenPos() + ImVec2(0, height / 2);
  const float left_room = room() - width_of(right, right_pen.face) - 8;
  paint(middle, elide(left, left_pen.face, left_room), left_pen, {0, 0.5f});
  paint(middle + ImVec2(room(), 0), right, right_pen, {1, 0.5f});
  ImGui::Dummy({room(), height});
}

void centred(std::string_view words, Pen pen) {
  const float spare = room() - width_of(words, pen.face);
  if (spare > 2) ImGui::SetCursorPosX(ImGui::GetCursorPosX() + spare / 2);
  paragraph(words, pen);
}

void paint(ImVec2 at, std::string_view words, Pen pen, ImVec2 pivot) {
  if (words.empty()) return;
  const float height = line_height(pen.face);
  const ImVec2 corner = at - ImVec2(width_of(words, pen.face) * pivot.x, height * pivot.y);
  const char* first = start_of(words);
  ImGui::GetWindowDrawList()->AddText(font(pen.face), height, corner + ImVec2(0.5f, 0.5f),
                                      pen.colour, first, end_of(words));
}

void paint_wrapped(ImVec2 corner, std::string_view words, Pen pen, float width) {
  ImGui::GetWindowDrawList()->AddText(font(pen.face), line_height(pen.face), corner, pen.colour,
                                      start_of(words), end_of(words), width);
}

void gap(float height) { ImGui::SetCursorPosY(ImGui::GetCursorPosY() + height); }

void rule() {
  const ImVec2 from = ImGui::GetCursorScreenPos() + ImVec2(0, 3);
  ImGui::GetWindowDrawList()->AddRectFilled(from, from + ImVec2(room(), 1),
                                            faded(colour::brass, 0.3f));
  ImGui::Dummy({room(), 7});
}

std::string whole(float value) { return std::to_string(std::lround(value)); }

std::string with_sign(float value) {
  const long rounded = std::lround(value);
  if (rounded == 0) return "0";
  return (rounded < 0 ? "−" : "+") + std::to_string(std::abs(rounded));
}

std::string tenths(float value) {
  const long count = std::lround(std::abs(value) * 10);
  const std::string digits = std::to_string(count / 10) + '.' + std::to_string(count % 10);
  return value < 0 && count > 0 ? "−" + digits : digits;
}

}  // namespace pataphysic::ui

#include "pataphysic/ui/choosers.hpp"

#include <algorithm>

#include "pataphysic/ui/panel.hpp"

namespace pataphysic::ui {

Picked tabs(const char* id, std::span<const std::string> labels, std::size_t chosen, Face face) {
  const auto count = static_cast<float>(labels.size());
  const ImVec2 size{(room() - 8 * (count - 1)) / count, line_height(face) + 8};
  Picked picked;
  for (std::size_t tab = 0; tab < labels.size(); ++tab) {
    const Scope scope(tab);
    if (tab > 0) ImGui::SameLine();
    if (ImGui::InvisibleButton(id, size)) picked = tab;
    const Box box = last_box();
    const Colour idle = ImGui::IsItemHovered() ? colour::paper : colour::muted;
    paint(box.at(0.5f, 0.4f), labels[tab], {tab == chosen ? colour::brass : idle, face},
          {0.5f, 0.5f});
    canvas().AddRectFilled(box.at(0, 1) - ImVec2(0, 2), box.to,
                           tab == chosen ? colour::brass : colour::well);
  }
  return picked;
}

Picked drop_down(const char* id, std::string_view label, std::span<const std::string> entries,
                 ImVec2 size) {
  const bool clicked = button(id, {}, size);
  const Box box = last_box();
  paint(box.at(0, 0.5f) + ImVec2(10, 0), elide(label, Face::body, box.size().x - 36), {},
        {0, 0.5f});
  const ImVec2 tip = box.at(1, 0.5f) + ImVec2(-16, 3);
  canvas().AddTriangleFilled(tip, tip + ImVec2(-5, -6), tip + ImVec2(5, -6), colour::brass);

  const float height =
      std::min(static_cast<float>(entries.size()) * (line_height(Face::body) + 6) + 26, 300.0f);
  const Popup list(id, clicked, {std::max(box.size().x, 260.0f), height});
  Picked picked;
  for (std::size_t place = 0; list.is_open() && place < entries.size(); ++place) {
    const Scope scope(place);
    if (entry("entry", entries[place], {entries[place] == label ? colour::brass : colour::paper}))
      picked = place;
  }
  if (picked) ImGui::CloseCurrentPopup();
  return picked;
}

Picked swatches(const char* id, std::span<const Colour> colours, std::size_t chosen) {
  Picked picked;
  for (std::size_t place = 0; place < colours.size(); ++place) {
    const Scope scope(place);
    if (place > 0) ImGui::SameLine(0, 4);
    if (ImGui::InvisibleButton(id, {32, 32})) picked = place;
    canvas().AddCircleFilled(last_box().middle(), 12, colours[place]);
    const Colour idle = ImGui::IsItemHovered() ? colour::paper : colour::well;
    canvas().AddCircle(last_box().middle(), 15, place == chosen ? colour::brass : idle, 0, 2);
  }
  return picked;
}

Picked chips(const char* id, std::span<const std::string> labels, std::size_t chosen) {
  const float right = ImGui::GetCursorScreenPos().x + room();
  Picked picked;
  for (std::size_t place = 0; place < labels.size(); ++place) {
    const Scope scope(place);
    const ImVec2 size{width_of(labels[place], Face::small) + 22, 27};
    if (place > 0 && last_box().to.x + 6 + size.x <= right) ImGui::SameLine(0, 6);
    if (button(id, labels[place], size, place == chosen ? Tone::primary : Tone::plain))
      picked = place;
  }
  return picked;
}

}  // namespace pataphysic::ui

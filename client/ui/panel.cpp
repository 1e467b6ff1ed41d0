#include "pataphysic/ui/panel.hpp"

#include <algorithm>

#include <imgui_internal.h>

namespace pataphysic::ui {
namespace {

ImGuiWindowFlags flags_of(Layer layer) {
  constexpr ImGuiWindowFlags always = ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                                      ImGuiWindowFlags_NoBackground |
                                      ImGuiWindowFlags_NoScrollWithMouse;
  constexpr ImGuiWindowFlags modest =
      always | ImGuiWindowFlags_NoFocusOnAppearing | ImGuiWindowFlags_NoNav;
  switch (layer) {
    case Layer::hud: return modest | ImGuiWindowFlags_NoBringToFrontOnFocus;
    case Layer::over: return modest;
    case Layer::scenery:
    case Layer::notice: return modest | ImGuiWindowFlags_NoMouseInputs;
    case Layer::form: break;
  }
  return always;
}

/// Soft edges are a pixel wide, not a point.
void keep_edges_sharp() {
  ImGui::GetWindowDrawList()->_FringeScale = 1 / ImGui::GetIO().DisplayFramebufferScale.x;
}

void draw_sheet(Colour fill, Colour edge) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImVec2 from = ImGui::GetWindowPos();
  const ImVec2 to = from + ImGui::GetWindowSize();
  const float rounding = ImGui::GetStyle().WindowRounding;
  list.PushClipRectFullScreen();
  list.AddRectFilled(from, to, fill, rounding);
  list.AddRect(from, to, edge, rounding);
  list.PopClipRect();
}

}  // namespace

Placing centred_form(ImVec2 size) {
  return {.at = screen() * 0.5f,
          .size = size,
          .pivot = {0.5f, 0.5f},
          .layer = Layer::form,
          .opacity = 0.96f,
          .padding = {32, 24}};
}

Panel::Panel(const char* id, const Placing& placing) {
  ImGui::SetNextWindowPos(placing.at, ImGuiCond_Always, placing.pivot);
  ImGui::SetNextWindowSize(placing.size);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, placing.padding);
  ImGui::Begin(id, nullptr,
               flags_of(placing.layer) | (placing.solid ? 0 : ImGuiWindowFlags_NoMouseInputs));
  ImGui::PopStyleVar();
  if (placing.layer == Layer::notice) ImGui::BringWindowToDisplayFront(ImGui::GetCurrentWindow());
  if (placing.layer == Layer::scenery) ImGui::BringWindowToDisplayBack(ImGui::GetCurrentWindow());
  keep_edges_sharp();
  if (placing.opacity > 0) draw_sheet(faded(colour::ink, placing.opacity), placing.edge);
}

Panel::~Panel() { ImGui::End(); }

float Panel::below() { return ImGui::GetWindowPos().y + ImGui::GetWindowHeight() + 8; }

Region::Region(const char* id, ImVec2 size) {
  ImGui::BeginChild(id, size, false, ImGuiWindowFlags_NoNav);
  keep_edges_sharp();
}

Region::~Region() { ImGui::EndChild(); }

Tip::Tip() {
  constexpr float width = 290;
  constexpr float bottom_row = 80;
  // Along the bottom it would cover the neighbours of what it explains.
  const ImVec2 pointer = ImGui::GetMousePos();
  if (pointer.y > screen().y - bottom_row) {
    const float left = std::clamp(pointer.x - width / 2, margin, screen().x - width - margin);
    ImGui::SetNextWindowPos({left, screen().y - bottom_row}, ImGuiCond_Always, {0, 1});
  }
  ImGui::SetNextWindowSize({width, 0});
  ImGui::BeginTooltip();
  keep_edges_sharp();
  draw_sheet(0, faded(colour::brass, 0.6f));
}

Tip::~Tip() { ImGui::EndTooltip(); }

void veil(Colour colour) { ImGui::GetBackgroundDrawList()->AddRectFilled({}, screen(), colour); }

}  // namespace pataphysic::ui

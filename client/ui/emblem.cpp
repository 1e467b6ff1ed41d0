#include "pataphysic/ui/emblem.hpp"

#include <cmath>
#include <numbers>
#include <vector>

namespace pataphysic::ui {
namespace {

constexpr float pi = std::numbers::pi_v<float>;

/// Within the square from (-1, -1) to (1, 1).
struct Line {
  std::vector<ImVec2> points;
  bool closed = false;
};

/// From one angle to another, while the radius goes from one length to another.
std::vector<ImVec2> coil(ImVec2 middle, ImVec2 angles, ImVec2 radii) {
  constexpr int steps = 40;
  std::vector<ImVec2> points;
  for (int step = 0; step <= steps; ++step) {
    const float share = static_cast<float>(step) / steps;
    const float angle = std::lerp(angles.x, angles.y, share);
    points.push_back(middle +
                     ImVec2(std::cos(angle), std::sin(angle)) * std::lerp(radii.x, radii.y, share));
  }
  return points;
}

Line drop() {
  Line outline{coil({0, 0.32f}, {-0.15f * pi, 1.15f * pi}, {0.64f, 0.64f}), true};
  outline.points.emplace_back(0, -1);
  return outline;
}

Line heart() {
  Line outline{coil({-0.47f, -0.35f}, {0.8f * pi, 1.95f * pi}, {0.48f, 0.48f}), true};
  for (const ImVec2 point : coil({0.47f, -0.35f}, {1.15f * pi, 2.2f * pi}, {0.48f, 0.48f}))
    outline.points.push_back(point);
  outline.points.emplace_back(0, 0.9f);
  return outline;
}

std::vector<Line> arrow(float up) {
  return {{{{0, up}, {0, -up}}}, {{{-0.65f, -0.3f * up}, {0, -up}, {0.65f, -0.3f * up}}}};
}

std::vector<Line> lines_of(Emblem emblem) {
  switch (emblem) {
    case Emblem::bolt: return {{{{0.4f, -1}, {-0.45f, 0.05f}, {0.45f, -0.05f}, {-0.4f, 1}}}};
    case Emblem::drop: return {drop()};
    case Emblem::spiral: return {{coil({}, {0, 4.5f * pi}, {0.05f, 1})}};
    case Emblem::cross: return {{{{-0.9f, 0}, {0.9f, 0}}}, {{{0, -0.9f}, {0, 0.9f}}}};
    case Emblem::spark:
      return {{{{0, -1},
                {0.3f, -0.3f},
                {1, 0},
                {0.3f, 0.3f},
                {0, 1},
                {-0.3f, 0.3f},
                {-1, 0},
                {-0.3f, -0.3f}},
               true}};
    case Emblem::shield:
      return {
          {{{0, -1}, {0.8f, -0.7f}, {0.7f, 0.35f}, {0, 1}, {-0.7f, 0.35f}, {-0.8f, -0.7f}}, true}};
    case Emblem::rise: return arrow(0.9f);
    case Emblem::fall: return arrow(-0.9f);
    case Emblem::heart: return {heart()};
    case Emblem::barb:
      return {{{{-1, 0.6f},
                {-0.6f, -0.5f},
                {-0.25f, 0.2f},
                {0, -0.9f},
                {0.25f, 0.2f},
                {0.6f, -0.5f},
                {1, 0.6f}},
               true}};
  }
  return {};
}

}  // namespace

void draw_emblem(Emblem emblem, ImVec2 middle, float radius, Colour colour) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  for (const Line& line : lines_of(emblem)) {
    for (const ImVec2 point : line.points) list.PathLineTo(middle + point * radius);
    list.PathStroke(colour, line.closed ? ImDrawFlags_Closed : 0, 2);
  }
}

}  // namespace pataphysic::ui

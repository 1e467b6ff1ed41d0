#pragma once

#include "pataphysic/ui/theme.hpp"

namespace pataphysic::ui {

enum class Emblem { bolt, drop, spiral, cross, spark, shield, rise, fall, heart, barb };

/// A line drawing that reaches `radius` from `middle`.
void draw_emblem(Emblem emblem, ImVec2 middle, float radius, Colour colour);

}  // namespace pataphysic::ui

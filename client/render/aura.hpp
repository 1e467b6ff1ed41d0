#pragma once

#include "pataphysic/render/puppet.hpp"

namespace pataphysic::render {

/// The half-bubble over a head. Its shapes say what its colour does: spikes for fury, rays for
/// jubilation, drips for depression and a ring for bliss.
void draw_aura(const Easel& easel, const Actor& actor, const Joint& head, float opacity);

}  // namespace pataphysic::render

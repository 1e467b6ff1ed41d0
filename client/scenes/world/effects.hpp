#pragma once

#include <vector>

#include "pataphysic/content/content.hpp"
#include "pataphysic/render/effect.hpp"
#include "pataphysic/render/look.hpp"
#include "pataphysic/rules/events.hpp"

namespace pataphysic::scenes {

/// How the stage shows an event: bubbles, arcs and floating numbers.
std::vector<render::Effect> effects_of(const rules::Event& event, const content::Content& content,
                                       const render::Look& look, const text::Words& words);

}  // namespace pataphysic::scenes

#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>

#include "pataphysic/ui/widgets.hpp"

/// Widgets for picking one of several. Each gives the place of the one that was just clicked.
namespace pataphysic::ui {

using Picked = std::optional<std::size_t>;

/// Side by side across the panel, with a line under the chosen one.
Picked tabs(const char* id, std::span<const std::string> labels, std::size_t chosen,
            Face face = Face::heading);

/// A button that shows `label`, and opens a list.
Picked drop_down(const char* id, std::string_view label, std::span<const std::string> entries,
                 ImVec2 size);

/// A row of round patches.
Picked swatches(const char* id, std::span<const Colour> colours, std::size_t chosen);

/// Small buttons that wrap across the panel.
Picked chips(const char* id, std::span<const std::string> labels, std::size_t chosen);

}  // namespace pataphysic::ui

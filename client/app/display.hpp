#pragma once

namespace pataphysic::app {

/// Throws std::runtime_error if no window can be opened, where SFML would abort.
void require_display();

}  // namespace pataphysic::app

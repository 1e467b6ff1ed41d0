#pragma once

#include <string_view>

#include "pataphysic/content/content.hpp"
#include "pataphysic/link/replica.hpp"
#include "pataphysic/sound/composer.hpp"

namespace pataphysic::scenes {

/// The effect of data/sound.toml that an event makes for this player, or empty. Others' deeds are
/// heard only from near by.
std::string_view sound_of(const rules::Event& event, const link::Replica& replica,
                          const content::Content& content);

sound::Feeling feeling_of(const rules::MindSeen& mind, const mind::Network& network);

}  // namespace pataphysic::scenes

#pragma once

#include "pataphysic/scenes/world/chat_log.hpp"
#include "pataphysic/scenes/world/hud.hpp"
#include "pataphysic/ui/command_line.hpp"

namespace pataphysic::scenes {

/// The chat at the bottom left, and its slash commands. It grows while the player types.
class ChatBox {
 public:
  bool typing() const { return line_.is_open(); }
  void add(std::string words, Voice voice) { log_.add(std::move(words), voice); }

  void draw(const Hud& hud);

 private:
  void draw_log(bool to_end) const;
  void submit(const Hud& hud, const std::string& line);

  ChatLog log_;
  ui::CommandLine line_;
  bool was_typing_ = false;
};

}  // namespace pataphysic::scenes

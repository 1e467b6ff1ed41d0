#pragma once

#include <optional>
#include <string>

#include "pataphysic/scenes/world/chat_box.hpp"
#include "pataphysic/scenes/world/manifestation_form.hpp"
#include "pataphysic/scenes/world/mood_map.hpp"
#include "pataphysic/scenes/world/motion.hpp"
#include "pataphysic/scenes/world/notices.hpp"

namespace pataphysic::scenes {

/// The room that the avatar is in, and the panels over it.
class World {
 public:
  /// The client must have a replica. Throws std::runtime_error if its room cannot be drawn.
  World(link::Client& client, const text::Words& words, const Fonts& fonts);
  World(const World&) = delete;
  World& operator=(const World&) = delete;

  /// After the replica has started afresh.
  void enter_zone() { room_ = make_room(); }

  void hear(const rules::Event& event);
  void settle(const protocol::Reply& reply) { player_.settle(reply); }

  void draw(const Frame& frame);
  std::string caption() const;

 private:
  /// What starts again in each zone.
  struct Room {
    render::Stage stage;
    Stride stride;
    Tracks tracks;
  };

  Room make_room() const;
  void take_keys(const ui::Input& keys);
  void take_clicks();
  void escape();
  void move(const Frame& frame, const ui::Input& keys);
  void draw_room(const Frame& frame, float covered);
  void draw_panels(const Hud& hud);

  const text::Words& words_;
  const Fonts& fonts_;
  Player player_;
  Room room_;
  MoodHistory history_;
  ChatBox chat_;
  Notices notices_;
  ManifestationForm form_;
  bool mind_open_ = false;
  bool menu_open_ = false;
};

}  // namespace pataphysic::scenes

#pragma once

#include <optional>
#include <string>

#include "pataphysic/scenes/world/avatar_form.hpp"
#include "pataphysic/scenes/world/chat_box.hpp"
#include "pataphysic/scenes/world/company.hpp"
#include "pataphysic/scenes/world/journal.hpp"
#include "pataphysic/scenes/world/landmarks.hpp"
#include "pataphysic/scenes/world/manifestation_form.hpp"
#include "pataphysic/scenes/world/mood_map.hpp"
#include "pataphysic/scenes/world/motion.hpp"
#include "pataphysic/scenes/world/notices.hpp"
#include "pataphysic/scenes/world/party.hpp"

namespace pataphysic::scenes {

/// The room that the avatar is in, and the panels over it.
class World {
 public:
  /// The client must have a replica. Throws std::runtime_error if its room cannot be drawn.
  World(link::Client& client, const text::Words& words, const Fonts& fonts);
  World(const World&) = delete;
  World& operator=(const World&) = delete;

  /// After the replica has started afresh.
  void enter_zone();

  /// In place of `draw`, while a page of some other scene hides the world.
  void wait_behind_form() { player_.fill_form(true); }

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
    std::optional<rules::Examined> finding;
    /// A key that is still down from the last room would walk straight back through the door.
    bool keys_are_stale = true;
  };

  Room make_room() const;
  void take_keys(const ui::Input& keys);
  bool in_form() const { return form_.is_open() || avatar_.is_open(); }
  std::string open_window() const;
  void take_pointer(const Hud& hud);
  void click(sf::Vector2f pixel, const std::optional<Landmark>& landmark, bool right);
  void escape();
  void move(const Frame& frame, const ui::Input& keys);
  void draw_room(const Frame& frame, float covered);
  void draw_panels(const Hud& hud);
  void draw_side_window(const Hud& hud);

  const text::Words& words_;
  const Fonts& fonts_;
  Player player_;
  Room room_;
  MoodHistory history_;
  ChatBox chat_;
  Notices notices_;
  ManifestationForm form_;
  AvatarForm avatar_;
  Invitations invitations_;
  DiaryWindow diary_;
  OnlineWindow online_;
  Windows windows_;
};

}  // namespace pataphysic::scenes

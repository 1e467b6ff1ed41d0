#pragma once

#include <optional>
#include <string>

#include "pataphysic/scenes/desk/screen.hpp"
#include "pataphysic/scenes/senses/real_face.hpp"
#include "pataphysic/scenes/senses/station.hpp"
#include "pataphysic/scenes/senses/voices.hpp"
#include "pataphysic/scenes/study/transport.hpp"
#include "pataphysic/scenes/world/avatar_form.hpp"
#include "pataphysic/scenes/world/care.hpp"
#include "pataphysic/scenes/world/chat_box.hpp"
#include "pataphysic/scenes/world/company.hpp"
#include "pataphysic/scenes/world/journal.hpp"
#include "pataphysic/scenes/world/landmarks.hpp"
#include "pataphysic/scenes/world/manifestation_form.hpp"
#include "pataphysic/scenes/world/mood_map.hpp"
#include "pataphysic/scenes/world/motion.hpp"
#include "pataphysic/scenes/world/notices.hpp"
#include "pataphysic/scenes/world/party.hpp"
#include "pataphysic/scenes/world/sidebar.hpp"

namespace pataphysic::scenes {

/// What the player has read and written. It outlasts a broken line.
struct Writings {
  ChatBox chat;
  ManifestationForm form;
};

/// The room that the avatar is in, and the panels over it.
class World {
 public:
  /// The client must have a replica. Throws std::runtime_error if its room cannot be drawn.
  World(link::Client& client, Services& services, Writings& writings, std::string server);
  World(const World&) = delete;
  World& operator=(const World&) = delete;

  /// After each poll of the client.
  void look();

  /// After the replica has started afresh.
  void enter_zone();

  /// In place of `draw`, while a page of some other scene hides the world.
  void wait_behind_form() { player_.fill_form(true); }

  /// The same, where the room is still to be seen.
  void draw_behind_form(const Frame& frame);

  void hear(const rules::Event& event);
  void hear(const rules::Overview& overview) { desk_.hear(overview, player_.content()); }
  void settle(const protocol::Reply& reply) { player_.settle(reply); }

  void draw(const Frame& frame);
  bool in_form() const { return form_.is_open() || avatar_.is_open() || report_.is_open(); }
  /// Whether the chat is shown, with no dialogue above it.
  bool has_room_over_chat() const;
  std::string caption() const;
  render::Stage& stage() { return room_.stage; }

 private:
  /// What starts again in each zone.
  struct Room {
    render::Stage stage;
    Stride stride;
    std::string location;
    rules::BeingId body = rules::BeingId::none;  ///< Whose `stride` is.
    Tracks tracks;
    std::optional<rules::Examined> finding;
    /// A key that is still down from the last room would walk straight back through the door.
    bool keys_are_stale = true;
    unsigned errand = 0;  ///< Of the walk that `stride` is on.
    std::optional<render::FigureId> pointed_at;
  };

  Room make_room() const;
  void take_in(const rules::Event& event);
  void announce(const rules::Event& event);
  void redact(rules::BeingId being);
  bool is_typing(const ui::Input& input) const;
  Hud make_hud(const Frame& frame, const ui::Input& keys, float covered);
  void take_keys(const ui::Input& keys);
  std::string open_window() const;
  void take_pointer(const Hud& hud);
  void click(sf::Vector2f pixel, const std::optional<Landmark>& landmark, bool right);
  void walk_to(map::Point place);
  void escape();
  void move(const Frame& frame, const ui::Input& keys);
  void draw_room(const Frame& frame, float covered);
  void draw_station(const Frame& frame);
  void draw_panels(const Hud& hud);
  void draw_left_panels(const Hud& hud);
  void draw_notices(const Hud& hud, float top, float taken);
  void draw_side_window(const Hud& hud);
  void show_new_mood();

  Services& services_;
  const text::Words& words_;
  Player player_;
  bool in_study_;
  Room room_;
  MoodHistory history_;
  Sidebar sidebar_;
  ChatBox& chat_;
  Notices notices_;
  ManifestationForm& form_;
  AvatarForm avatar_;
  Invitations invitations_;
  DiaryWindow diary_;
  OnlineWindow online_;
  ReportForm report_;
  desk::Screen desk_;
  study::Transport transport_;
  Voices voices_{player_, services_};
  RealFaceReport real_face_;
  Station station_{player_, services_};
  Receipt receipt_;
  Windows windows_;
  bool hiding_authored_ = services_.settings.hide_authored;
};

}  // namespace pataphysic::scenes

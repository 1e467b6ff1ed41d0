#include "pataphysic/scenes/world/world.hpp"

#include <algorithm>
#include <vector>

#include "pataphysic/map/movement.hpp"
#include "pataphysic/rules/wording.hpp"
#include "pataphysic/scenes/world/effects.hpp"
#include "pataphysic/scenes/world/mind_window.hpp"
#include "pataphysic/scenes/world/panels.hpp"

namespace pataphysic::scenes {
namespace {

using ui::Key;

map::Point direction_of(const ui::Input& keys) {
  const auto held = [&](Key letter, Key arrow) {
    return keys.held(letter) || keys.held(arrow) ? 1.0f : 0.0f;
  };
  return {held(Key::D, Key::Right) - held(Key::A, Key::Left),
          held(Key::S, Key::Down) - held(Key::W, Key::Up)};
}

/// Whether this is a turn in the player's own story, which earns a banner.
bool is_milestone(const rules::Event& event, rules::BeingId self) {
  return std::visit(
      rules::Overloaded{[&](const rules::Enchanted& e) { return e.bearer.id == self; },
                        [&](const rules::Lifted& e) { return e.bearer.id == self; },
                        [&](const rules::Learnt& e) { return e.avatar.id == self; },
                        [](const rules::QuestAdvanced& e) { return e.step.empty(); },
                        [](const auto&) { return false; }},
      event);
}

}  // namespace

World::World(link::Client& client, const text::Words& words, const Fonts& fonts)
    : words_(words), fonts_(fonts), player_(client, words), room_(make_room()) {
  chat_.add(player_.location().description, Voice::aside);
}

World::Room World::make_room() const {
  return {render::Stage(player_.location().map_file, player_.content().reader(), fonts_.regular,
                        fonts_.bold),
          Stride(player_.mind().place.at)};
}

void World::hear(const rules::Event& event) {
  const content::Content& content = player_.content();
  const rules::BeingId self = player_.replica().self();
  for (render::Effect& effect : effects_of(event, content, room_.stage.look(), words_)) {
    room_.stage.show(std::move(effect));
  }
  if (const auto voice = voice_of(event, player_.replica())) {
    chat_.add(rules::tell(event, content), *voice);
  }
  if (rules::is_announcement(event) || is_milestone(event, self)) {
    notices_.announce(rules::tell(event, content));
  }
  const auto* manifested = std::get_if<rules::Manifested>(&event);
  if (manifested && manifested->author.id == self) player_.select(manifested->manifestation.id);
}

void World::draw(const Frame& frame) {
  const ui::Input none;
  const ui::Input& keys = chat_.typing() || form_.is_open() ? none : frame.input;
  take_keys(keys);
  move(frame, keys);
  history_.note(frame.seconds, player_.mind().mood);

  const float covered = mind_open_ ? layout::mind_width + ui::margin : 0;
  draw_room(frame, covered / ui::screen().x);
  const Hud hud{player_, player_.content(),       words_, room_.stage, frame,
                keys,    ui::screen().x - covered};
  if (form_.is_open()) {
    form_.draw(hud);
    return;
  }
  take_clicks();
  draw_panels(hud);
}

std::string World::caption() const {
  const auto& conversation = player_.own().conversation;
  const link::Visible* other = conversation ? player_.replica().find(conversation->with) : nullptr;
  const char* key = other ? "caption.talking" : "caption.world";
  return words_(form_.is_open() ? "caption.form" : key,
                {{"name", player_.mind().who.name.words},
                 {"location", player_.location().name},
                 {"other", other ? other->identity.who.name.words : ""}});
}

void World::take_keys(const ui::Input& keys) {
  if (keys.pressed(Key::M)) mind_open_ = !mind_open_;
  if (keys.pressed(Key::Tab)) player_.select_next(keys.shift());
  if (keys.pressed(Key::T)) player_.talk();
  if (keys.pressed(Key::Escape)) escape();
  if (keys.pressed(Key::E)) {
    if (!player_.target()) player_.select_next(false);
    menu_open_ = !menu_open_;
  }
}

void World::escape() {
  if (menu_open_) {
    menu_open_ = false;
  } else if (player_.own().conversation) {
    player_.send(rules::Choose{0});
  } else if (player_.target()) {
    player_.select(rules::BeingId::none);
  } else {
    mind_open_ = false;
  }
}

void World::take_clicks() {
  const bool left = ImGui::IsMouseClicked(ImGuiMouseButton_Left);
  const bool right = ImGui::IsMouseClicked(ImGuiMouseButton_Right);
  if ((!left && !right) || ImGui::GetIO().WantCaptureMouse) return;
  const ImVec2 at = ImGui::GetMousePos() * ImGui::GetIO().DisplayFramebufferScale.x;

  const bool dismissed = std::exchange(menu_open_, false);
  if (const auto figure = room_.stage.pick({at.x, at.y})) {
    player_.select(rules::BeingId{*figure});
    menu_open_ = right;
    const bool npc = player_.target() && player_.target()->seen.kind == rules::Kind::npc;
    if (npc && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) player_.talk();
  } else if (!dismissed) {
    const map::Point place =
        map::nearest_standing(player_.location().map, room_.stage.to_tile({at.x, at.y}));
    room_.stage.show(render::Ripple{place});
    player_.walk_to(place);
  }
}

void World::move(const Frame& frame, const ui::Input& keys) {
  const bool able = player_.mind().breakdown_left_s <= 0;
  const map::Point direction = able ? direction_of(keys) : map::Point{};
  player_.steer(direction);

  const link::Replica& replica = player_.replica();
  room_.tracks.follow(replica, frame.seconds);
  if (!replica.find(replica.self())) return;
  const float speed = player_.content().tuning.body.walk_speed / std::max(length(direction), 1.0f);
  room_.stride.advance(player_.location().map, direction * speed, room_.tracks.pose(replica.self()),
                       frame.elapsed_s);
}

void World::draw_room(const Frame& frame, float covered) {
  std::vector<render::Figure> figures;
  for (const auto& [id, being] : player_.replica().beings) {
    render::Figure& figure = figures.emplace_back(figure_of(being, player_));
    const Pose pose = figure.is_self ? room_.stride.pose() : room_.tracks.pose(id);
    figure.position = pose.at;
    figure.facing = pose.heading;
    figure.walking = pose.heading != map::Point{};
  }
  room_.stage.draw(frame.target, figures,
                   {room_.stride.pose().at, frame.seconds, frame.scale, covered});
}

void World::draw_panels(const Hud& hud) {
  draw_self_frame(hud, mind_open_);
  menu_open_ = menu_open_ && player_.target();
  if (player_.target()) draw_target_frame(hud, menu_open_);
  if (menu_open_) draw_action_menu(hud, menu_open_);
  if (const auto emotion = draw_tracker(hud)) form_.open(*emotion, hud.content);
  if (mind_open_) draw_mind_window(hud, history_, mind_open_);
  chat_.draw(hud);
  if (const auto& conversation = player_.own().conversation) {
    draw_dialogue(hud, *conversation);
  } else {
    draw_hotbar(hud);
    draw_key_hint(hud);
  }
  if (player_.mind().breakdown_left_s > 0) draw_break_down(hud);
  if (auto complaint = player_.take_complaint()) notices_.complain(std::move(*complaint));
  notices_.draw(hud);
}

}  // namespace pataphysic::scenes

#include "pataphysic/scenes/world/world.hpp"

#include <algorithm>
#include <vector>

#include "pataphysic/map/movement.hpp"
#include "pataphysic/rules/wording.hpp"
#include "pataphysic/scenes/world/effects.hpp"
#include "pataphysic/scenes/world/finding.hpp"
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
                        [&](const rules::BrokeOut& e) { return e.staged || e.from.id == self; },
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

void World::enter_zone() {
  room_ = make_room();
  player_.arrive();
  notices_.arrive();
  windows_.menu = false;
  chat_.add(player_.location().description, Voice::aside);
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
  if (const auto* found = std::get_if<rules::PageFound>(&event)) {
    notices_.announce(words_("diary.found", {{"news", rules::tell(event, content)}}));
    diary_.turn_to(found->page);
  }
  if (const auto* examined = std::get_if<rules::Examined>(&event)) room_.finding = *examined;
  invitations_.hear(event, self);
  const auto* manifested = std::get_if<rules::Manifested>(&event);
  if (manifested && manifested->author.id == self) player_.select(manifested->manifestation.id);
}

void World::draw(const Frame& frame) {
  const ui::Input none;
  const ui::Input& keys = chat_.typing() || in_form() ? none : frame.input;
  take_keys(keys);
  move(frame, keys);
  player_.fill_form(in_form());
  history_.note(frame.seconds, player_.mind().mood);

  const float covered = windows_.side == Side::none ? 0 : layout::mind_width + ui::margin;
  draw_room(frame, covered / ui::screen().x);
  const Hud hud{player_, windows_, player_.content(),       words_, room_.stage,
                frame,   keys,     ui::screen().x - covered};
  if (form_.is_open()) {
    form_.draw(hud);
  } else if (avatar_.is_open()) {
    avatar_.draw(hud);
  } else {
    take_pointer(hud);
    draw_panels(hud);
  }
}

std::string World::caption() const {
  const auto& conversation = player_.own().conversation;
  const link::Visible* other = conversation ? player_.replica().find(conversation->with) : nullptr;
  const char* key = other ? "caption.talking" : "caption.world";
  const std::string scene = words_(form_.is_open() ? "caption.form" : key,
                                   {{"name", player_.mind().who.name.words},
                                    {"location", player_.location().name},
                                    {"other", other ? other->identity.who.name.words : ""}});
  const std::string window = open_window();
  return window.empty() ? scene : words_("caption.over", {{"window", window}, {"scene", scene}});
}

std::string World::open_window() const {
  if (avatar_.is_open()) return words_("caption.avatar");
  const content::Thing* thing =
      room_.finding ? player_.content().find_thing(room_.finding->thing) : nullptr;
  if (thing) return capitalised(thing->name);
  switch (windows_.side) {
    case Side::quests: return words_("quests.title");
    case Side::diary: return player_.content().diary.title;
    case Side::online: return words_("company.title");
    case Side::mind:
    case Side::none: break;
  }
  return {};
}

void World::take_keys(const ui::Input& keys) {
  if (keys.pressed(Key::M)) windows_.toggle(Side::mind);
  if (keys.pressed(Key::J)) windows_.toggle(Side::quests);
  if (keys.pressed(Key::K)) windows_.toggle(Side::diary);
  if (keys.pressed(Key::O)) windows_.toggle(Side::online);
  if (std::exchange(windows_.avatar_wanted, false) || keys.pressed(Key::C)) avatar_.open(player_);
  if (keys.pressed(Key::Tab)) player_.select_next(keys.shift());
  if (keys.pressed(Key::T)) player_.talk();
  if (keys.pressed(Key::Escape)) escape();
  if (keys.pressed(Key::E)) {
    if (!player_.target()) player_.select_next(false);
    windows_.menu = !windows_.menu;
  }
}

void World::escape() {
  if (windows_.menu) {
    windows_.menu = false;
  } else if (room_.finding) {
    room_.finding.reset();
  } else if (player_.own().conversation) {
    player_.send(rules::Choose{0});
  } else if (player_.target()) {
    player_.select(rules::BeingId::none);
  } else {
    windows_.side = Side::none;
  }
}

void World::take_pointer(const Hud& hud) {
  const bool on_stage = ImGui::IsMousePosValid() && !ImGui::GetIO().WantCaptureMouse;
  std::optional<Landmark> landmark;
  if (on_stage) {
    const ImVec2 at = ImGui::GetMousePos() * hud.frame.scale;
    const sf::Vector2f pixel(at.x, at.y);
    const auto figure = room_.stage.pick(pixel);
    if (!figure || rules::BeingId{*figure} == player_.replica().self()) {
      landmark = landmark_at(room_.stage.to_tile(pixel), player_.location(), hud.content);
    }
    const bool right = ImGui::IsMouseClicked(ImGuiMouseButton_Right);
    if (right || ImGui::IsMouseClicked(ImGuiMouseButton_Left)) click(pixel, landmark, right);
  }
  draw_landmarks(hud, landmark);
}

void World::click(sf::Vector2f pixel, const std::optional<Landmark>& landmark, bool right) {
  const bool dismissed = std::exchange(windows_.menu, false);
  if (landmark) {
    player_.set_out(landmark->use);
  } else if (const auto figure = room_.stage.pick(pixel)) {
    player_.select(rules::BeingId{*figure});
    windows_.menu = right;
    const bool npc = player_.target() && player_.target()->seen.kind == rules::Kind::npc;
    if (npc && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) player_.talk();
  } else if (!dismissed) {
    const map::Point place =
        map::nearest_standing(player_.location().map, room_.stage.to_tile(pixel));
    room_.stage.show(render::Ripple{place});
    player_.set_out(rules::WalkTo{place});
  }
}

void World::move(const Frame& frame, const ui::Input& keys) {
  if (keys.stroke || direction_of(keys) == map::Point{}) room_.keys_are_stale = false;
  const bool able = player_.mind().breakdown_left_s <= 0 && !room_.keys_are_stale;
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
  draw_self_frame(hud);
  windows_.menu = windows_.menu && player_.target();
  const float under_target = player_.target() ? draw_target_frame(hud) : ui::margin;
  if (windows_.menu) draw_action_menu(hud, under_target);
  float top = layout::under_self;
  invitations_.draw(hud, top);
  draw_party(hud, top);
  if (const auto emotion = draw_tracker(hud, top)) form_.open(*emotion, hud.content);
  draw_side_window(hud);
  chat_.draw(hud);
  if (const auto& conversation = player_.own().conversation) {
    draw_dialogue(hud, *conversation);
  } else {
    draw_hotbar(hud);
    draw_key_hint(hud);
  }
  const bool broken_down = player_.mind().breakdown_left_s > 0;
  if (broken_down) draw_break_down(hud);
  // These all stand above the hotbar, so the lesser gives way.
  const bool taken = broken_down || windows_.menu || player_.own().conversation;
  if (room_.finding && (taken || !draw_finding(hud, *room_.finding))) room_.finding.reset();
  if (taken || room_.finding) notices_.drop_room_card();
  if (auto complaint = player_.take_complaint()) notices_.complain(std::move(*complaint));
  notices_.draw(hud, std::max(under_target, layout::under_self));
}

void World::draw_side_window(const Hud& hud) {
  // One that was opened during this frame has no room until the next.
  if (hud.right == ui::screen().x) return;
  switch (windows_.side) {
    case Side::mind: draw_mind_window(hud, history_); break;
    case Side::quests: draw_quest_log(hud); break;
    case Side::diary: diary_.draw(hud); break;
    case Side::online: online_.draw(hud); break;
    case Side::none: break;
  }
}

}  // namespace pataphysic::scenes

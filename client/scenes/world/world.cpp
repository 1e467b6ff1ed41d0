#include "pataphysic/scenes/world/world.hpp"

#include <algorithm>
#include <vector>

#include "pataphysic/map/movement.hpp"
#include "pataphysic/rules/rights.hpp"
#include "pataphysic/rules/wording.hpp"
#include "pataphysic/scenes/senses/marker_view.hpp"
#include "pataphysic/scenes/world/belongings.hpp"
#include "pataphysic/scenes/world/effects.hpp"
#include "pataphysic/scenes/world/finding.hpp"
#include "pataphysic/scenes/world/hotbar.hpp"
#include "pataphysic/scenes/world/mind_window.hpp"
#include "pataphysic/scenes/world/panels.hpp"
#include "pataphysic/scenes/world/sounds.hpp"

namespace pataphysic::scenes {
namespace {

using ui::Key;

map::Point direction_of(const ui::Input& keys, const settings::Bindings& bindings) {
  const auto held = [&](Control control, Key arrow) {
    return keys.held(bindings[control]) || keys.held(arrow) ? 1.0f : 0.0f;
  };
  return {held(Control::right, Key::Right) - held(Control::left, Key::Left),
          held(Control::down, Key::Down) - held(Control::up, Key::Up)};
}

float width_covered_by(Side side) {
  if (side == Side::none) return 0;
  return (side == Side::desk ? layout::desk_width : layout::mind_width) + ui::margin;
}

/// Whether this is a turn in the player's own story, or calls for a game master, and so earns a
/// banner.
bool is_milestone(const rules::Event& event, rules::BeingId self) {
  return std::visit(
      rules::Overloaded{[&](const rules::Enchanted& e) { return e.bearer.id == self; },
                        [&](const rules::Lifted& e) { return e.bearer.id == self; },
                        [&](const rules::Learnt& e) { return e.avatar.id == self; },
                        [&](const rules::BrokeOut& e) { return e.staged || e.from.id == self; },
                        [](const rules::QuestAdvanced& e) { return e.step.empty(); },
                        [&](const rules::Handed& e) { return e.avatar.id == self; },
                        [&](const rules::Regarded& e) { return e.avatar.id == self; },
                        [&](const rules::Gave& e) { return e.receiver.id == self; },
                        [](const rules::Pleaded& e) { return e.plea.need != rules::Need::stop; },
                        [](const rules::Cued& e) { return e.cue == rules::Cue::falter; },
                        [](const rules::Muted&) { return true; },
                        [](const rules::Appointed&) { return true; },
                        [](const auto&) { return false; }},
      event);
}

}  // namespace

World::World(link::Client& client, Services& services, Writings& writings, std::string server)
    : services_(services),
      words_(services.words),
      player_(client, services, std::move(server)),
      in_study_(client.account().standing.has_value()),
      room_(make_room()),
      chat_(writings.chat),
      form_(writings.form) {
  form_.close();
  player_.look();
  chat_.add(player_.location().name + ": " + player_.location().description, Voice::aside);
}

World::Room World::make_room() const {
  return {render::Stage(player_.location().map_file, player_.content().reader(), services_.regular,
                        services_.bold),
          Stride(player_.mind().place.at), player_.location().id, player_.body()};
}

void World::look() {
  player_.look();
  // People turn this on because of what is before their eyes.
  if (std::exchange(hiding_authored_, services_.settings.hide_authored) || !hiding_authored_)
    return;
  chat_.forget_authored();
  notices_ = {};
  notices_.drop_room_card();
  room_ = make_room();
}

void World::enter_zone() {
  const bool same_room = room_.location == player_.location().id;  // As after a reload.
  room_ = make_room();
  player_.arrive();
  desk_.enter_zone();
  windows_.menu = false;
  if (same_room) return;
  notices_.arrive();
  services_.orchestra.play("door");
  chat_.add(player_.location().name + ": " + player_.location().description, Voice::aside);
}

void World::hear(const rules::Event& event) {
  desk_.hear(event);
  if (const auto told = player_.overhear(event)) take_in(*told);
}

void World::announce(const rules::Event& event) {
  const bool narrated = std::holds_alternative<rules::Narrated>(event);
  if (narrated || rules::is_announcement(event) || is_milestone(event, player_.replica().self()))
    notices_.announce(rules::tell(event, player_.content()), narrated);
}

void World::redact(rules::BeingId being) {
  room_.stage.hush(number(being));
  notices_.drop_banners();
}

void World::take_in(const rules::Event& event) {
  const content::Content& content = player_.content();
  const rules::BeingId self = player_.replica().self();
  for (render::Effect& effect : effects_of(event, content, room_.stage.look(), words_)) {
    room_.stage.show(std::move(effect));
  }
  services_.orchestra.play(sound_of(event, player_.replica(), content));
  voices_.hear(event);
  chat_.hear(event, self);
  if (const auto voice = voice_of(event, player_.replica())) {
    chat_.add(rules::tell(event, content), *voice, mentioned_in(event));
  }
  announce(event);
  if (const auto* redacted = std::get_if<rules::Redacted>(&event)) redact(redacted->being.id);
  if (const auto* found = std::get_if<rules::PageFound>(&event)) {
    notices_.announce(words_(
        "diary.found", {{"news", rules::tell(event, content)},
                        {"key", settings::label_of(services_.settings.keys[Control::diary])}}));
    diary_.turn_to(found->page);
  }
  if (std::holds_alternative<rules::Obtained>(event)) {
    notices_.announce(
        words_("belongings.obtained",
               {{"news", rules::tell(event, content)},
                {"key", settings::label_of(services_.settings.keys[Control::belongings])}}));
  }
  if (const auto* examined = std::get_if<rules::Examined>(&event)) room_.finding = *examined;
  invitations_.hear(event, self);
  const auto* manifested = std::get_if<rules::Manifested>(&event);
  if (manifested && manifested->author.id == self) player_.select(manifested->manifestation.id);
}

void World::draw(const Frame& frame) {
  if (station_.is_open()) {
    draw_station(frame);
    return;
  }
  const ui::Input none;
  const ui::Input& keys =
      is_typing(frame.input) || in_form() || ui::Popup::is_any_open() ? none : frame.input;
  take_keys(keys);
  move(frame, keys);
  player_.fill_form(in_form());
  if (sidebar_.note(player_.actor().mood, frame.elapsed_s)) show_new_mood();

  const float covered = width_covered_by(windows_.side);
  draw_room(frame, covered / ui::screen().x);
  const Hud hud = make_hud(frame, keys, covered);
  desk_.keep_watch(hud);
  const bool at_marker = !in_form() && draw_marker_view(hud, services_);
  draw_stop(hud, in_form() || at_marker);
  if (float top = ui::margin; in_form()) desk_.draw_alarm(hud, top);
  if (form_.is_open()) {
    form_.draw(hud);
  } else if (avatar_.is_open()) {
    avatar_.draw(hud);
  } else if (report_.is_open()) {
    report_.draw(hud);
  } else if (at_marker) {
    notices_.drop_room_card();
    chat_.draw(hud);
    draw_notices(hud, layout::under_self, draw_dialogue(hud, *player_.own().conversation));
  } else {
    take_pointer(hud);
    draw_panels(hud);
  }
  receipt_.draw(frame.elapsed_s);
}

void World::draw_station(const Frame& frame) {
  if (frame.input.pressed(Key::Escape)) escape();
  if (std::exchange(windows_.settings_wanted, false)) services_.settings_open = true;
  move(frame, {});
  player_.fill_form(true);  // So that nothing breaks out of it.
  draw_room(frame, 0);
  const Hud hud = make_hud(frame, frame.input, 0);
  draw_marker_view(hud, services_);
  station_.draw(hud);
  if (float top = ui::margin; player_.own().paused) draw_pause(hud, top);
}

bool World::has_room_over_chat() const {
  const bool is_taken = player_.own().conversation && windows_.side != Side::none;
  return !is_taken && !in_form() && !player_.is_visitor();
}

bool World::is_typing(const ui::Input& input) const {
  // The Escape that leaves a field is the field's too.
  const bool in_field =
      ImGui::GetIO().WantTextInput && (ImGui::IsAnyItemActive() || input.pressed(Key::Escape));
  return in_field || chat_.typing();
}

Hud World::make_hud(const Frame& frame, const ui::Input& keys, float covered) {
  return {player_,     windows_, receipt_, player_.content(),       words_, services_.settings,
          room_.stage, frame,    keys,     ui::screen().x - covered};
}

void World::draw_behind_form(const Frame& frame) {
  // A visitor who leaves the settings open does not close the station.
  if (station_.is_open() && station_.has_news()) services_.settings_open = false;
  move(frame, {});
  wait_behind_form();
  draw_room(frame, 0);
  // No key says stop here, where one may be pressed to bind it.
  const ui::Input none;
  const Frame keyless{frame.target, none, frame.seconds, frame.elapsed_s, frame.scale};
  const Hud hud = make_hud(keyless, none, 0);
  draw_stop(hud, true);
  float top = ui::margin;
  desk_.draw_alarm(hud, top);
  receipt_.draw(frame.elapsed_s);
}

std::string World::caption() const {
  const auto& conversation = player_.own().conversation;
  const link::Visible* other = conversation ? player_.replica().find(conversation->with) : nullptr;
  const char* key = other ? "caption.talking" : "caption.world";
  const std::string scene = words_(form_.is_open() ? "caption.form" : key,
                                   {{"name", player_.called()},
                                    {"location", player_.location().name},
                                    {"other", other ? other->identity.who.name.words : ""}});
  const std::string window = open_window();
  return window.empty() ? scene : words_("caption.over", {{"window", window}, {"scene", scene}});
}

std::string World::open_window() const {
  if (avatar_.is_open()) return words_("caption.avatar");
  if (report_.is_open()) return words_("care.report");
  const content::Thing* thing =
      room_.finding ? player_.content().find_thing(room_.finding->thing) : nullptr;
  if (thing) return capitalised(thing->name);
  switch (windows_.side) {
    case Side::quests: return words_("quests.title");
    case Side::diary: return player_.content().diary.title;
    case Side::online: return words_("company.title");
    case Side::belongings: return words_("belongings.title");
    case Side::desk: return desk_.caption(words_);
    case Side::mind:
    case Side::none: break;
  }
  return {};
}

void World::take_keys(const ui::Input& keys) {
  const auto pressed = [&](Control control) {
    return is_pressed(control, keys, services_.settings.keys);
  };
  if (pressed(Control::desk) && may(player_.role(), rules::Right::watch))
    windows_.toggle(Side::desk);
  if (pressed(Control::target)) player_.select_next(keys.shift());
  if (keys.pressed(Key::Escape)) escape();
  if (std::exchange(windows_.settings_wanted, false)) services_.settings_open = true;
  if (player_.reel()) return;  // Whoever watches a recording has no part in it.

  if (pressed(Control::mind)) windows_.toggle(Side::mind);
  if (pressed(Control::quests)) windows_.toggle(Side::quests);
  if (pressed(Control::diary)) windows_.toggle(Side::diary);
  if (pressed(Control::online)) windows_.toggle(Side::online);
  if (pressed(Control::belongings)) windows_.toggle(Side::belongings);
  if (const auto who = std::exchange(windows_.to_report, std::nullopt)) report_.open(*who);
  if (std::exchange(windows_.avatar_wanted, false) || pressed(Control::avatar))
    avatar_.open(player_);
  if (pressed(Control::talk)) player_.talk();
  if (pressed(Control::menu)) {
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
    windows_.settings_wanted = std::exchange(windows_.side, Side::none) == Side::none;
  }
}

void World::take_pointer(const Hud& hud) {
  const bool on_stage = ImGui::IsMousePosValid() && !ImGui::GetIO().WantCaptureMouse;
  std::optional<Landmark> landmark;
  room_.pointed_at.reset();
  if (on_stage) {
    const ImVec2 at = ImGui::GetMousePos() * hud.frame.scale;
    const sf::Vector2f pixel(at.x, at.y);
    const auto figure = room_.pointed_at = room_.stage.pick(pixel);
    if (!figure || rules::BeingId{*figure} == player_.body()) {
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
    walk_to(room_.stage.to_tile(pixel));
  }
}

void World::walk_to(map::Point place) {
  const map::Map& room = player_.location().map;
  place = map::nearest_standing(room, place);
  room_.stage.show(render::Ripple{place});
  player_.set_out(rules::WalkTo{place});
  room_.stride.walk_to(room, place, player_.content().tuning.body.walk_speed);
  room_.errand = player_.errand();
}

void World::move(const Frame& frame, const ui::Input& keys) {
  const map::Point wanted = direction_of(keys, services_.settings.keys);
  if (keys.stroke || wanted == map::Point{}) room_.keys_are_stale = false;
  if (std::exchange(room_.body, player_.body()) != player_.body()) {
    room_.stride = Stride(player_.actor().at);
    history_ = {};
  }
  const bool able =
      player_.mind().breakdown_left_s <= 0 && !player_.own().paused && !room_.keys_are_stale;
  const map::Point direction = able ? wanted : map::Point{};
  player_.steer(direction);
  if (!able || room_.errand != player_.errand()) room_.stride.halt();

  const link::Replica& replica = player_.replica();
  room_.tracks.follow(replica, frame.seconds);
  if (!replica.find(room_.body)) return;
  const float speed = player_.content().tuning.body.walk_speed / std::max(length(direction), 1.0f);
  room_.stride.advance(player_.location().map, direction * speed, room_.tracks.pose(room_.body),
                       frame.elapsed_s * replica.tempo.speed());
}

void World::draw_room(const Frame& frame, float covered) {
  history_.note(frame.seconds, player_.mind().mood);
  services_.orchestra.feel(feeling_of(player_.mind(), player_.content().network));
  voices_.advance(room_.stage);
  real_face_.advance(player_, services_.webcam.sighting(), frame.seconds);
  std::vector<render::Figure> figures;
  figures.reserve(player_.replica().beings.size());
  for (const auto& [id, being] : player_.replica().beings) {
    // A game master who has a puppet stands in the same place.
    if (id == player_.replica().self() && id != player_.body()) continue;
    render::Figure& figure = figures.emplace_back(figure_of(being, player_));
    const Pose pose = figure.is_self ? room_.stride.pose() : room_.tracks.pose(id);
    figure.position = pose.at;
    figure.facing = pose.heading;
    figure.walking = pose.heading != map::Point{};
    figure.is_pointed_at = figure.id == room_.pointed_at;
  }
  room_.stage.draw(frame.target, figures,
                   {room_.stride.pose().at, frame.seconds, frame.scale, covered,
                    services_.settings.reduced_motion, services_.settings.colour_blind});
}

void World::draw_panels(const Hud& hud) {
  const auto& reel = player_.reel();
  reel ? study::draw_recording_card(hud) : draw_self_frame(hud);
  windows_.menu = windows_.menu && player_.target() && !reel;
  desk_.draw_button(hud);
  const bool framed = player_.target() && !hud.is_cramped();
  const float under_target = framed ? draw_target_frame(hud) : ui::margin;
  if (windows_.menu) draw_action_menu(hud, under_target);
  if (!windows_.menu) windows_.menu_place.reset();
  if (!reel) draw_left_panels(hud);
  draw_side_window(hud);
  if (const auto place = sidebar_.draw(hud, room_.stride.pose().heading != map::Point{}))
    walk_to(*place);
  chat_.draw(hud);
  if (!reel) draw_belongings_button(hud);
  float dialogue_height = 0;
  if (const auto& conversation = player_.own().conversation) {
    dialogue_height = draw_dialogue(hud, *conversation);
  } else if (reel) {
    transport_.draw(hud, *reel);
  } else {
    draw_hotbar(hud);
    draw_window_buttons(hud);
  }
  const bool broken_down = player_.mind().breakdown_left_s > 0;
  if (broken_down) draw_break_down(hud);
  // These all stand above the hotbar, so the lesser gives way.
  const bool taken = broken_down || windows_.menu || player_.own().conversation;
  if (room_.finding && (taken || !draw_finding(hud, *room_.finding))) room_.finding.reset();
  if (taken || room_.finding) notices_.drop_room_card();
  draw_notices(hud, std::max(under_target, layout::under_self), dialogue_height);
}

void World::draw_left_panels(const Hud& hud) {
  float top = layout::under_self;
  if (!in_study_) draw_loans(hud, top);  // It would tell a participant their condition.
  invitations_.draw(hud, top);
  draw_party(hud, top);
  if (const auto emotion = draw_tracker(hud, top)) {
    // The dialogue stands where the hotbar will be needed.
    if (player_.own().conversation) player_.send(rules::Choose{0});
    form_.open(*emotion, hud.content);
  }
}

void World::draw_notices(const Hud& hud, float top, float taken) {
  desk_.draw_alarm(hud, top);
  if (player_.own().paused) draw_pause(hud, top);
  draw_tempo(hud, top);
  if (auto complaint = player_.take_complaint()) {
    notices_.complain(std::move(*complaint));
    services_.orchestra.play("refused");
  }
  notices_.draw(hud, top, taken);
}

void World::draw_side_window(const Hud& hud) {
  // One that was opened during this frame has no room until the next.
  if (hud.right != ui::screen().x - width_covered_by(windows_.side)) return;
  switch (windows_.side) {
    case Side::mind: draw_mind_window(hud, history_); break;
    case Side::quests: draw_quest_log(hud); break;
    case Side::diary: diary_.draw(hud); break;
    case Side::online: online_.draw(hud); break;
    case Side::belongings: draw_belongings(hud); break;
    case Side::desk: desk_.draw(hud); break;
    case Side::none: break;
  }
}

void World::show_new_mood() {
  const render::FigureId self = number(player_.body());
  const mind::Mood mood = player_.mind().mood;
  const sf::Color colour = room_.stage.look().mood_colour(mood.inner, mood.outer);
  room_.stage.show(render::SpellArc{self, self, colour});
  room_.stage.show(render::FloatingText{
      self, capitalised(rules::mood_name(player_.actor().mood, player_.content().words)),
      ui::to_sfml(legible(colour))});
  services_.orchestra.play("mood");
}

}  // namespace pataphysic::scenes

#include "pataphysic/scenes/world/notices.hpp"

#include <algorithm>

namespace pataphysic::scenes {
namespace {

constexpr float banner_s = 7;
constexpr float hurried_banner_s = 3.5f;  ///< While another is waiting.
constexpr float room_card_s = 6;
constexpr float toast_s = 3;
constexpr float toast_height = 216;  ///< Above the dialogue, and the news of a break-down.
constexpr float fade_s = 0.3f;
constexpr std::size_t most_banners = 8;  ///< The chat has them all.

void draw_notice(const char* id, std::string_view words, ui::Pen pen, ui::Placing placing,
                 float left_s) {
  const float opacity = std::clamp(left_s / fade_s, 0.01f, 1.0f);
  placing.size.x =
      std::min(placing.size.x, ui::width_of(words, pen.face) + 2 * placing.padding.x + 4);
  placing.layer = ui::Layer::notice;
  placing.opacity = 0.92f * opacity;
  placing.edge = ui::faded(pen.colour, 0.7f * opacity);
  const ui::Panel panel(id, placing);
  ui::paragraph(words, {ui::faded(pen.colour, opacity), pen.face});
}

/// Under the target frame. A long one is set smaller, so as to hide little of the room.
void draw_banner(const Hud& hud, std::string_view words, float top, float left_s) {
  constexpr float left = layout::side_width + 2 * ui::margin;
  const float width = std::min(640.0f, hud.right - ui::margin - left);
  const bool brief = ui::width_of(words, ui::Face::heading) < width - 32;
  draw_notice("banner", words, {ui::colour::brass, brief ? ui::Face::heading : ui::Face::bold},
              {.at = {std::max(hud.right / 2, left + width / 2), top},
               .size = {width, 0},
               .pivot = {0.5f, 0},
               .padding = {14, 9}},
              left_s);
}

void draw_room_card(const Hud& hud, float left_s) {
  const float opacity = std::clamp(left_s / fade_s, 0.01f, 1.0f);
  ui::Placing placing = hud.notice_at(layout::above_hotbar);
  placing.opacity *= opacity;
  placing.edge = ui::faded(ui::colour::brass, 0.4f * opacity);
  const ui::Panel panel("room", placing);
  const content::Location& room = hud.player.location();
  ui::centred(room.name, {ui::faded(ui::colour::brass, opacity), ui::Face::title});
  ui::centred(room.description, {ui::faded(ui::colour::paper, opacity), ui::Face::small});
}

}  // namespace

void Notices::announce(std::string words) {
  if (banners_.size() < most_banners) banners_.push_back({std::move(words)});
}

void Notices::drop_room_card() { in_room_s_ = room_card_s; }

void Notices::draw(const Hud& hud, float top) {
  if (in_room_s_ < room_card_s) draw_room_card(hud, room_card_s - in_room_s_);
  in_room_s_ += hud.frame.elapsed_s;

  if (!banners_.empty()) {
    Notice& banner = banners_.front();
    banner.shown_s += hud.frame.elapsed_s;
    const float left_s = (banners_.size() > 1 ? hurried_banner_s : banner_s) - banner.shown_s;
    draw_banner(hud, banner.words, top, left_s);
    if (left_s <= 0) banners_.pop_front();
  }

  toast_.shown_s += hud.frame.elapsed_s;
  if (toast_.words.empty() || toast_.shown_s > toast_s) return;
  draw_notice("toast", toast_.words, ui::pen::alarm, hud.notice_at(toast_height),
              toast_s - toast_.shown_s);
}

}  // namespace pataphysic::scenes

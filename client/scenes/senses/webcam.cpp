#include "pataphysic/scenes/senses/webcam.hpp"

#include <stdexcept>

#include "pataphysic/scenes/world/hud.hpp"
#include "pataphysic/sight/watch.hpp"
#include "pataphysic/text/printable.hpp"

namespace pataphysic::scenes {
namespace {

constexpr std::string_view camera_program = "pataphysic-camera";
constexpr float stuck_after_s = 10;
constexpr double nobody_after_s = 5;

}  // namespace

Webcam::Webcam(const settings::Settings& settings, const text::Words& words, Remarks& remarks)
    : settings_(settings), words_(words), remarks_(remarks) {}

Webcam::~Webcam() = default;

const std::string& Webcam::source() const {
  return given_source_.empty() ? settings_.camera_source : given_source_;
}

void Webcam::turn_on() {
  turn_off();
  const auto program = child::find_program(camera_program);
  if (!program) {
    remarks_.make(words_("camera.not_installed"));
    return;
  }
  try {
    tuning_ = sight::read_tuning();
    with_pictures_ = settings_.marker_view;
    watch_ = std::make_unique<sight::Watch>(*program, source(), with_pictures_);
  } catch (const std::runtime_error& error) {
    fail(error.what());
  }
}

void Webcam::turn_off() {
  watch_.reset();
  sighting_.reset();
  picture_ = {};
  silent_s_ = 0;
  anything_s_ = 0;
}

void Webcam::fail(const std::string& cause) {
  turn_off();
  const std::string prefix = std::string(camera_program) + ": ";
  const std::string bare = cause.substr(cause.starts_with(prefix) ? prefix.size() : 0);
  remarks_.make(words_("camera.failed", {{"cause", text::printable(bare, longest_cause)}}));
}

void Webcam::advance(float elapsed_s) {
  if (watch_ && with_pictures_ != settings_.marker_view) turn_on();
  if (!watch_) return;
  sight::Watch::News news = watch_->take();
  silent_s_ += elapsed_s;
  if (news.failure) {
    fail(*news.failure);
  } else if (news.has_ended) {
    turn_off();
    remarks_.make(words_("camera.ended"));
  } else if (news.sighting) {
    take_in(std::move(*news.sighting));
  } else if (silent_s_ > stuck_after_s) {
    sighting_.reset();
    remarks_.make_once(words_("camera.stuck"));
  }
}

void Webcam::take_in(sight::Sighting sighting) {
  silent_s_ = 0;
  if (sighting.face || sighting.marker) anything_s_ = sighting.seconds;
  if (sighting.seconds - anything_s_ > nobody_after_s) remarks_.make_once(words_("camera.nobody"));
  if (const std::string bytes = std::exchange(sighting.picture, {}); !bytes.empty()) {
    const sf::Vector2u size(sighting.width, sighting.height);
    if (picture_.getSize() != size && !picture_.create(size.x, size.y)) return;
    picture_.update(reinterpret_cast<const sf::Uint8*>(bytes.data()));
    picture_.setSmooth(true);
  }
  sighting_ = std::move(sighting);
}

float Webcam::figure_height_m() const {
  return settings_.life_size ? tuning_.marker.life_size_m : tuning_.marker.small_m;
}

const char* Webcam::state() const {
  if (!sighting_) return "camera.sees.nothing";
  if (sighting_->expression == sight::Expression::smile) return "camera.sees.smile";
  if (sighting_->expression == sight::Expression::plain) return "camera.sees.face";
  return sighting_->marker ? "camera.sees.marker" : "camera.sees.nobody";
}

void Webcam::draw_sign(bool over_chat) {
  if (!is_on()) return;
  constexpr float width = 240;
  constexpr float button_width = 72;
  const float below = over_chat ? layout::chat_height + 2 * ui::margin : 2;
  const ui::Panel panel("camera", {.at = {ui::margin, ui::screen().y - below},
                                   .size = {width, 0},
                                   .pivot = {0, 1},
                                   .layer = ui::Layer::urgent,
                                   .opacity = 1,
                                   .padding = {10, 6},
                                   .edge = ui::colour::alarm});
  ImGui::Dummy({12, 24});
  const ui::Box lamp = ui::last_box();
  ui::canvas().AddCircleFilled(lamp.middle(), 6, ui::colour::alarm);
  ui::paint(lamp.at(1, 0.5f) + ImVec2(8, 0), words_(state()), ui::pen::small, {0, 0.5f});
  ImGui::SameLine(width - button_width - 10);
  if (ui::button("off", words_("camera.turn_off"), {button_width, 24})) turn_off();
}

}  // namespace pataphysic::scenes

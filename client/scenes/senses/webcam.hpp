#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>

#include <SFML/Graphics/Texture.hpp>

#include "pataphysic/scenes/senses/remarks.hpp"
#include "pataphysic/settings/settings.hpp"
#include "pataphysic/sight/sighting.hpp"
#include "pataphysic/sight/tuning.hpp"
#include "pataphysic/text/words.hpp"

namespace pataphysic::sight {
class Watch;
}

namespace pataphysic::scenes {

/// The player's camera. That it is on is never stored, and never goes unshown. Whatever goes wrong
/// is remarked on, and leaves it off.
class Webcam {
 public:
  Webcam(const settings::Settings& settings, const text::Words& words, Remarks& remarks);
  ~Webcam();
  Webcam(const Webcam&) = delete;
  Webcam& operator=(const Webcam&) = delete;

  /// In place of the settings' own, unless it is empty.
  void use_source(std::string source) { given_source_ = std::move(source); }
  const std::string& source() const;

  void turn_on();
  void turn_off();
  bool is_on() const { return watch_ != nullptr; }

  /// Once a frame, before the scenes.
  void advance(float elapsed_s);

  /// Once a frame, after them: the sign that it is on, which also turns it off. It stands
  /// over the chat, or else in the corner.
  void draw_sign(bool over_chat);

  /// Null while it is off, starting or stuck.
  const sight::Sighting* sighting() const { return sighting_ ? &*sighting_ : nullptr; }

  /// That sighting's, for the marker view; or null.
  const sf::Texture* picture() const { return sighting_ && with_pictures_ ? &picture_ : nullptr; }

  /// Of a figure at the marker.
  float figure_height_m() const;

 private:
  void take_in(sight::Sighting sighting);
  void fail(const std::string& cause);
  const char* state() const;

  const settings::Settings& settings_;
  const text::Words& words_;
  Remarks& remarks_;
  std::string given_source_;
  sight::Tuning tuning_;
  std::unique_ptr<sight::Watch> watch_;
  bool with_pictures_ = false;
  std::optional<sight::Sighting> sighting_;
  float silent_s_ = 0;     ///< Since the last sighting.
  double anything_s_ = 0;  ///< When a face or a marker was last seen, on the camera's clock.
  sf::Texture picture_;
};

}  // namespace pataphysic::scenes

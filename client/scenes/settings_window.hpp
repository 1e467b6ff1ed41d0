#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "pataphysic/scenes/frame.hpp"
#include "pataphysic/scenes/services.hpp"

namespace pataphysic::scenes {

enum class Leaving { no, close, my_data, log_out, quit };

/// The settings, and the way out of the game. A change takes effect at once.
class SettingsWindow {
 public:
  struct Circumstances {
    bool logged_in = false;
    bool has_data = false;  ///< On this server, which a recording is not.
    bool kiosk = false;
    std::string_view trouble;  ///< Why settings are not being kept.
  };

  Leaving draw(const Frame& frame, Services& services, const Circumstances& now);

 private:
  void draw_keys(const ui::Input& input, Services& services);
  void take_key(const ui::Input& input, settings::Bindings& keys);

  std::size_t tab_ = 0;
  std::optional<settings::Control> binding_;  ///< Waits for its new key.
  bool refused_ = false;
};

}  // namespace pataphysic::scenes

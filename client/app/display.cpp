#include "display.hpp"

#ifdef PATAPHYSIC_X11
#include <stdexcept>
#include <string>

#include <X11/Xlib.h>
#endif

namespace pataphysic::app {

void require_display() {
#ifdef PATAPHYSIC_X11
  if (Display* display = XOpenDisplay(nullptr)) {
    XCloseDisplay(display);
    return;
  }
  const std::string name = XDisplayName(nullptr);
  throw std::runtime_error((name.empty() ? "there is no display: DISPLAY is not set"
                                         : "the display " + name + " cannot be opened") +
                           ". The game needs a desktop; pataphysic-bot plays without one.");
#endif
}

}  // namespace pataphysic::app

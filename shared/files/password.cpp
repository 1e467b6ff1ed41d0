#include "pataphysic/files/password.hpp"

#include <cstdlib>
#include <iostream>
#include <stdexcept>

#include <termios.h>
#include <unistd.h>

namespace pataphysic::files {

std::string ask_password() {
  if (const char* given = std::getenv("PATAPHYSIC_PASSWORD")) return given;

  termios before{};
  if (tcgetattr(STDIN_FILENO, &before) != 0) {
    throw std::runtime_error("there is no terminal to ask at: set PATAPHYSIC_PASSWORD");
  }
  termios unseen = before;
  unseen.c_lflag &= ~static_cast<tcflag_t>(ECHO);
  tcsetattr(STDIN_FILENO, TCSANOW, &unseen);
  std::cerr << "Password: " << std::flush;
  std::string typed;
  std::getline(std::cin, typed);
  tcsetattr(STDIN_FILENO, TCSANOW, &before);
  std::cerr << '\n';
  return typed;
}

}  // namespace pataphysic::files

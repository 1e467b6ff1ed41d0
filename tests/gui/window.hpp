#pragma once

#include <array>
#include <string>
#include <vector>

#include "desktop.hpp"
#include "support/server.hpp"

namespace pataphysic::gui {

/// Where things are in a window of 1280 by 720.
namespace place {
inline const sf::Vector2i new_account{1107, 143};
inline const sf::Vector2i trust_certificate{450, 488};
inline const sf::Vector2i design_one{640, 548};
inline const sf::Vector2i ready_made{950, 548};
inline const sf::Vector2i rather_not_say{673, 390};
inline const std::array<sf::Vector2i, 4> first_action{
    {{808, 61}, {966, 61}, {456, 185}, {56, 153}}};
inline const sf::Vector2i bring_it_forth{958, 648};
inline const sf::Vector2i mind_button{315, 50};
inline const sf::Vector2i desk_button{377, 70};
inline const sf::Vector2i curse_tab{740, 38};
inline const sf::Vector2i stage_tab{836, 38};
inline const sf::Vector2i accept_invitation{45, 152};
inline const sf::Vector2i diary_button{1146, 664};
inline const sf::IntRect first_party_member{56, 158, 80, 6};
inline const sf::IntRect mood_map{1108, 107, 144, 144};
}  // namespace place

/// The real game in a real window of 1280 by 720, worked with real clicks and keys. What does not
/// come about in time throws std::runtime_error.
class Window {
 public:
  /// Returns once the form for logging in can be used.
  Window(const Desktop& desktop, const std::string& server,
         const std::vector<std::string>& flags = {}, support::Environment environment = {});

  /// Runs xdotool with these words, and gives what it prints.
  std::string xdo(std::vector<std::string> words) const;

  void click(sf::Vector2i at, int button = 1) const;
  void drag(sf::Vector2i from, sf::Vector2i to) const;
  /// Keys by their X names, with spaces between.
  void press(const std::string& keys) const;
  void type(const std::string& text) const;
  /// Types, and presses Enter.
  void enter(const std::string& text) const;
  void resize(sf::Vector2i size) const;

  void log_in(const std::string& name) const;
  /// Where the name is remembered.
  void log_in_again() const { enter(support::password); }
  void make_account(const std::string& name) const;
  /// From the result of the test or the design, with the looks that chance gives.
  void enter_institute() const;

  /// Whether the title bar holds these words.
  bool says(const std::string& words) const;
  void wait_for(const std::string& words) const;

  std::string errors() const { return game_.errors(); }
  pid_t pid() const { return game_.pid(); }

  /// As a desktop does at logout. Throws unless the game ends well.
  void close();

 private:
  const Desktop& desktop_;
  support::Process game_;
  std::string id_;
};

}  // namespace pataphysic::gui

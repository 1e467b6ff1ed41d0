#include "pataphysic/settings/settings.hpp"

namespace pataphysic::settings {

void Settings::visit(const Visited& login) {
  std::erase_if(visited, [&](const Visited& old) { return old.server == login.server; });
  visited.insert(visited.begin(), login);
  if (visited.size() > most_visited) visited.pop_back();
}

}  // namespace pataphysic::settings

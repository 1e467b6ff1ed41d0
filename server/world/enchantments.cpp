#include "pataphysic/world/enchantments.hpp"

#include <algorithm>

namespace pataphysic::world {

const rules::Enchantment* find_enchantment(const Avatar& avatar, std::string_view emotion) {
  const auto& all = avatar.progress.enchantments;
  const auto found = std::ranges::find(all, emotion, &rules::Enchantment::emotion);
  return found == all.end() ? nullptr : &*found;
}

void enchant(State& state, Being& bearer, const Who& by, content::Bestowal what, float strength) {
  Avatar& avatar = *bearer.avatar();
  const std::string& emotion = state.content.network[what.emotion].id;
  if (!find_enchantment(avatar, emotion)) {
    avatar.progress.enchantments.push_back({state.new_id(), emotion, what.power});
  }
  state.mind_of(bearer).attach(
      {bearer.object, what.emotion, strength, find_enchantment(avatar, emotion)->id});
  state.keep(bearer);
  state.emit(rules::Enchanted{bearer.who, by, emotion, strength});
}

void lift(State& state, Being& bearer, std::uint64_t enchantment) {
  auto& all = bearer.avatar()->progress.enchantments;
  const auto found = std::ranges::find(all, enchantment, &rules::Enchantment::id);
  if (found == all.end()) return;
  state.mind_of(bearer).detach(enchantment);
  state.keep(bearer);
  state.emit(rules::Lifted{bearer.who, found->emotion});
  all.erase(found);
}

}  // namespace pataphysic::world

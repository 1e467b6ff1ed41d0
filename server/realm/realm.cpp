#include "pataphysic/realm/realm.hpp"

#include "pataphysic/world/zone.hpp"

namespace pataphysic::realm {

world::ZoneId Realm::place(BeingId avatar, const std::string& location) {
  return presence_[avatar] = {location, 0};
}

void Realm::log_out(BeingId avatar) { presence_.erase(avatar); }

std::optional<world::ZoneId> Realm::zone_of(BeingId avatar) const {
  const auto found = presence_.find(avatar);
  return found == presence_.end() ? std::nullopt : std::optional(found->second);
}

std::vector<BeingId> Realm::online() const {
  std::vector<BeingId> avatars;
  avatars.reserve(presence_.size());
  for (const auto& [avatar, zone] : presence_) avatars.push_back(avatar);
  return avatars;
}

world::Answer Realm::carry_out(world::Ticket ticket, const rules::RealmCommand& command) const {
  world::Answer answer{ticket};
  std::visit(
      [&](const rules::ListOnline&) {
        for (const auto& [avatar, zone] : presence_) {
          answer.findings.online.push_back({world::named(avatar), zone.location});
        }
      },
      command);
  return answer;
}

}  // namespace pataphysic::realm

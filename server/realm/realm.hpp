#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "pataphysic/rules/commands.hpp"
#include "pataphysic/world/output.hpp"

/// What spans zones. Like a zone it is pure: the host tells it what happens and does as it says.
namespace pataphysic::realm {

using rules::BeingId;

class Realm {
 public:
  /// The instance of `location` that the avatar is to enter, and where it now counts as being.
  world::ZoneId place(BeingId avatar, const std::string& location);

  void log_out(BeingId avatar);

  std::optional<world::ZoneId> zone_of(BeingId avatar) const;
  std::vector<BeingId> online() const;

  world::Answer carry_out(world::Ticket ticket, const rules::RealmCommand& command) const;

 private:
  std::map<BeingId, world::ZoneId> presence_;
};

}  // namespace pataphysic::realm

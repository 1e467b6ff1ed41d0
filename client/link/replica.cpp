#include "pataphysic/link/replica.hpp"

namespace pataphysic::link {

const Visible* Replica::find(rules::BeingId id) const {
  const auto found = beings.find(id);
  return found == beings.end() ? nullptr : &found->second;
}

void Replica::apply(const protocol::Changes& changes) {
  tick = changes.tick;
  for (const rules::BeingId id : changes.gone) beings.erase(id);
  for (const rules::Identity& identity : changes.identities) {
    beings[identity.who.id].identity = identity;
  }
  for (const rules::Seen& seen : changes.seen) beings[seen.id].seen = seen;
}

}  // namespace pataphysic::link

#include "pataphysic/sandbox/seat.hpp"

#include <algorithm>

namespace pataphysic::sandbox {
namespace {

/// One that broke out of someone is weak and hunts, so it is dealt with first. But not if it shares
/// the emotion of a greater one, which would only breed another.
std::optional<std::size_t> pick_foe(const world::Scene& scene) {
  std::optional<std::size_t> greater;
  std::optional<std::size_t> single;
  for (std::size_t i = scene.seen.size(); i-- > 0;) {
    if (scene.seen[i].kind != rules::Kind::manifestation || scene.seen[i].blessing) continue;
    const bool broke_out =
        scene.seen[i].author == BeingId::none && scene.identities[i].staged.empty();
    (broke_out ? single : greater) = i;
  }
  if (!single || !greater) return single ? single : greater;
  return scene.seen[*single].face == scene.seen[*greater].face ? greater : single;
}

}  // namespace

void take_turn(Sandbox& sandbox, BeingId avatar, const Parts& parts, bool by_emotion) {
  const world::Zone& zone = sandbox.zone_of(avatar);
  std::optional<rules::Own> own = zone.own(avatar);
  if (!own) return;
  const world::Scene scene = zone.scene();
  const std::optional<std::size_t> foe = pick_foe(scene);

  tactics::Situation situation{.role = parts.at(avatar), .by_emotion = by_emotion};
  own->watched.push_back(own->mind.pools);
  for (std::size_t i = 0; i < scene.seen.size(); ++i) {
    const rules::Seen& seen = scene.seen[i];
    const auto pools = std::ranges::find(own->watched, seen.id, &rules::Pools::of);
    if (pools == own->watched.end()) continue;
    if (i == foe) {
      situation.foe = {seen, *pools, tactics::phase_of(scene.identities[i], sandbox.content())};
    } else if (seen.kind != rules::Kind::manifestation) {
      const auto part = parts.find(seen.id);
      situation.friends.push_back({seen, *pools, part == parts.end() ? nullptr : part->second});
    }
  }
  if (foe && !situation.foe) {
    sandbox.post(avatar, rules::Select{{scene.seen[*foe].id}});
    return;
  }
  situation.self = std::move(own->mind);
  if (const auto deed = tactics::decide(situation, sandbox.content())) {
    std::visit([&](const auto& held) { sandbox.post(avatar, held); }, *deed);
  }
}

}  // namespace pataphysic::sandbox

#include "pataphysic/scenes/senses/real_face.hpp"

#include <algorithm>

namespace pataphysic::scenes {
namespace {

constexpr double between_reports_s = 0.5;

rules::RealFace real_face_in(const sight::Sighting* sighting) {
  switch (sighting ? sighting->expression : sight::Expression::unseen) {
    case sight::Expression::smile: return rules::RealFace::smile;
    case sight::Expression::plain: return rules::RealFace::plain;
    case sight::Expression::unseen: break;
  }
  return rules::RealFace::unseen;
}

bool heeds_smiles(const content::Inhabitant& inhabitant, const content::Joining& joining) {
  return std::ranges::any_of(inhabitant.dialogue, [&](const content::DialogueNode& node) {
    return std::ranges::any_of(
        node.choices, [&](const content::Choice& choice) { return wants_smile(choice, joining); });
  });
}

}  // namespace

bool wants_smile(const content::Choice& choice, const content::Joining& joining) {
  return std::ranges::find_first_of(choice.when.your_face, joining.smile) !=
         choice.when.your_face.end();
}

void RealFaceReport::advance(Player& player, const sight::Sighting* sighting, double seconds) {
  const std::optional<rules::Conversation>& conversation = player.own().conversation;
  const rules::RealFace face = real_face_in(sighting);
  if (!conversation || conversation->face == face || seconds < next_s_ || player.reel()) return;
  const content::Inhabitant* inhabitant =
      player.content().inhabitants.find(conversation->inhabitant);
  if (!inhabitant || !heeds_smiles(*inhabitant, player.content().joining)) return;
  next_s_ = seconds + between_reports_s;
  // If it is refused it is sent again, which is nothing to trouble the player with.
  player.send(rules::ShowFace{face}, [](const protocol::Reply& /*reply*/) {});
}

}  // namespace pataphysic::scenes

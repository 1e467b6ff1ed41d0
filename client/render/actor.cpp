#include "pataphysic/render/actor.hpp"

namespace pataphysic::render {
namespace {

/// The strength from which an emotion shows on a face.
constexpr float visible_emotion = 4;

bool is_calm(const Figure& figure) {
  return figure.kind != FigureKind::manifestation &&
         (figure.emotion.empty() || figure.emotion_strength < visible_emotion);
}

}  // namespace

Kit::Kit(const Atlas& atlas)
    : glow(atlas.glow()),
      disc(atlas.part("disc")),
      ring(atlas.part("ring")),
      target(atlas.part("target")),
      marker(atlas.part("marker")),
      tail(atlas.part("tail")),
      spark(atlas.part("spark")),
      heart(atlas.part("heart")),
      barb(atlas.part("barb")),
      head(atlas.part("head")),
      head_side(atlas.part("head.side")),
      mask(atlas.part("mask")),
      leg(atlas.part("leg")),
      leg_side(atlas.part("leg.side")),
      arm(atlas.part("arm")),
      hand(atlas.part("hand")),
      blink(atlas.part("face.blink")),
      broken(atlas.part("face.broken")),
      aura(atlas.part("aura")),
      gleam(atlas.part("aura.gleam")),
      spike(atlas.part("aura.spike")),
      ray(atlas.part("aura.ray")),
      drip(atlas.part("aura.drip")),
      halo(atlas.part("aura.ring")) {}

Costume dress(const Figure& figure, const Look& look, const Atlas& atlas) {
  const Appearance appearance = look.appearance(figure);
  const EmotionLook& emotion = look.emotion(figure.emotion);
  const std::string hair = "hair." + appearance.hair;
  const std::string clothes = "clothes." + appearance.clothes;
  const std::string creature = "creature." + appearance.creature;
  Costume costume{.appearance = appearance,
                  .creature = {atlas.part(creature), atlas.part(creature + ".head"),
                               atlas.part(creature + ".leg"), atlas.part(creature + ".trim")},
                  .hair = atlas.part(hair),
                  .hair_side = atlas.part(hair + ".side"),
                  .hair_back = atlas.part(hair + ".back"),
                  .hair_behind = atlas.part(hair + ".behind"),
                  .clothes = atlas.part(clothes),
                  .clothes_back = atlas.part(clothes + ".back"),
                  .trim = atlas.part(clothes + ".trim"),
                  .face = atlas.part(is_calm(figure) ? "face.calm" : "face." + emotion.face),
                  .shroud = atlas.part("shroud." + emotion.shroud),
                  .calm = is_calm(figure)};
  for (const std::string& name : appearance.extras) {
    const std::string extra = "extra." + name;
    costume.extras.push_back(
        {atlas.part(extra), atlas.part(extra + ".hair"), atlas.part(extra + ".hat")});
  }
  return costume;
}

bool dressed_alike(const Figure& a, const Figure& b) {
  return a.seed == b.seed && a.attire == b.attire && a.look == b.look && a.emotion == b.emotion &&
         is_calm(a) == is_calm(b);
}

sf::Color allegiance(const Figure& figure, const Palette& palette) {
  if (figure.kind == FigureKind::manifestation)
    return figure.blessing ? palette.blessing : palette.curse;
  if (figure.is_self) return palette.self;
  if (figure.in_party) return palette.party;
  return figure.kind == FigureKind::npc ? palette.npc : palette.avatar;
}

}  // namespace pataphysic::render

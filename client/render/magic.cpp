#include "pataphysic/render/magic.hpp"

namespace pataphysic::render {
namespace {

/// All in seconds.
constexpr float flight = 0.45f;
constexpr float lifetime = 1.8f;

/// A point on a lob from one place to another, or on a loop if they are the same.
Vector along_arc(Vector from, Vector to, float share) {
  if (from == to) return from + around(share * turn * 2, 32, 12) + Vector(0, 30 - 70 * share);
  const float height = 24 + 0.2f * std::hypot(to.x - from.x, to.y - from.y);
  return from + (to - from) * share - Vector(0, height * 4 * share * (1 - share));
}

/// Fast at first, then slowing: 0 to 1.
float flung(float share) { return 1 - (1 - share) * (1 - share) * (1 - share); }

/// Draws one effect at one age.
struct Conjurer {
  const Easel& easel;
  Cast& cast;
  float age;

  Actor* find(FigureId id) const {
    const auto found = cast.find(id);
    return found == cast.end() ? nullptr : &found->second;
  }

  void glow(Vector at, float radius, sf::Color colour, float strength) const {
    easel.batch.add(easel.kit.glow, Joint{at}.scaled(radius), light(colour, strength));
  }

  /// Sparks thrown out from a point, as `share` goes from 0 to 1.
  void shower(Vector at, float share, float reach, unsigned count, sf::Color colour) const {
    if (share <= 0 || share >= 1) return;
    glow(at, reach * (0.6f + share), colour, 0.8f * (1 - share) * (1 - share));
    for (unsigned i = 0; i < count; ++i) {
      const float far = reach * (0.4f + 0.6f * scatter(i, 1)) * flung(share);
      const Joint spark{at + around(turn * scatter(i, 0), far, far)};
      easel.batch.add(easel.kit.spark, spark.scaled((0.6f + 0.7f * scatter(i, 2)) * (1 - share)),
                      paint(paler(colour, 0.55f)));
    }
  }

  /// A ring that spreads over the floor.
  void spread(Vector at, float share, float radius, sf::Color colour) const {
    const Joint ring = Joint{at}.scaled(1, 0.45f).scaled(radius / 47 * flung(share));
    easel.batch.add(easel.kit.ring, ring, light(colour, 1 - share));
  }

  /// Plays both figures' parts in an act. Says whether both are there.
  bool act(Actor* from, Actor* to, bool hurts) const {
    if (from == nullptr || to == nullptr) return false;
    if (age == 0) from->bearing.gesture = 1;
    if (hurts && from != to && age >= flight)
      to->bearing.flinch = std::max(to->bearing.flinch, ramp(age, flight + 0.35f, flight));
    return true;
  }

  void operator()(const SpellArc& arc) const {
    Actor* from = find(arc.from);
    Actor* to = find(arc.to);
    if (!act(from, to, to != nullptr && to->is_apparition())) return;
    constexpr unsigned beads = 72;
    for (unsigned i = 0; i <= beads; ++i) {
      const float share = static_cast<float>(i) / beads;
      const float since = age - share * flight;
      const float heat = ramp(since, 0.6f, 0);
      if (since < 0 || heat == 0) continue;
      const Vector at = along_arc(from->chest(), to->chest(), share);
      if (i % 2 == 0) glow(at, 8 + 12 * heat * heat, arc.colour, 0.3f * heat);
      glow(at, 2.5f + 4 * heat * heat, paler(arc.colour, 0.6f), heat);
      if (i % 4 != 0) continue;
      const Vector fallen =
          around(turn * scatter(i, 0), 40, 40) * since + Vector(0, 50 * since * since);
      easel.batch.add(easel.kit.spark, Joint{at + fallen}.scaled(0.6f * heat),
                      paint(paler(arc.colour, 0.6f)));
    }
    shower(to->chest(), ramp(age, flight, flight + 0.7f), 58, 14, arc.colour);
  }

  void operator()(const Flourish& flourish) const {
    Actor* from = find(flourish.from);
    Actor* to = find(flourish.to);
    if (!act(from, to, !flourish.kindly)) return;
    for (unsigned i = 0; i < 4; ++i) {
      const float own = age - 0.09f * static_cast<float>(i);
      const float share = ramp(own, 0, flight);
      const float after = ramp(own, flight, flight + (flourish.kindly ? 0.9f : 0.25f));
      const Vector goal = to->chest() + around(static_cast<float>(i) * 1.9f, 22, 12);
      const Vector at = along_arc(from->chest(), goal, share);
      const Vector way = along_arc(from->chest(), goal, share + 0.01f) - at;
      const Joint joint = flourish.kindly ? Joint{at + Vector(5 * std::sin(after * 8), -44 * after)}
                                          : Joint{at}.turned(std::atan2(way.y, way.x));
      easel.batch.add(flourish.kindly ? easel.kit.heart : easel.kit.barb,
                      joint.scaled(ramp(own, 0, 0.15f)),
                      paint(faded(flourish.colour, 1 - after * after)));
    }
    spread(to->feet(), ramp(age, flight, flight + 0.7f), 52, flourish.colour);
  }

  void operator()(const Burst& burst) const {
    const Actor* actor = find(burst.at);
    if (actor == nullptr) return;
    const float share = age / lifetime;
    const float undone = ramp(age, 0, 0.7f);
    const Joint rising = Joint{actor->feet()}.moved(0, -30 * undone).scaled(1 + 0.5f * undone);
    easel.batch.add(actor->costume.shroud, rising, light(paler(burst.colour, 0.6f), 1 - undone));
    for (unsigned i = 0; i < 12; ++i) {
      const Joint beam = Joint{actor->chest()}.turned(turn * scatter(i, 5) + share * 0.4f);
      easel.batch.add(easel.kit.glow, beam.scaled(7, (120 + 110 * scatter(i, 6)) * flung(share)),
                      light(paler(burst.colour, 0.5f), 0.5f * ramp(share, 0.7f, 0)));
    }
    spread(actor->feet(), share, 220, burst.colour);
    spread(actor->feet(), ramp(share, 0.12f, 1), 150, sf::Color::White);
    shower(actor->chest(), share, 190, 60, burst.colour);
  }

  void operator()(const Ripple& ripple) const {
    spread(in_units(ripple.at), ramp(age, 0, 0.6f), 24, easel.look.palette.paper);
  }
};

}  // namespace

void Magic::draw(const Easel& easel, Cast& cast) {
  std::erase_if(playing_, [&](const Playing& one) { return easel.seconds - one.start > lifetime; });
  for (const auto& [spell, start] : playing_)
    std::visit(Conjurer{easel, cast, static_cast<float>(easel.seconds - start)}, spell);
}

}  // namespace pataphysic::render

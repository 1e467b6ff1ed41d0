#include "pataphysic/render/stage.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <stdexcept>
#include <type_traits>
#include <utility>
#include <vector>

#include "pataphysic/render/acting.hpp"
#include "pataphysic/render/backdrop.hpp"
#include "pataphysic/render/captions.hpp"
#include "pataphysic/render/cutouts.hpp"
#include "pataphysic/render/magic.hpp"
#include "pataphysic/render/pen.hpp"
#include "pataphysic/render/portraits.hpp"

namespace pataphysic::render {
namespace {

/// How long a figure that has gone is remembered, for the effects that still concern it.
constexpr double memory_seconds = 2;
/// Effects wait for the next frame. If none comes, those past this many are left out.
constexpr std::size_t most_waiting = 512;
/// So many in view that their moods shed no light, and bystanders become cutouts.
constexpr float crowd = 50;
const sf::Color ghostly{170, 210, 255, 105};
constexpr float crown_height = 84;  ///< In units: a person, with hair but no hat.
constexpr float at_once = 1e3f;     ///< Seconds enough for anything to have eased.

struct Plans {
  map::Room room;
  Look look;
};

Plans read_plans(std::string_view map_path, const map::Reader& read) {
  std::vector<map::Fault> faults;
  std::optional<map::Room> room = map::parse_room(map_path, read, faults);
  std::optional<Look> look = parse_look(read, faults);
  if (!room || !look) throw std::runtime_error(map::describe(faults));
  return {std::move(*room), std::move(*look)};
}

/// The pixels that a figure takes up, with `margin` units all round.
sf::FloatRect outline_of(const Actor& actor, const Camera& camera, float margin) {
  const Vector reach = Vector(actor.half_width() + margin, actor.height() + margin);
  const Vector size(2 * reach.x, reach.y + margin + 8);
  return {camera.to_pixel(actor.figure.position) - reach * camera.unit_pixels(),
          size * camera.unit_pixels()};
}

}  // namespace

struct Stage::State {
  State(Plans plans, const map::Reader& read, const sf::Font& regular, const sf::Font& bold)
      : look(std::move(plans.look)),
        atlas(plans.room.scenery, look.parts, read),
        kit(atlas),
        backdrop(plans.room, atlas),
        camera(
            {static_cast<float>(plans.room.map.width), static_cast<float>(plans.room.map.height)}),
        captions(regular, bold),
        acting(*look.faces),
        portraits(atlas, kit, look, acting) {}

  /// Brings the cast up to date, and finds who is within the window.
  void assemble(std::span<const Figure> figures, Vector window, float elapsed) {
    in_view.clear();
    std::erase_if(cast,
                  [&](const auto& one) { return *now - one.second.last_seen > memory_seconds; });
    for (const Figure& figure : figures) {
      const auto [entry, fresh] = cast.try_emplace(figure.id);
      Actor& actor = entry->second;
      if (fresh) {
        actor.bearing = bearing_of(figure);
        actor.entered = opening ? *now - memory_seconds : *now;
      }
      if (fresh || !dressed_alike(actor.figure, figure)) actor.costume = dress(figure, look, atlas);
      actor.figure = figure;
      actor.last_seen = *now;
      advance(actor.bearing, figure, elapsed);
      if (outline_of(actor, camera, 60).intersects({{0, 0}, window})) in_view.push_back(&actor);
    }
    std::ranges::sort(in_view, {}, [](const Actor* actor) {
      return std::pair(actor->figure.position.y, actor->figure.id);
    });
  }

  void use_palette(bool colour_blind) {
    const MoodColours& wanted = colour_blind ? look.colour_blind_moods : look.usual_moods;
    if (std::exchange(look.moods, wanted) == wanted) return;
    portraits.forget();
    cutouts.forget();
  }

  void start_effects() {
    const auto start = [&]<typename Kind>(const Kind& effect) {
      if constexpr (std::is_constructible_v<Magic::Spell, Kind>) {
        magic.show(effect, *now);
      } else {
        captions.show(effect, *now);
      }
      if constexpr (std::is_same_v<Kind, Speech>) acting.hear(effect);
    };
    for (const Effect& effect : std::exchange(waiting, {})) std::visit(start, effect);
  }

  /// Only those who are drawn in full have faces that move.
  void move_faces() {
    for (const Actor* actor : in_view) {
      if (!cutouts.has(*actor))
        acting.act(cast.at(actor->figure.id), cast, in_view, camera.unit_pixels() < fine_from);
    }
  }

  bool is_crowded() const { return static_cast<float>(in_view.size()) >= crowd; }

  /// The player or their target in a crowd, or the player behind a manifestation. They are drawn
  /// last.
  bool would_be_lost(const Actor& actor) const {
    if (!actor.figure.is_self) return actor.figure.is_target && is_crowded();
    return is_crowded() || std::ranges::any_of(in_view, [&](const Actor* other) {
             return other->is_apparition() &&
                    outline_of(*other, camera, 0)
                        .contains(camera.to_pixel(actor.figure.position - map::Point{0, 0.5f}));
           });
  }

  sf::Color light_on(const Actor& actor) const {
    const float presence = ramp(static_cast<float>(*now - actor.entered), 0, 0.4f);
    if (actor.figure.unseen) return faded(ghostly, presence);
    return faded(paler(backdrop.lamplight(actor.figure.position), 0.45f), presence);
  }

  /// Draws what the batch holds if it is of another texture than the one to be used next.
  void use(sf::RenderTarget& target, const sf::Texture* texture) {
    const sf::Texture* before = std::exchange(in_use, texture);
    if (!before || before == texture) return;
    const float zoom = camera.unit_pixels();
    batch.flush(target, *before, sf::Transform().translate(camera.to_pixel({})).scale(zoom, zoom));
  }

  /// Legs hide next to nothing, so a cutout's are drawn here, with no change of texture. It has no
  /// shadow.
  void draw_floor(const Easel& easel) const {
    for (const Actor* actor : in_view) {
      if (!cutouts.has(*actor)) draw_footing(easel, *actor);
    }
    for (const Actor* actor : in_view) {
      if (cutouts.has(*actor)) draw_legs(easel, *actor, {actor->feet()}, light_on(*actor));
    }
  }

  /// Figures among furniture, farthest first.
  void draw_standing(sf::RenderTarget& target, const Easel& easel, map::Point focus) {
    const std::span<const map::Piece> uprights = backdrop.uprights();
    auto next = uprights.begin();
    const auto furnish = [&](float up_to) {
      for (; next != uprights.end() && next->foot.y <= up_to; ++next) {
        use(target, &atlas.texture());
        backdrop.draw_upright(easel, *next, focus);
      }
    };
    std::vector<const Actor*> foremost;
    for (const Actor* actor : in_view) {
      furnish(actor->figure.position.y);
      if (would_be_lost(*actor)) {
        foremost.push_back(actor);
      } else if (cutouts.has(*actor)) {
        use(target, &cutouts.texture());
        cutouts.stamp(easel, *actor, light_on(*actor));
      } else {
        use(target, &atlas.texture());
        draw_figure(easel, *actor, {actor->feet()}, light_on(*actor));
      }
    }
    furnish(std::numeric_limits<float>::max());
    use(target, &atlas.texture());
    for (const Actor* actor : foremost)
      draw_figure(easel, *actor, {actor->feet()}, light_on(*actor));
  }

  void draw_markers(const Easel& easel) const {
    for (const Actor* actor : in_view) {
      if (!actor->figure.has_something_to_say || captions.is_speaking(actor->figure.id)) continue;
      const Joint tip =
          Joint{actor->feet()}.moved(0, 2.5f * wave(easel.seconds, 0.8f) - actor->height() - 4);
      easel.batch.add(kit.glow, tip.moved(0, -15).scaled(28), light(look.palette.npc, 0.4f));
      easel.batch.add(kit.marker, tip, paint(look.palette.npc));
    }
  }

  Look look;
  Atlas atlas;
  Kit kit;
  Backdrop backdrop;
  Camera camera;
  Captions captions;
  Acting acting;
  Portraits portraits;
  Cutouts cutouts;
  Magic magic;
  Batch batch;
  const sf::Texture* in_use = nullptr;
  Cast cast;
  std::vector<const Actor*> in_view;  ///< Farthest first.
  std::vector<Effect> waiting;
  std::optional<double> now;
  bool still = false;
  bool opening = true;  ///< In the first frame, when nobody needs to fade in.
};

Stage::Stage(std::string_view map_path, const map::Reader& read, const sf::Font& regular,
             const sf::Font& bold)
    : state_(std::make_unique<State>(read_plans(map_path, read), read, regular, bold)) {}
Stage::Stage(Stage&&) noexcept = default;
Stage& Stage::operator=(Stage&&) noexcept = default;
Stage::~Stage() = default;

const Look& Stage::look() const { return state_->look; }

void Stage::draw(sf::RenderTarget& target, std::span<const Figure> figures, const Shot& shot) {
  State& state = *state_;
  const auto elapsed =
      static_cast<float>(std::max(0.0, shot.seconds - state.now.value_or(shot.seconds)));
  state.opening = !state.now;
  state.now = shot.seconds;
  state.still = shot.still;
  const Vector window(target.getSize());
  state.use_palette(shot.colour_blind);
  state.camera.follow(shot.focus, window, shot.covered, shot.still ? at_once : elapsed);
  state.assemble(figures, window, elapsed);
  state.acting.begin(shot.seconds, shot.still);
  state.start_effects();
  state.portraits.age();

  const float glow = ramp(static_cast<float>(state.in_view.size()), crowd, crowd / 2);
  const Easel easel{state.batch, state.kit, state.look, shot.seconds, glow};
  const Easel idle{state.batch,
                   state.kit,
                   state.look,
                   shot.still ? 0 : shot.seconds,
                   glow,
                   shot.still,
                   state.camera.unit_pixels()};
  state.cutouts.prepare(
      std::span(state.in_view).first(state.is_crowded() ? state.in_view.size() : 0), idle,
      state.atlas, state.camera.unit_pixels());
  state.move_faces();

  target.setView(sf::View(sf::FloatRect({0, 0}, window)));
  state.backdrop.draw_ground(target, state.camera);
  state.use(target, &state.atlas.texture());
  state.draw_floor(idle);
  state.draw_standing(target, idle, shot.focus);
  if (!shot.still) state.backdrop.draw_air(idle);
  state.draw_markers(idle);
  state.magic.draw(easel, state.cast);
  state.use(target, nullptr);

  state.captions.frame(state.camera, shot.ui_scale, window.x * (1 - shot.covered));
  state.captions.draw(target, easel, state.atlas, state.in_view);
}

void Stage::show(Effect effect) {
  if (state_->waiting.size() < most_waiting) state_->waiting.push_back(std::move(effect));
}

void Stage::hush(FigureId figure) {
  state_->captions.hush(figure);
  state_->acting.hush(figure);
  std::erase_if(state_->waiting, [&](const Effect& effect) {
    const auto* speech = std::get_if<Speech>(&effect);
    return speech && speech->speaker == figure;
  });
}

void Stage::voice(FigureId figure, float mouth) { state_->acting.voice(figure, mouth); }

void Stage::superimpose(sf::RenderTarget& target, const Figure& figure, const Stand& stand) {
  State& state = *state_;
  const Vector down = (stand.feet - stand.crown) / crown_height;
  const float length = std::hypot(down.x, down.y);
  const float unit_pixels = stand.square_on / crown_height;
  if (!(length > 0)) return;
  const Joint feet{stand.feet, Vector(down.y, -down.x) * (unit_pixels / length), down};

  const Bearing bearing = bearing_of(figure);
  const Actor actor{.figure = figure,
                    .costume = dress(figure, state.look, state.atlas),
                    .bearing = {.inner = bearing.inner, .outer = bearing.outer},
                    .features = state.acting.apart(figure, {0, -stand.looks_up})};
  const Easel easel{state.batch, state.kit,   state.look, state.still ? 0 : state.now.value_or(0),
                    1,           state.still, unit_pixels};
  draw_figure(easel, actor, feet, sf::Color::White);
  state.batch.flush(target, state.atlas.texture());
}

map::Point Stage::to_tile(sf::Vector2f pixel) const { return state_->camera.to_tile(pixel); }

sf::Vector2f Stage::to_pixel(map::Point tile) const { return state_->camera.to_pixel(tile); }

std::optional<FigureId> Stage::pick(sf::Vector2f pixel) const {
  std::optional<FigureId> picked;
  for (const Actor* actor : state_->in_view) {
    if (outline_of(*actor, state_->camera, 0).contains(pixel) && !(picked && actor->figure.is_self))
      picked = actor->figure.id;
  }
  return picked;
}

const sf::Texture& Stage::portrait(const Figure& figure, unsigned side) {
  return state_->portraits.of(figure, side, Framing::bust);
}

const sf::Texture& Stage::mannequin(const Figure& figure, unsigned side) {
  return state_->portraits.of(figure, side, Framing::whole);
}

const sf::Texture& Stage::face(const Figure& figure, unsigned side) {
  return state_->portraits.of(figure, side, Framing::face);
}

}  // namespace pataphysic::render

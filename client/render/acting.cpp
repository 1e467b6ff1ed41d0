#include "pataphysic/render/acting.hpp"

#include <algorithm>
#include <cmath>

#include "pataphysic/render/wrap.hpp"

namespace pataphysic::render {
namespace {

constexpr float visible_change = 0.08f;  ///< Of an intensity, or of a place in the space.
constexpr float in_full = 100;

/// The way to look from one place to another. What is nearer the camera is straight ahead, and
/// what is beyond is a little up.
face::Direction direction_of(map::Point way) {
  const float length = std::hypot(way.x, way.y);
  if (length == 0) return {};
  return {way.x / length, 0.4f * std::min(0.f, way.y / length)};
}

/// The most interesting of the others.
face::Sight sight_of(const Actor& actor, std::span<const Actor* const> in_view,
                     const face::Attention& attention) {
  map::Point best;
  float most = 0;
  for (const Actor* other : in_view) {
    const map::Point way = other->figure.position - actor.figure.position;
    const float squared = way.x * way.x + way.y * way.y;
    if (other == &actor || other->figure.unseen || squared > attention.sight * attention.sight)
      continue;
    float interest = other->figure.walking ? attention.walker : attention.person;
    if (other->is_apparition()) interest = attention.manifestation;
    interest *= 1 - std::sqrt(squared) / attention.sight;
    if (interest <= most) continue;
    most = interest;
    best = way;
  }
  return {direction_of(best), most};
}

}  // namespace

characters::Expression expression_of(const Figure& figure, const face::Rig& rig) {
  if (figure.expression) return *figure.expression;
  if (figure.kind == FigureKind::manifestation)
    return face::expression_of(rig, figure.emotion, in_full);
  if (figure.broken_down) return face::expression_of(rig, rig.broken_down, in_full);
  return face::expression_of(rig, figure.emotion, figure.emotion_strength);
}

bool feel_alike(const Figure& a, const Figure& b, const face::Rig& rig) {
  if (a.expression == b.expression && a.emotion_strength == b.emotion_strength &&
      a.broken_down == b.broken_down && a.emotion == b.emotion)
    return true;
  const characters::Expression one = expression_of(a, rig);
  const characters::Expression other = expression_of(b, rig);
  return one.emotion == other.emotion && length(one.pad - other.pad) < visible_change &&
         std::abs(one.intensity - other.intensity) < visible_change;
}

void Acting::begin(double now, bool still) {
  for (Faces* faces : {&on_stage_, &close_, &apart_})
    std::erase_if(*faces, [&](const auto& entry) { return entry.second.at != now_; });
  std::erase_if(speeches_, [&](const auto& entry) { return entry.second.end < now; });
  now_ = now;
  still_ = still;
}

void Acting::hear(const Speech& speech) {
  const float seconds = rig_.speaking.s_per_letter * static_cast<float>(decode(speech.text).size());
  speeches_[speech.speaker] = {now_, now_ + std::min(seconds, rig_.speaking.longest_s)};
}

void Acting::act(Actor& actor, const Cast& cast, std::span<const Actor* const> in_view,
                 bool small) {
  const Figure& figure = actor.figure;
  face::Prompt prompt = prompt_for(figure);
  prompt.other = sight_of(actor, in_view, rig_.attention);
  map::Point way;
  if (const Actor* partner = figure.walking ? nullptr : partner_of(figure, cast)) {
    way = partner->figure.position - figure.position;
    prompt.partner = direction_of(way);
    prompt.hearing = speeches_.contains(partner->figure.id);
  }
  actor.head = head_facing(actor.bearing.facing, way);
  actor.features = advanced(on_stage_, figure.id, prompt, small);
}

face::Features Acting::close_up(const Figure& figure, bool small) {
  face::Prompt prompt = prompt_for(figure);
  prompt.partner = face::Direction{};
  prompt.hearing = speeches_.contains(figure.talking_to);
  return advanced(close_, figure.id, prompt, small);
}

face::Features Acting::apart(const Figure& figure, face::Direction viewer) {
  face::Prompt prompt = prompt_for(figure);
  prompt.partner = viewer;
  return advanced(apart_, figure.id, prompt, false);
}

std::optional<float> Acting::mouth_of(FigureId id) const {
  if (id != 0 && id == voiced_.id) return voiced_.mouth;
  const auto speech = speeches_.find(id);
  if (speech == speeches_.end()) return std::nullopt;
  return babble(rig_.speaking, id, now_ - speech->second.start);
}

face::Prompt Acting::prompt_for(const Figure& figure) const {
  const std::optional<float> mouth = mouth_of(figure.id);
  return {.expression = expression_of(figure, rig_),
          .noise = figure.noise,
          .extraversion = figure.extraversion,
          .mouth = mouth.value_or(0),
          .speaking = mouth.has_value(),
          .gestures = !figure.face_only && !figure.broken_down,
          .still = still_};
}

/// Whom it is talking to, or else the nearest who is speaking.
const Actor* Acting::partner_of(const Figure& figure, const Cast& cast) const {
  if (const auto found = cast.find(figure.talking_to);
      figure.talking_to != 0 && found != cast.end())
    return &found->second;
  const Actor* nearest = nullptr;
  float least = rig_.attention.earshot;
  for (const auto& [id, utterance] : speeches_) {
    const auto speaker = cast.find(id);
    if (id == figure.id || speaker == cast.end()) continue;
    const float away = map::distance(speaker->second.figure.position, figure.position);
    if (away > least) continue;
    least = away;
    nearest = &speaker->second;
  }
  return nearest;
}

face::Features Acting::advanced(Faces& faces, FigureId id, const face::Prompt& prompt,
                                bool small) const {
  auto found = faces.find(id);
  if (found == faces.end()) found = faces.emplace(id, Moving{{rig_, prompt, id}, now_}).first;
  Moving& moving = found->second;
  moving.face.advance(prompt, static_cast<float>(std::max(0.0, now_ - moving.at)));
  moving.at = now_;
  return moving.face.features(small);
}

}  // namespace pataphysic::render

#include "pataphysic/mind/minds.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

#include "pataphysic/mind/exact.hpp"

namespace pataphysic::mind {
namespace {

/// Nearer to its norm than this a node is at rest, well before it could turn denormal.
constexpr float at_rest = 1e-4f;

constexpr std::size_t reasons_kept = 12;

float weight(Mood mood) { return std::abs(mood.inner) + std::abs(mood.outer); }

void require_all(const Traits& traits, const Network& network) {
  const auto in_range = [](float value) { return value >= 0 && value <= trait_most; };
  if (traits.size() != network.traits.size() || !std::ranges::all_of(traits, in_range)) {
    throw std::invalid_argument("a mind needs a value from 0 to 100 for each of its " +
                                std::to_string(network.traits.size()) + " traits");
  }
}

}  // namespace

Minds::Minds(Network network, double step_s) : network_(std::move(network)), step_s_(step_s) {
  if (!(step_s > 0)) throw std::invalid_argument("a step must take some time");
  const auto add_node = [&](const Decay& decay) {
    kept_per_step_.push_back(static_cast<float>(exact::exp2(-step_s / decay.half_life_s)));
  };
  for (const EmotionNode& emotion : network_.emotions) add_node(emotion.decay);
  add_node(network_.inner);
  add_node(network_.outer);
}

MindId Minds::add(Traits traits) {
  require_all(traits, network_);
  if (free_.empty()) {
    free_.push_back(static_cast<MindId>(particulars_.size()));
    particulars_.emplace_back();
    rows_.resize(rows_.size() + kept_per_step_.size());
  }
  const MindId id = free_.back();
  free_.pop_back();
  for (const EmotionNode& emotion : network_.emotions) {
    particulars_[static_cast<std::size_t>(id)].norms.push_back(emotion.decay.norm);
  }
  (*this)[id].set_traits(std::move(traits));
  return id;
}

void Minds::remove(MindId id) {
  const auto slot = static_cast<std::size_t>(id);
  const std::size_t width = kept_per_step_.size();
  particulars_[slot] = {};
  std::ranges::fill(std::span(rows_).subspan(slot * width, width), 0.0f);
  free_.push_back(id);
}

void Minds::advance() {
  ++now_;
  const std::size_t width = kept_per_step_.size();
  const float* kept = kept_per_step_.data();
  for (float* row = rows_.data(); row != rows_.data() + rows_.size(); row += width) {
    for (std::size_t node = 0; node < width; ++node) {
      const float next = row[node] * kept[node];
      row[node] = std::abs(next) < at_rest ? 0.0f : next;
    }
  }
}

Reason Minds::present(const Dated<Reason>& reason) const {
  Reason now = reason.value;
  now.age_s = age_s(reason.step);
  const auto left = [&](float mood, const Decay& decay) {
    const auto value = static_cast<float>(mood * exact::exp2(-now.age_s / decay.half_life_s));
    return std::abs(value) < at_rest ? 0.0f : value;
  };
  now.mood = {left(now.mood.inner, network_.inner), left(now.mood.outer, network_.outer)};
  return now;
}

std::span<const float> ConstMind::row() const {
  const std::size_t width = minds_->kept_per_step_.size();
  return {minds_->rows_.data() + slot_ * width, width};
}

float ConstMind::emotion(Emotion emotion) const {
  const float value = particulars().norms[index(emotion)] + row()[index(emotion)];
  return std::clamp(value, 0.0f, emotion_most);
}

Mood ConstMind::mood() const {
  const auto moods = row().last<2>();
  return {std::clamp(network().inner.norm + moods[0], -mood_most, mood_most),
          std::clamp(network().outer.norm + moods[1], -mood_most, mood_most)};
}

std::vector<Reason> ConstMind::why() const {
  std::vector<Reason> reasons;
  for (const auto& dated : particulars().reasons) {
    const Reason reason = minds_->present(dated);
    if (weight(reason.mood) > 0) reasons.push_back(reason);
  }
  std::ranges::stable_sort(reasons, std::greater{}, [](const Reason& r) { return weight(r.mood); });
  return reasons;
}

std::span<float> Mind::own_row() {
  const std::size_t width = owner_->kept_per_step_.size();
  return {owner_->rows_.data() + slot() * width, width};
}

Change Mind::stimulate(Emotion emotion, float amount, Cause cause) {
  if (std::isnan(amount)) throw std::invalid_argument("a stimulus must be a number");
  const float before = this->emotion(emotion);
  const float scaled = amount > 0 ? amount * gain(emotion) : amount;
  const float change = std::clamp(scaled, -before, emotion_most - before);
  if (change == 0) return {emotion, 0, {}};
  set_emotion(emotion, before + change);

  const Mood was = mood();
  place_mood(mood_after(was, network()[emotion], change));
  const Mood now = mood();
  const Mood moved{now.inner - was.inner, now.outer - was.outer};
  remember(cause, emotion, moved);

  if (change > 0 && cause.source == Source::other && cause.who != Object::none) {
    attach({cause.who, emotion, change * network().sentiments.earned_share});
  }
  return {emotion, change, moved};
}

void Mind::set_mood(Mood mood, Cause cause) {
  place_mood(mood);
  own().reasons.clear();
  remember(cause, std::nullopt, this->mood());
}

void Mind::place_mood(Mood mood) {
  const auto moods = own_row().last<2>();
  moods[0] = std::clamp(mood.inner, -mood_most, mood_most) - network().inner.norm;
  moods[1] = std::clamp(mood.outer, -mood_most, mood_most) - network().outer.norm;
}

void Mind::set_emotion(Emotion emotion, float value) {
  own_row()[index(emotion)] = std::clamp(value, 0.0f, emotion_most) - own().norms[index(emotion)];
}

void Mind::set_norm(Emotion emotion, float norm) {
  const float value = this->emotion(emotion);
  own().norms[index(emotion)] = std::clamp(norm, 0.0f, emotion_most);
  set_emotion(emotion, value);
}

void Mind::set_traits(Traits traits) {
  require_all(traits, network());
  own().gains.clear();
  for (const EmotionNode& emotion : network().emotions) {
    own().gains.push_back(mind::gain(emotion, traits));
  }
  own().traits = std::move(traits);
}

// A cause that acts again adds to its own entry, or a sentiment would crowd out all else within
// seconds.
void Mind::remember(Cause cause, std::optional<Emotion> emotion, Mood moved) {
  if (weight(moved) == 0) return;
  auto& reasons = own().reasons;
  auto entry = std::ranges::find_if(reasons, [&](const auto& dated) {
    return dated.value.cause == cause && dated.value.emotion == emotion;
  });
  if (entry != reasons.end()) {
    const Mood left = owner_->present(*entry).mood;
    moved = {moved.inner + left.inner, moved.outer + left.outer};
  } else if (reasons.size() < reasons_kept) {
    entry = reasons.emplace(reasons.end());
  } else {
    const auto weight_now = [&](const auto& dated) { return weight(owner_->present(dated).mood); };
    entry = std::ranges::min_element(reasons, {}, weight_now);
  }
  *entry = {{cause, emotion, moved}, owner_->now_};
}

}  // namespace pataphysic::mind

#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "pataphysic/mind/saved.hpp"
#include "pataphysic/mind/sentiment.hpp"

namespace pataphysic::mind {

enum class MindId : std::uint32_t {};

class Mind;
class ConstMind;

/// Any number of minds on one network, which decay together.
class Minds {
 public:
  /// `step_s` is the time that one `advance` stands for.
  Minds(Network network, double step_s);

  const Network& network() const { return network_; }

  /// A mind at rest. Throws std::invalid_argument unless there is a value for each trait.
  MindId add(Traits traits);

  /// What `saved` says of nodes that the network lacks is kept, and saved again.
  MindId add(const SavedMind& saved);

  /// The id may be given out again.
  void remove(MindId id);

  Mind operator[](MindId id);
  ConstMind operator[](MindId id) const;

  /// Moves every emotion and mood one step toward its norm.
  void advance();

 private:
  friend class ConstMind;
  friend class Mind;

  /// A value with the step of its last change. Slow decays are worked out when they are asked for.
  template <class T>
  struct Dated {
    T value;
    std::int64_t step = 0;
  };

  /// What is not touched at every step.
  struct Particulars {
    Traits traits;
    std::vector<float> gains;
    std::vector<float> norms;
    std::vector<Dated<Sentiment>> sentiments;
    std::vector<Dated<Reason>> reasons;
    std::shared_ptr<const SavedMind> strays;
  };

  double age_s(std::int64_t step) const { return static_cast<double>(now_ - step) * step_s_; }
  Sentiment present(const Dated<Sentiment>& sentiment) const;
  Reason present(const Dated<Reason>& reason) const;

  Network network_;
  double step_s_;
  std::int64_t now_ = 0;

  /// A row holds each emotion, then the inner and the outer mood, as distances from their norms,
  /// so that decay is one multiplication.
  std::vector<float> rows_;
  std::vector<float> kept_per_step_;  ///< One row.
  std::vector<Particulars> particulars_;
  std::vector<MindId> free_;
};

/// A view of one mind, to be passed by value. It lasts until that mind is removed.
class ConstMind {
 public:
  ConstMind(const Minds& minds, MindId id) : minds_(&minds), slot_(static_cast<std::size_t>(id)) {}

  const Network& network() const { return minds_->network_; }
  std::span<const float> traits() const { return particulars().traits; }
  float gain(Emotion emotion) const { return particulars().gains[index(emotion)]; }
  float emotion(Emotion emotion) const;
  bool feels(Emotion emotion) const { return this->emotion(emotion) >= network().active_from; }
  Mood mood() const;
  MoodSpace mood_space() const { return network().space_of(mood()); }

  /// The strongest first.
  std::vector<Sentiment> sentiments() const;

  /// The strength of all that it holds of `emotion` toward `object`.
  double sentiment(Object object, Emotion emotion) const;

  bool has_sentiments() const { return !particulars().sentiments.empty(); }

  /// Why it is in its mood, the weightiest reason first.
  std::vector<Reason> why() const;

  SavedMind save() const;

 protected:
  std::size_t slot() const { return slot_; }

 private:
  const Minds::Particulars& particulars() const { return minds_->particulars_[slot_]; }
  std::span<const float> row() const;

  const Minds* minds_;
  std::size_t slot_;
};

class Mind : public ConstMind {
 public:
  Mind(Minds& minds, MindId id) : ConstMind(minds, id), owner_(&minds) {}

  /// Raises `emotion` by `amount` times its gain, or lowers it by a negative `amount` as it is.
  /// The moods follow by their weights, but a lowering takes neither past zero.
  Change stimulate(Emotion emotion, float amount, Cause cause = {});

  /// One second of having these in sight, and of being `self`: every sentiment stirs its emotion.
  void perceive(Object self, std::span<const Sighting> sightings);

  /// Sets the mood outright; it then decays as usual.
  void set_mood(Mood mood, Cause cause = {});

  /// Sets an emotion outright, which moves no mood.
  void set_emotion(Emotion emotion, float value);

  /// Changes what an emotion decays toward, leaving its present value.
  void set_norm(Emotion emotion, float norm);

  /// Throws std::invalid_argument unless there is a value for each trait.
  void set_traits(Traits traits);

  /// Adds a sentiment. An earned one joins its like, up to the cap on earned strength.
  void attach(Sentiment sentiment);

  /// Removes the authored sentiments that have this tag.
  void detach(std::uint64_t tag);

 private:
  Minds::Particulars& own() { return owner_->particulars_[slot()]; }
  std::span<float> own_row();
  void place_mood(Mood mood);
  void remember(Cause cause, std::optional<Emotion> emotion, Mood moved);
  void forget_weakest_sentiments();

  Minds* owner_;
};

inline Mind Minds::operator[](MindId id) { return {*this, id}; }
inline ConstMind Minds::operator[](MindId id) const { return {*this, id}; }

}  // namespace pataphysic::mind

#include <algorithm>
#include <cmath>

#include "pataphysic/mind/minds.hpp"

namespace pataphysic::mind {

SavedMind ConstMind::save() const {
  const Network& nodes = network();
  const Minds::Particulars& own = particulars();
  SavedMind saved = own.strays ? *own.strays : SavedMind{};
  for (std::size_t i = 0; i < nodes.traits.size(); ++i) {
    saved.traits.push_back({nodes.traits[i].id, own.traits[i]});
  }
  for (std::size_t i = 0; i < nodes.emotions.size(); ++i) {
    SavedEmotion emotion{nodes.emotions[i].id, row()[i]};
    if (own.norms[i] != nodes.emotions[i].decay.norm) emotion.norm = own.norms[i];
    if (emotion.from_norm != 0 || emotion.norm) saved.emotions.push_back(std::move(emotion));
  }
  saved.mood_from_norm = {row().last<2>()[0], row().last<2>()[1]};
  for (const auto& [sentiment, step] : own.sentiments) {
    saved.sentiments.push_back({sentiment.toward, nodes[sentiment.emotion].id, sentiment.strength,
                                minds_->age_s(step), sentiment.tag, sentiment.crowd_share});
  }
  for (const auto& [reason, step] : own.reasons) {
    saved.reasons.push_back({reason.cause, reason.emotion ? nodes[*reason.emotion].id : "",
                             reason.mood, minds_->age_s(step)});
  }
  return saved;
}

MindId Minds::add(const SavedMind& saved) {
  SavedMind strays;
  Traits traits = middling_traits(network_);
  for (const SavedTrait& trait : saved.traits) {
    if (const auto known = network_.find_trait(trait.id)) {
      traits[index(*known)] = trait.value;
    } else {
      strays.traits.push_back(trait);
    }
  }

  const MindId id = add(std::move(traits));
  const auto slot = static_cast<std::size_t>(id);
  Particulars& own = particulars_[slot];
  const auto row = std::span(rows_).subspan(slot * kept_per_step_.size(), kept_per_step_.size());
  const auto step_of = [&](double age) { return now_ - std::llround(age / step_s_); };

  row.last<2>()[0] = saved.mood_from_norm.inner;
  row.last<2>()[1] = saved.mood_from_norm.outer;
  for (const SavedEmotion& emotion : saved.emotions) {
    if (const auto known = network_.find_emotion(emotion.id)) {
      row[index(*known)] = emotion.from_norm;
      if (emotion.norm) own.norms[index(*known)] = *emotion.norm;
    } else {
      strays.emotions.push_back(emotion);
    }
  }
  for (const SavedSentiment& s : saved.sentiments) {
    if (const auto known = network_.find_emotion(s.emotion)) {
      own.sentiments.push_back(
          {{s.toward, *known, s.strength, s.tag, s.crowd_share}, step_of(s.age_s)});
    } else {
      strays.sentiments.push_back(s);
    }
  }
  for (const SavedReason& reason : saved.reasons) {
    own.reasons.push_back({{reason.cause, network_.find_emotion(reason.emotion), reason.mood},
                           step_of(reason.age_s)});
  }

  if (!strays.traits.empty() || !strays.emotions.empty() || !strays.sentiments.empty()) {
    own.strays = std::make_shared<SavedMind>(std::move(strays));
  }
  return id;
}

}  // namespace pataphysic::mind

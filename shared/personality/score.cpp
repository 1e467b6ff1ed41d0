#include "pataphysic/personality/score.hpp"

#include <algorithm>
#include <stdexcept>

namespace pataphysic::personality {
namespace {

int raw_score(const Inventory::Scale& scale, const Answers& answers) {
  int sum = 0;
  for (const auto& [item, reversed] : scale.keys) {
    const int answer = counted(answers.at(item));
    sum += reversed ? 6 - answer : answer;
  }
  return sum;
}

/// Calls `visit(scale, is_factor)` in the order in which results are given.
void for_each_scale(const Inventory& inventory, const auto& visit) {
  for (const auto& factor : inventory.factors)
    for (const auto& facet : factor.facets) visit(facet, false);
  for (const auto& factor : inventory.factors) visit(factor, true);
}

}  // namespace

std::string_view name_of(Level level) {
  constexpr std::array<std::string_view, 3> names{"low", "average", "high"};
  return names.at(static_cast<std::size_t>(level));
}

const Scale& Result::at(std::string_view id) const {
  const auto found = std::ranges::find(scales, id, &Scale::id);
  if (found == scales.end()) throw std::out_of_range("no score for " + std::string(id));
  return *found;
}

std::vector<std::string> scale_ids(const Inventory& inventory) {
  std::vector<std::string> ids;
  for_each_scale(inventory, [&](const Inventory::Scale& scale, bool) { ids.push_back(scale.id); });
  return ids;
}

Result score(const Inventory& inventory, const Answers& answers, Sex sex, int age) {
  if (age < min_age || age > max_age) {
    throw std::invalid_argument("an age must be from " + std::to_string(min_age) + " to " +
                                std::to_string(max_age));
  }
  if (std::ranges::max(answers) > choice_count)
    throw std::invalid_argument("an answer must be from 1 to 5, or 0 for none");

  Result result{validity(answers), {}};
  if (result.validity == Validity::too_many_missing) return result;

  const auto& bands = inventory.age_bands;
  const auto band = std::ranges::upper_bound(bands, age) - bands.begin() - 1;
  for_each_scale(inventory, [&](const Inventory::Scale& scale, bool is_factor) {
    const Norm& norm = scale.norms.at(static_cast<std::size_t>(sex)).at(band);
    const int raw = raw_score(scale, answers);
    const double t = 50 + 10 * (raw - norm.mean) / norm.sd;
    result.scales.push_back({scale.id, is_factor, raw, t, percentile_of(t), level_of(t)});
  });
  return result;
}

int percentile_of(double t) {
  if (t < 32) return 1;
  if (t > 73) return 99;
  return static_cast<int>(210.335958661391 - 16.7379362643389 * t + 0.405936512733332 * (t * t) -
                          0.00270624341822222 * (t * t * t));
}

Level level_of(double t) {
  if (t < 45) return Level::low;
  return t > 55 ? Level::high : Level::average;
}

}  // namespace pataphysic::personality

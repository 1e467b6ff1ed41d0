#pragma once

#include <functional>
#include <map>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace pataphysic::content {

/// Things with an `id`, in the order in which the data gives them.
template <class T>
class Catalogue {
 public:
  /// False if the id is taken.
  bool add(T entry) {
    if (!places_.emplace(entry.id, entries_.size()).second) return false;
    entries_.push_back(std::move(entry));
    return true;
  }

  const T* find(std::string_view id) const {
    const auto place = places_.find(id);
    return place == places_.end() ? nullptr : &entries_[place->second];
  }

  /// For an id that is known to be sound. Throws std::out_of_range otherwise.
  const T& at(std::string_view id) const {
    if (const T* entry = find(id)) return *entry;
    throw std::out_of_range("the content has no '" + std::string(id) + "'");
  }

  auto begin() const { return entries_.begin(); }
  auto end() const { return entries_.end(); }
  std::size_t size() const { return entries_.size(); }

 private:
  std::vector<T> entries_;
  std::map<std::string, std::size_t, std::less<>> places_;
};

}  // namespace pataphysic::content

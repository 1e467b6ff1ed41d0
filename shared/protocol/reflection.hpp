#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>

#include <boost/core/demangle.hpp>
#include <boost/describe/enumerators.hpp>

#include "pataphysic/rules/fields.hpp"

/// What the encoders ask about a type.
namespace pataphysic::protocol {

template <class T>
concept NamedEnum = boost::describe::has_describe_enumerators<T>::value;

/// Without its namespace: "SpellCast".
template <class T>
const std::string& type_name() {
  static const std::string name = [] {
    const std::string full = boost::core::demangle(typeid(T).name());
    return full.substr(full.rfind(':') + 1);
  }();
  return name;
}

/// "SpellCast" becomes "spell_cast".
std::string snake_case(std::string_view name);

}  // namespace pataphysic::protocol

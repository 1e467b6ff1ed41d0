#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "pataphysic/rules/basics.hpp"
#include "pataphysic/store/rows.hpp"
#include "pataphysic/text/words.hpp"

/// What makes a name and a password fit, wherever an account is made.
namespace pataphysic::host {

store::Time calendar_now();

/// For a name that is valid UTF-8.
store::Name name_keys(std::string_view name);

/// A role that this release does not know has no powers.
rules::Role role_named(const std::string& name);

/// A sentence that says what is wrong with them, if anything is.
std::optional<std::string> fault_in_credentials(std::string_view name, std::string_view password,
                                                const text::Words& words);

}  // namespace pataphysic::host

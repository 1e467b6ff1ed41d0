#include "pataphysic/host/accounts.hpp"

#include <boost/describe/enum_from_string.hpp>

#include "pataphysic/rules/validate.hpp"
#include "pataphysic/rules/wording.hpp"
#include "pataphysic/text/unicode.hpp"

namespace pataphysic::host {

store::Time calendar_now() {
  return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
}

store::Name name_keys(std::string_view name) {
  const std::string tidy = text::tidy(name);
  return {tidy, text::fold(tidy), text::skeleton(tidy)};
}

rules::Role role_named(const std::string& name) {
  rules::Role role = rules::Role::player;
  boost::describe::enum_from_string(name.c_str(), role);
  return role;
}

std::optional<std::string> fault_in_credentials(std::string_view name, std::string_view password,
                                                const text::Words& words) {
  if (const auto refusal = rules::validate_name(name, words)) return explain(*refusal, words);
  const std::size_t length = text::is_utf8(password) ? text::length(password) : 0;
  if (length >= rules::limit::password_least && length <= rules::limit::password_most) {
    return std::nullopt;
  }
  return words("login.password_length", {{"least", std::to_string(rules::limit::password_least)},
                                         {"most", std::to_string(rules::limit::password_most)}});
}

}  // namespace pataphysic::host

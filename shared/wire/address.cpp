#include "pataphysic/wire/address.hpp"

#include <algorithm>
#include <charconv>
#include <stdexcept>

namespace pataphysic::wire {
namespace {

constexpr std::size_t longest_host = 253;

[[noreturn]] void refuse(std::string_view text, const std::string& cause) {
  throw std::invalid_argument('"' + std::string(text.substr(0, longest_host)) +
                              "\" is not HOST:PORT: " + cause);
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::string read_host(std::string_view text, std::string_view written) {
  if (written.starts_with('[') && written.ends_with(']')) {
    written = written.substr(1, written.size() - 2);
  } else if (written.find_first_of(":[]") != std::string_view::npos) {
    refuse(text, "only an IPv6 address has colons, and it goes in brackets, as in [::1]:7777");
  }
  if (written.empty()) refuse(text, "the host is missing");
  if (written.size() > longest_host) refuse(text, "the host is too long");

  std::string host(written);
  std::ranges::transform(host, host.begin(), [](char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  });
  if (host.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-_:%") != std::string::npos)
    refuse(text, "a host has only ASCII letters, digits, dots and hyphens");
  return host;
}

}  // namespace

Address parse_address(std::string_view text) {
  text = trimmed(text);
  const std::size_t colon = text.rfind(':');
  if (colon == std::string_view::npos || text.ends_with(':') || text.ends_with(']'))
    refuse(text, "the port is missing");

  Address address{.host = read_host(text, text.substr(0, colon))};
  const char* last = text.data() + text.size();
  const auto [end, error] = std::from_chars(&text[colon + 1], last, address.port);
  if (error != std::errc{} || end != last) refuse(text, "the port is a number from 0 to 65535");
  return address;
}

std::string to_string(const Address& address) {
  const bool is_v6 = address.host.find(':') != std::string::npos;
  return (is_v6 ? '[' + address.host + ']' : address.host) + ':' + std::to_string(address.port);
}

}  // namespace pataphysic::wire

#include <cstdlib>
#include <exception>
#include <iostream>
#include <stdexcept>
#include <utility>

#include <CLI/CLI.hpp>

#include "display.hpp"
#include "pataphysic/files/files.hpp"
#include "pataphysic/text/unicode.hpp"
#include "window.hpp"

namespace pataphysic::app {
namespace {

std::filesystem::path from_environment(const char* name) {
  const char* value = std::getenv(name);
  return value ? value : "";
}

/// As the XDG Base Directory Specification has it.
std::filesystem::path data_home() {
  std::filesystem::path folder = from_environment("XDG_DATA_HOME");
  return folder.is_absolute() ? folder : from_environment("HOME") / ".local" / "share";
}

int run(int argc, char** argv) {
  CLI::App app("The Pataphysic Institute: a role-playing game in which personality replaces class.",
               "pataphysic");
  app.set_version_flag("--version", "pataphysic " + std::string(files::version()));

  scenes::Options options{.known_servers = data_home() / "pataphysic" / "known_servers"};
  app.add_option("--connect", options.server, "Fill in the server")->type_name("HOST:PORT");
  app.add_option("--invitation", options.invitation, "Fill in the code for a new account")
      ->type_name("CODE");
  std::string certificate;
  CLI::Option* cert = app.add_option("--cert", certificate, "Accept only this certificate");
  cert->type_name("FILE");
  std::string fingerprint;
  CLI::Option* hex =
      app.add_option("--fingerprint", fingerprint, "Accept only the certificate with this SHA-256");
  hex->type_name("HEX")->excludes(cert);
  std::pair<unsigned, unsigned> size;
  const CLI::Option* sized = app.add_option("--size", size, "Of the window, in pixels")
                                 ->type_name("WxH")
                                 ->delimiter('x')
                                 ->check(CLI::Range(360U, 8192U).description(""));
  CLI11_PARSE(app, argc, argv);

  if (*cert) options.pinned = wire::fingerprint_of_pem(text::decode_file(files::read(certificate)));
  if (*hex) options.pinned = wire::parse_fingerprint(fingerprint);
  require_display();
  play(std::move(options),
       *sized ? std::optional(sf::Vector2u(size.first, size.second)) : std::nullopt);
  return 0;
}

}  // namespace
}  // namespace pataphysic::app

int main(int argc, char** argv) {
  try {
    return pataphysic::app::run(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << "pataphysic: " << error.what() << '\n';
    return 1;
  }
}

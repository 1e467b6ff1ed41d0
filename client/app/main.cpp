#include <cstdlib>
#include <exception>
#include <iostream>
#include <stdexcept>
#include <utility>

#include <CLI/CLI.hpp>

#include "display.hpp"
#include "pataphysic/files/files.hpp"
#include "pataphysic/files/home.hpp"
#include "pataphysic/text/unicode.hpp"
#include "window.hpp"

namespace pataphysic::app {
namespace {

/// Mesa and NVIDIA's driver would each keep a cache in the home folder.
void keep_drivers_from_caching() {
  setenv("MESA_SHADER_CACHE_DISABLE", "true", 1);
  setenv("__GL_SHADER_DISK_CACHE", "0", 1);
}

int run(int argc, char** argv) {
  CLI::App app("The Pataphysic Institute: a role-playing game in which personality replaces class.",
               "pataphysic");
  app.set_version_flag("--version", "pataphysic " + std::string(files::version()));

  const std::filesystem::path data = files::data_home();
  scenes::Options options{.known_servers = data / "known_servers",
                          .fetched_data = data / "fetched"};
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
  app.add_flag("--kiosk", options.kiosk, "Store nothing on this computer");
  std::string source;
  const CLI::Option* camera =
      app.add_option("--camera", source, "Turn the camera on, or this webcam or video in its place")
          ->type_name("[PATH]")
          ->expected(0, 1);
  const CLI::Option* station =
      app.add_option("--station", options.station,
                     "Have Eva, or this inhabitant, talk to whoever the camera sees sit down")
          ->type_name("[ID]")
          ->expected(0, 1);
  CLI11_PARSE(app, argc, argv);

  if (*station) options.station = options.station.empty() ? "eva" : text::fold(options.station);
  if (*camera) options.camera = source;
  if (*cert) options.pinned = wire::fingerprint_of_pem(text::decode_file(files::read(certificate)));
  if (*hex) options.pinned = wire::parse_fingerprint(fingerprint);
  options.own_server = static_cast<bool>(*cert);
  if (options.kiosk) keep_drivers_from_caching();
  settings::File settings(
      files::config_home() / "settings.toml",
      options.kiosk ? settings::File::Access::read_only : settings::File::Access::read_write);
  if (!settings.trouble().empty()) std::cerr << "pataphysic: " << settings.trouble() << '\n';
  require_display();
  play(std::move(options), settings,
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

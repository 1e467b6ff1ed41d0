#include "pataphysic/scenes/game.hpp"

#include <stdexcept>
#include <utility>

#include "pataphysic/files/files.hpp"
#include "pataphysic/link/known_servers.hpp"
#include "pataphysic/scenes/backdrop.hpp"
#include "pataphysic/scenes/creation/creation.hpp"
#include "pataphysic/scenes/title.hpp"
#include "pataphysic/scenes/world/world.hpp"
#include "pataphysic/text/unicode.hpp"

namespace pataphysic::scenes {
namespace {

text::Words read_words() {
  const auto file = files::default_data() / "words" / "client.toml";
  text::Words words;
  words.add(text::decode_file(files::read(file)), file.string());
  return words;
}

personality::Items read_items(const std::string& language) {
  const auto folder = files::resources() / "ipip-items" / language;
  return personality::parse_items(files::read(folder / "questions.json"),
                                  files::read(folder / "choices.js"));
}

sf::Font read_font(const char* name) {
  const std::string file = (files::resources() / "fonts" / name).string();
  sf::Font font;
  if (!font.loadFromFile(file)) throw std::runtime_error(file + ": the font cannot be read");
  return font;
}

}  // namespace

class Game::State {
 public:
  explicit State(Options options)
      : options_(std::move(options)),
        title_(words_, own_content_->diary, options_.server, options_.invitation) {}

  void draw(const Frame& frame) {
    listen();
    if (creation_ && creation_->finished() && world_) creation_.reset();
    if (world_ && !creation_) {
      world_->draw(frame);
      return;
    }
    if (world_) world_->wait_behind_form();
    backdrop_.draw(frame);
    if (creation_) {
      creation_->draw(frame);
    } else if (const std::optional<Attempt> attempt = title_.draw(frame)) {
      connect(*attempt);
    }
  }

  std::string caption() const {
    std::string scene = words_("caption.title");
    if (world_) scene = world_->caption();
    if (creation_) scene = creation_->caption();
    return words_("caption.window", {{"scene", scene}});
  }

 private:
  void connect(const Attempt& attempt) {
    try {
      server_ = wire::parse_address(text::tidy(attempt.server));
      if (attempt.accepted)
        link::remember_server(options_.known_servers, server_, *attempt.accepted);
      trust_.pinned =
          options_.pinned ? options_.pinned : link::known_server(options_.known_servers, server_);
      client_.emplace(server_, trust_);
      client_->log_in(attempt.credentials);
    } catch (const std::exception& error) {
      title_.fail(error.what());
    }
  }

  void listen() {
    if (!client_) return;
    try {
      const std::vector<link::News> all = client_->poll();
      if (!client_->replica()) world_.reset();  // The avatar has retired.
      for (const link::News& news : all) {
        if (client_) std::visit([&](const auto& item) { hear(item); }, news);
      }
    } catch (const std::runtime_error& error) {
      // The certificate could not be kept, or the server's rooms cannot be drawn.
      hang_up(error.what());
    }
  }

  void hear(const link::Greeted& greeted) {
    if (!trust_.pinned) link::remember_server(options_.known_servers, server_, greeted.fingerprint);
    if (greeted.needs_invitation) title_.ask_for_invitation();
  }

  void hear(const protocol::LoginRefused& refused) { hang_up(refused.message); }

  void hear(const protocol::Welcome& welcome) {
    title_.forget_password();
    if (!welcome.has_avatar) creation_.emplace(*client_, words_, items_);
  }

  void hear(const link::EnteredZone& /*entered*/) {
    if (!client_->replica()) return;
    if (world_) {
      world_->enter_zone();
    } else {
      world_.emplace(*client_, words_, fonts_);
    }
  }

  void hear(const rules::Event& event) {
    if (world_) world_->hear(event);
  }

  void hear(const protocol::Reply& reply) {
    if (creation_) creation_->settle(reply);
    if (world_) world_->settle(reply);
  }

  void hear(const link::Ended& ended) {
    hang_up(ended.reason);
    if (!ended.wrong_certificate || options_.pinned) return;
    title_.doubt(words_("login.changed_certificate",
                        {{"fingerprint", wire::to_string(*ended.wrong_certificate)}}),
                 *ended.wrong_certificate);
  }

  void hang_up(std::string reason) {
    world_.reset();
    creation_.reset();
    client_.reset();
    title_.fail(std::move(reason));
  }

  Options options_;
  text::Words words_ = read_words();
  personality::Items items_ = read_items(words_("test.language"));
  Fonts fonts_{read_font("text.otf"), read_font("text-bold.otf")};
  /// The player's own copy, for what is shown before a server has sent its content.
  std::shared_ptr<const content::Content> own_content_ =
      content::load(files::read_data(files::default_data()));
  Backdrop backdrop_{*own_content_, fonts_};
  Title title_;

  wire::Address server_;
  link::Trust trust_;
  std::optional<link::Client> client_;
  std::optional<Creation> creation_;
  /// Begins when the avatar enters, while the player may still be reading their result.
  std::optional<World> world_;
};

Game::Game(Options options) : state_(std::make_unique<State>(std::move(options))) {}
Game::~Game() = default;

void Game::draw(const Frame& frame) { state_->draw(frame); }
std::string Game::caption() const { return state_->caption(); }

}  // namespace pataphysic::scenes

#include "pataphysic/scenes/game.hpp"

#include <stdexcept>
#include <utility>

#include <SFML/Window/Clipboard.hpp>

#include "pataphysic/files/files.hpp"
#include "pataphysic/scenes/backdrop.hpp"
#include "pataphysic/scenes/bulletin_board.hpp"
#include "pataphysic/scenes/creation/creation.hpp"
#include "pataphysic/scenes/settings_window.hpp"
#include "pataphysic/scenes/study/my_data.hpp"
#include "pataphysic/scenes/study/participation.hpp"
#include "pataphysic/scenes/title.hpp"
#include "pataphysic/scenes/world/world.hpp"
#include "pataphysic/sound/speaker.hpp"

namespace pataphysic::scenes {

class Game::State {
 public:
  State(Options options, settings::File& file)
      : options_(std::move(options)), file_(file), services_(file.kept()) {
    title_.emplace(services_, own_content_->diary, options_);
    if (!file.trouble().empty())
      title_->fail(services_.words("settings.trouble", {{"cause", file.trouble()}}));
    services_.is_heard = speaker_.is_heard();
    services_.station = options_.station;
    if (!options_.camera) return;
    services_.webcam.use_source(*options_.camera);
    services_.webcam.turn_on();
  }

  void draw(const Frame& frame) {
    services_.webcam.advance(frame.elapsed_s);
    listen(frame.seconds);
    if (participation_) follow_study(frame.seconds);
    finish_creation();
    if (my_data_ && my_data_->is_open()) {
      draw_behind_form(frame);
      my_data_->draw(frame);
    } else if (participation_ && participation_->is_leaving()) {
      draw_behind_form(frame);
      participation_->draw_leaving(frame);
    } else if (services_.settings_open) {
      draw_settings(frame);
    } else {
      draw_scene(frame);
    }

    bulletins_.draw((my_data_ ? line_.client().content() : own_content_)->words, frame.seconds);
    services_.remarks.draw(frame.elapsed_s);
    const bool shows_world =
        world_ && !creation_ && !services_.settings_open && !(my_data_ && my_data_->is_open());
    services_.webcam.draw_sign(shows_world && world_->has_room_over_chat());

    settings::Settings& chosen = services_.settings;
    if (frame.input.pressed(ui::Key::F11)) chosen.full_screen = !chosen.full_screen;
    services_.orchestra.set_volumes(chosen.music, chosen.effects);
    if (!world_) services_.orchestra.feel({});
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) && ImGui::IsAnyItemHovered())
      services_.orchestra.play("click");
    // Not at each step of a slider.
    if (!frame.input.buttons[0]) file_.keep(chosen);
  }

  std::string caption() const {
    const text::Words& words = services_.words;
    std::string scene = words(line_.is_mending() ? "caption.mending" : "caption.title");
    if (world_) scene = world_->caption();
    if (creation_) scene = creation_->caption();
    if (participation_ && (participation_->is_leaving() || (!world_ && !creation_)))
      scene = participation_->caption();
    if (services_.settings_open) scene = words("settings.title");
    if (my_data_ && my_data_->is_open()) scene = words("my_data.title");
    return words("caption.window", {{"scene", scene}});
  }

  const settings::Settings& settings() const { return services_.settings; }
  bool is_over() const { return over_; }

 private:
  void draw_scene(const Frame& frame) {
    if (world_ && !creation_) {
      world_->draw(frame);
      draw_leave_button(frame, world_->in_form() ? ui::margin : layout::corner_left);
      return;
    }
    if (world_) world_->wait_behind_form();
    backdrop_.draw(frame, services_.settings);
    if (creation_) {
      creation_->draw(frame, world_ ? world_->stage() : backdrop_.stage());
      draw_leave_button(frame, ui::margin);
      if (participation_ && world_) participation_->draw_call_to_play();
    } else if (participation_) {
      draw_study(frame);
    } else if (line_.is_mending()) {
      if (!title_->draw_mending()) hang_up({});
    } else if (const std::optional<Attempt> attempt = title_->draw(frame)) {
      connect(*attempt);
    }
  }

  void draw_study(const Frame& frame) {
    const study::Wish wish = participation_->draw_page(frame);
    services_.settings_open = wish == study::Wish::settings;
    if (wish == study::Wish::my_data) my_data_->open();
    if (wish == study::Wish::log_out) hang_up({});
  }

  /// Under the button that says stop.
  void draw_leave_button(const Frame& frame, float left) {
    if (participation_)
      participation_->draw_leave_button(frame, services_.settings.keys, {left, ui::margin + 32});
  }

  void draw_behind_form(const Frame& frame) {
    if (world_ && !creation_) {
      world_->draw_behind_form(frame);
    } else {
      backdrop_.draw(frame, services_.settings);
    }
  }

  void draw_settings(const Frame& frame) {
    draw_behind_form(frame);
    // A station's data is all its visitors', and none of them may fetch or erase it.
    const bool has_data = my_data_ && !line_.client().reel() && !is_station();
    const Leaving leaving = settings_window_.draw(frame, services_,
                                                  {.logged_in = my_data_.has_value(),
                                                   .has_data = has_data,
                                                   .kiosk = options_.kiosk,
                                                   .trouble = file_.trouble()});
    if (leaving != Leaving::no) services_.settings_open = false;
    if (leaving == Leaving::my_data) my_data_->open();
    if (leaving == Leaving::log_out) hang_up({});
    over_ = leaving == Leaving::quit;
  }

  bool is_station() {
    return !options_.station.empty() && line_.client().account().role == rules::Role::station;
  }

  void begin_creation() {
    creation_.emplace(line_.client(), services_, std::exchange(interrupted_, std::nullopt));
  }

  /// A participant's result stays to be read while the study goes on.
  void follow_study(double seconds) {
    using rules::Stage;
    participation_->look(seconds);
    const Stage stage = participation_->stage();
    if (stage == Stage::character) {
      if (!creation_) begin_creation();
    } else if (creation_ && (stage == Stage::consent || stage >= Stage::finished ||
                             creation_->application().page < Page::send_test)) {
      creation_.reset();
    }
  }

  /// Only an avatar that is in the world can be dressed.
  void finish_creation() {
    const bool waits = participation_ && participation_->stage() != rules::Stage::character;
    if (creation_ && creation_->finished() && (world_ || waits)) {
      attire_ = creation_->attire();
      creation_.reset();
    }
    if (world_ && attire_) line_.client().send(rules::Dress{*std::exchange(attire_, std::nullopt)});
  }

  void connect(const Attempt& attempt) {
    try {
      line_.open(attempt);
    } catch (const std::exception& error) {
      title_->fail(error.what());
    }
  }

  void listen(double seconds) {
    try {
      const std::vector<link::News> all = line_.poll(seconds);
      if (world_ && !line_.client().replica()) world_.reset();  // The avatar has retired.
      if (world_) world_->look();
      for (const link::News& news : all) {
        if (!std::visit([&](const auto& item) { return hear(item); }, news)) break;
      }
    } catch (const std::runtime_error& error) {
      // The certificate could not be kept, or the server's rooms cannot be drawn.
      hang_up(error.what());
    }
  }

  // Each says whether the line is still up.

  bool hear(const link::Greeted& greeted) {
    if (greeted.needs_invitation) title_->ask_for_invitation();
    return true;
  }

  bool hear(const protocol::LoginRefused& refused) {
    hang_up(refused.message);
    return false;
  }

  bool hear(const protocol::Welcome& welcome) {
    const bool is_login = !std::exchange(welcomed_, true);
    if (is_login && is_station() && !services_.webcam.is_on()) services_.webcam.turn_on();
    title_->note_login();
    services_.settings.visit(visit_of(welcome));
    my_data_.emplace(line_.client(), services_.words,
                     options_.kiosk ? std::nullopt : std::optional(options_.fetched_data));
    creation_.reset();  // A game master may have handed out an avatar meanwhile.
    if (welcome.has_avatar) interrupted_.reset();
    if (welcome.standing) {
      participation_.emplace(line_.client(), services_.words, edits_);
    } else if (!welcome.has_avatar) {
      begin_creation();
    }
    return true;
  }

  bool hear(const link::EnteredZone& /*entered*/) {
    if (!line_.client().replica()) return true;
    if (world_) {
      world_->enter_zone();
    } else {
      world_.emplace(line_.client(), services_, writings_, line_.attempt().server);
    }
    return true;
  }

  bool hear(const rules::Event& event) {
    if (world_) world_->hear(event);
    return true;
  }

  bool hear(const protocol::Reply& reply) {
    if (creation_) creation_->settle(reply);
    if (world_) world_->settle(reply);
    if (participation_) participation_->settle(reply);
    if (my_data_) my_data_->settle(reply);
    if (!my_data_ || !my_data_->has_erased()) return true;
    forget_account();
    return false;
  }

  bool hear(const rules::Overview& overview) {
    if (world_) world_->hear(overview);
    return true;
  }

  bool hear(const protocol::Bulletin& bulletin) {
    bulletins_.pin(bulletin);
    return true;
  }

  bool hear(const link::Ended& ended) {
    if (line_.is_mending()) {
      if (creation_) interrupted_ = creation_->application();
      leave_scenes();
      title_->fail(ended.reason);
      return false;
    }
    hang_up(ended.reason);
    if (ended.wrong_certificate && !line_.is_vouched_for()) title_->doubt(*ended.wrong_certificate);
    return false;
  }

  void forget_account() {
    std::erase(services_.settings.visited, visit_of(line_.client().account()));
    title_.emplace(services_, own_content_->diary, options_);
    hang_up(services_.words("my_data.erase.done"));
  }

  settings::Visited visit_of(const protocol::Welcome& welcome) const {
    return {options_.own_server ? "" : line_.attempt().server, welcome.account};
  }

  void leave_scenes() {
    world_.reset();
    creation_.reset();
    participation_.reset();
    my_data_.reset();
    bulletins_.clear();
    services_.settings_open = false;
  }

  void hang_up(std::string reason) {
    leave_scenes();
    line_.close();
    interrupted_.reset();
    writings_ = {};
    edits_ = {};
    attire_.reset();
    study::forget_typing();
    // Whoever logs in next has not turned it on.
    if (welcomed_) services_.webcam.turn_off();
    if (std::exchange(welcomed_, false) && options_.kiosk) {
      services_.settings = file_.kept();
      sf::Clipboard::setString({});
      title_.emplace(services_, own_content_->diary, options_);
    }
    title_->fail(std::move(reason));
  }

  Options options_;
  settings::File& file_;
  Services services_;
  sound::Speaker speaker_{services_.orchestra};
  /// The player's own copy, for what is shown before a server has sent its content.
  std::shared_ptr<const content::Content> own_content_ =
      content::load(files::read_data(files::default_data()));
  Backdrop backdrop_{*own_content_, services_};
  std::optional<Title> title_;
  SettingsWindow settings_window_;
  bool over_ = false;

  Line line_{options_, services_.words("login.silent")};
  bool welcomed_ = false;
  // These four outlast a broken line.
  Writings writings_;
  std::optional<Application> interrupted_;
  study::Edits edits_;
  std::optional<rules::Attire> attire_;
  std::optional<study::MyData> my_data_;  ///< From the login on.
  std::optional<study::Participation> participation_;
  BulletinBoard bulletins_;
  std::optional<Creation> creation_;
  /// Begins when the avatar enters, while the player may still be reading their result.
  std::optional<World> world_;
};

Game::Game(Options options, settings::File& file)
    : state_(std::make_unique<State>(std::move(options), file)) {}
Game::~Game() = default;

void Game::draw(const Frame& frame) { state_->draw(frame); }
std::string Game::caption() const { return state_->caption(); }
const settings::Settings& Game::settings() const { return state_->settings(); }
bool Game::is_over() const { return state_->is_over(); }

}  // namespace pataphysic::scenes

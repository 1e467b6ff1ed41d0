#pragma once

#include <optional>
#include <string>
#include <utility>

#include "pataphysic/rules/check.hpp"
#include "pataphysic/scenes/requests.hpp"
#include "pataphysic/scenes/services.hpp"

namespace pataphysic::scenes {

/// The player in the world: what they know, whom they have chosen, and what they ask the server
/// for. What is out of reach they walk up to first.
class Player {
 public:
  Player(link::Client& client, const Services& services, std::string server)
      : client_(client),
        services_(services),
        words_(services.words),
        server_(std::move(server)),
        requests_(client) {}

  /// After each poll of the client.
  void look();

  /// As the player wants to be told it, if at all.
  std::optional<rules::Event> overhear(const rules::Event& event) const;

  const content::Content& content() const { return *client_.content(); }
  const link::Replica& replica() const { return discreet_ ? *discreet_ : *client_.replica(); }
  const rules::Own& own() const { return replica().own; }

  /// Of the being that the player moves: the avatar, or whom a game master has taken over.
  const rules::MindSeen& mind() const { return own().puppet ? *own().puppet : own().mind; }
  rules::BeingId body() const { return mind().who.id; }

  /// HOST:PORT, as the player reached it.
  const std::string& server() const { return server_; }
  rules::Role role() const { return client_.account().role; }

  /// Whether the account had an avatar at login, and had not said yes to research.
  bool came_without_consent() const {
    return client_.account().has_avatar && client_.account().consent != true;
  }

  /// Set if this is no live world, but a recording.
  const std::optional<rules::Reel>& reel() const { return client_.reel(); }

  const content::Location& location() const;
  rules::Actor actor() const;

  /// Tells this being from all others, on any server.
  std::string signature() const;

  /// Whether this is another member of the party, or a companion of anyone in it.
  bool is_with(const link::Visible& being) const;

  /// Null unless the server shows them to this player.
  const rules::Pools* pools_of(rules::BeingId id) const;

  /// Null while nobody in view is chosen.
  const link::Visible* target() const { return replica().find(target_); }
  void select(rules::BeingId id);

  /// Chooses whom the server has just taken `name` to mean.
  void select_named(const std::string& name);

  /// Hostile manifestations first, and then outward by distance, or the other way round.
  void select_next(bool backward);

  /// Why this would be refused even after walking up, as a sentence; or nothing.
  std::optional<std::string> obstacle(const content::Spell& spell) const;
  std::optional<std::string> obstacle(const content::AffectiveAction& action) const;
  std::optional<std::string> obstacle(const content::Item& gift) const;

  void use(const content::Spell& spell);
  void use(const content::AffectiveAction& action);

  /// To the target if it is an inhabitant, and else to the nearest.
  void talk();

  bool too_far_to_talk(const rules::Seen& whom) const;

  /// Where the conversation stands. Null if there is none, or the content no longer has it.
  const content::DialogueNode* dialogue_node() const;

  /// What inhabitants call the player: the avatar's name, or a station's visitor's, which the
  /// server never learns.
  const std::string& called() const { return visitor_ ? *visitor_ : mind().who.name.words; }
  void answer_to(std::optional<std::string> visitor) { visitor_ = std::move(visitor); }
  bool is_visitor() const { return visitor_.has_value(); }

  /// A line of dialogue, with that name filled in.
  std::string addressed(const std::string& says) const;

  /// Asks the target to come along.
  void recruit();

  /// To the target.
  void give(const content::Item& gift);

  /// Forgets what belonged to the last room.
  void arrive();

  /// Both may be called every frame.
  void fill_form(bool open);
  void steer(map::Point direction);

  /// For a command that starts a walk of its own.
  void set_out(rules::Command command);

  /// Changes whenever the walk that the player asked for is overtaken by another.
  unsigned errand() const { return errand_; }

  /// A refusal becomes the complaint.
  void send(rules::Command command);
  void send(rules::Command command, Requests::Then then);
  void settle(const protocol::Reply& reply) { requests_.settle(reply); }

  /// Why the last thing failed, once.
  std::optional<std::string> take_complaint() { return std::exchange(complaint_, std::nullopt); }

 private:
  const link::Visible* aim(const content::Spell& spell) const;
  std::optional<std::string> obstacle(const rules::Verdict& verdict) const;
  void go_and_send(rules::Command command, rules::BeingId whom, bool far);

  link::Client& client_;
  const Services& services_;
  const text::Words& words_;
  std::string server_;
  std::optional<link::Replica> discreet_;
  Requests requests_;
  rules::BeingId target_ = rules::BeingId::none;
  std::optional<map::Point> steered_ = map::Point{};  ///< Empty if the server did not take it.
  unsigned errand_ = 0;   ///< Counts up whenever a walk up to someone is overtaken.
  bool in_form_ = false;  ///< As far as the server knows.
  std::optional<std::string> complaint_;
  std::optional<std::string> visitor_;
};

/// Whether this is a manifestation that means harm.
bool is_hostile(const rules::Seen& being);

}  // namespace pataphysic::scenes

#include "pataphysic/scenes/world/player.hpp"

#include <algorithm>
#include <vector>

#include "pataphysic/map/movement.hpp"
#include "pataphysic/rules/wording.hpp"
#include "pataphysic/scenes/world/discretion.hpp"
#include "pataphysic/scenes/world/inner_lives.hpp"
#include "pataphysic/tactics/tactics.hpp"
#include "pataphysic/text/unicode.hpp"

namespace pataphysic::scenes {
namespace {

using link::Visible;

/// Everyone else in view: hostile manifestations first, and then the nearest.
std::vector<const Visible*> others(const link::Replica& replica, const rules::Actor& from) {
  std::vector<const Visible*> found;
  for (const auto& [id, being] : replica.beings) {
    if (id != replica.self() && id != from.id) found.push_back(&being);
  }
  std::ranges::stable_sort(found, {}, [&](const Visible* being) {
    return std::pair(!is_hostile(being->seen), distance(from.at, being->seen.at));
  });
  return found;
}

/// Whether they like it or not.
bool takes(const Visible& being, const content::Item& gift, const content::Content& content) {
  const content::Inhabitant* inhabitant = content.inhabitants.find(being.identity.inhabitant);
  if (!inhabitant) return being.seen.kind == rules::Kind::avatar;
  return std::ranges::any_of(inhabitant->inner.gifts, [&](const content::Taste& taste) {
    return taste.item.empty() || taste.item == gift.id;
  });
}

bool is_far(const rules::Verdict& verdict) {
  return verdict && verdict->why.reason == rules::Reason::range;
}

}  // namespace

bool is_hostile(const rules::Seen& being) {
  return being.kind == rules::Kind::manifestation && !being.blessing;
}

void Player::look() {
  discreet_.reset();
  if (services_.settings.hide_authored) discreet_ = discreet(*client_.replica(), words_);
}

std::optional<rules::Event> Player::overhear(const rules::Event& event) const {
  if (gives_away(event, replica(), content())) return std::nullopt;
  return services_.settings.hide_authored ? discreet(event, *client_.replica(), words_) : event;
}

std::string Player::signature() const {
  return wire::to_string(client_.fingerprint()).substr(0, 16) + '/' +
         std::to_string(number(body()));
}

const content::Location& Player::location() const {
  return content().locations.at(mind().place.location);
}

rules::Actor Player::actor() const {
  rules::Actor actor = rules::actor_of(own(), content());
  if (const Visible* self = replica().find(actor.id)) actor.at = self->seen.at;
  return actor;
}

bool Player::is_with(const Visible& being) const {
  const rules::BeingId leader = being.identity.leader;
  const rules::BeingId avatar = leader == rules::BeingId::none ? being.seen.id : leader;
  return leader == replica().self() || std::ranges::count(own().party, avatar, &rules::Who::id) > 0;
}

const rules::Pools* Player::pools_of(rules::BeingId id) const {
  const auto found = std::ranges::find(own().watched, id, &rules::Pools::of);
  return found == own().watched.end() ? nullptr : &*found;
}

void Player::select_named(const std::string& name) {
  // The server shows the pools of the party and of the chosen one, so an outsider is the one.
  rules::BeingId chosen = rules::BeingId::none;
  for (const rules::Pools& pools : own().watched) {
    const Visible* being = replica().find(pools.of);
    if (!being || name.empty()) continue;
    const bool outsider = !is_with(*being);
    const std::string called = text::fold(being->identity.who.name.words);
    if (outsider || called.find(text::fold(name)) != std::string::npos) chosen = pools.of;
    if (outsider) break;
  }
  select(chosen);
}

void Player::select(rules::BeingId id) {
  if (std::exchange(target_, id) != id) send(rules::Select{{id}});
}

void Player::select_next(bool backward) {
  std::vector<const Visible*> order = others(replica(), actor());
  if (order.empty()) return;
  if (backward) std::ranges::reverse(order);
  auto next = std::ranges::find(order, target());
  if (next != order.end()) ++next;
  if (next == order.end()) next = order.begin();
  select((*next)->seen.id);
}

const Visible* Player::aim(const content::Spell& spell) const {
  const Visible* chosen = target();
  if (spell.benevolent) {
    const content::Phase* phase = chosen ? tactics::phase_of(chosen->identity, content()) : nullptr;
    const bool wants_aid = phase && phase->by_aid && spell.resistance > 0;
    const bool would_aid_enemy =
        chosen && is_hostile(chosen->seen) && !spell.stimulus && !wants_aid;
    return chosen && !would_aid_enemy ? chosen : replica().find(body());
  }
  if (chosen && chosen->seen.kind == rules::Kind::manifestation) return chosen;
  const std::vector<const Visible*> near = others(replica(), actor());
  return !near.empty() && is_hostile(near.front()->seen) ? near.front() : chosen;
}

std::optional<std::string> Player::obstacle(const rules::Verdict& verdict) const {
  if (!verdict || is_far(verdict)) return std::nullopt;
  return rules::explain(*verdict, content().words);
}

std::optional<std::string> Player::obstacle(const content::Spell& spell) const {
  if (auto closed = obstacle(rules::check_open(spell, actor(), content()))) return closed;
  const Visible* whom = aim(spell);
  if (!whom) return words_("hud.no_enemy");
  return obstacle(rules::check(spell, actor(), whom->seen, content()));
}

std::optional<std::string> Player::obstacle(const content::AffectiveAction& action) const {
  if (!target())
    return words_(
        "hud.no_target",
        {{"key", settings::label_of(services_.settings.keys[settings::Control::target])}});
  return obstacle(rules::check(action, actor(), target()->seen, content()));
}

std::optional<std::string> Player::obstacle(const content::Item& gift) const {
  if (!target())
    return words_(
        "hud.no_target",
        {{"key", settings::label_of(services_.settings.keys[settings::Control::target])}});
  if (target()->seen.id == replica().self())
    return obstacle(rules::Refusal{rules::why::someone_else});
  if (target()->seen.broken_down) return obstacle(rules::Refusal{rules::why::target_broken_down});
  if (!takes(*target(), gift, content()))
    return obstacle(rules::Refusal{rules::why::no_use_for, gift.name});
  return std::nullopt;
}

void Player::use(const content::Spell& spell) {
  const Visible* whom = aim(spell);
  if (!whom) {
    complaint_ = obstacle(spell);
    return;
  }
  if (!spell.benevolent) select(whom->seen.id);
  go_and_send(rules::Cast{spell.id, {whom->seen.id}}, whom->seen.id,
              is_far(rules::check(spell, actor(), whom->seen, content())));
}

void Player::use(const content::AffectiveAction& action) {
  if (!target()) {
    complaint_ = obstacle(action);
    return;
  }
  go_and_send(rules::Act{action.id, {target_}}, target_,
              is_far(rules::check(action, actor(), target()->seen, content())));
}

void Player::talk() {
  std::vector<const Visible*> order = others(replica(), actor());
  if (target()) order.insert(order.begin(), target());
  const auto found = std::ranges::find(order, rules::Kind::npc,
                                       [](const Visible* being) { return being->seen.kind; });
  if (found == order.end()) {
    complaint_ = words_("hud.nobody_to_talk_to");
    return;
  }
  const rules::Seen& whom = (*found)->seen;
  select(whom.id);
  go_and_send(rules::Talk{{whom.id}}, whom.id, too_far_to_talk(whom));
}

void Player::recruit() {
  if (target()) go_and_send(rules::Recruit{{target_}}, target_, too_far_to_talk(target()->seen));
}

void Player::give(const content::Item& gift) {
  complaint_ = obstacle(gift);
  if (!complaint_)
    go_and_send(rules::Give{gift.id, {target_}}, target_, too_far_to_talk(target()->seen));
}

bool Player::too_far_to_talk(const rules::Seen& whom) const {
  return distance(actor().at, whom.at) > content().tuning.body.talk_reach ||
         !map::in_sight(location().map, actor().at, whom.at);
}

const content::DialogueNode* Player::dialogue_node() const {
  const std::optional<rules::Conversation>& conversation = own().conversation;
  const content::Inhabitant* inhabitant =
      conversation ? content().inhabitants.find(conversation->inhabitant) : nullptr;
  return inhabitant ? inhabitant->dialogue.find(conversation->node) : nullptr;
}

std::string Player::addressed(const std::string& says) const {
  return text::fill(says, {{"name", called()}});
}

void Player::arrive() {
  ++errand_;
  in_form_ = false;
  select(rules::BeingId::none);
}

void Player::fill_form(bool open) {
  if (std::exchange(in_form_, open) == open) return;
  send(rules::FillForm{open}, [this, open](const protocol::Reply& reply) {
    if (reply.refused && reply.refused->why == rules::why::too_fast.id) in_form_ = !open;
  });
}

void Player::go_and_send(rules::Command command, rules::BeingId whom, bool far) {
  if (!far) {
    send(std::move(command));
    return;
  }
  send(rules::Approach{{whom}},
       [this, errand = ++errand_, command = std::move(command)](const protocol::Reply& reply) {
         if (errand != errand_) return;
         if (reply.refused) {
           complaint_ = reply.refused->message;
         } else {
           send(command);
         }
       });
}

void Player::steer(map::Point direction) {
  if (std::exchange(steered_, direction) == direction) return;
  ++errand_;
  in_form_ = false;  // Even a stop ends it.
  send(rules::Steer{direction}, [this](const protocol::Reply& reply) {
    // A stop that went unheard would leave the avatar walking.
    if (reply.refused && reply.refused->why == rules::why::too_fast.id) steered_.reset();
  });
}

void Player::set_out(rules::Command command) {
  send(std::move(command), [this, errand = ++errand_](const protocol::Reply& reply) {
    // A walk that the player has given up for another is no failure.
    if (reply.refused && errand == errand_) complaint_ = reply.refused->message;
  });
}

void Player::send(rules::Command command) {
  send(std::move(command), [this](const protocol::Reply& reply) {
    if (reply.refused) complaint_ = reply.refused->message;
  });
}

void Player::send(rules::Command command, Requests::Then then) {
  requests_.send(std::move(command), std::move(then));
}

}  // namespace pataphysic::scenes

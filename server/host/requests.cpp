#include "pataphysic/host/requests.hpp"

#include <utility>

#include "pataphysic/host/account_commands.hpp"
#include "pataphysic/host/delivery.hpp"
#include "pataphysic/host/naming.hpp"
#include "pataphysic/host/presence.hpp"
#include "pataphysic/protocol/codec.hpp"
#include "pataphysic/rules/validate.hpp"
#include "pataphysic/text/unicode.hpp"

namespace pataphysic::host {
namespace {

namespace why = rules::why;

constexpr std::size_t most_unanswered = 1000;

bool holds_words(const rules::Command& command) {
  bool found = false;
  rules::for_each<rules::Text>(command, [&](const rules::Text&) { found = true; });
  return found;
}

bool is_in_time(Player& player, const rules::Command& command) {
  const Clock::time_point now = Clock::now();
  if (!player.commands.take(now)) return false;
  if (const auto* consent = std::get_if<rules::Consent>(&command)) {
    return !consent->given || player.consents.take(now);
  }
  return !holds_words(command) || player.words.take(now);
}

template <class... Kinds>
bool is_one_of(const rules::Command& command) {
  return (std::holds_alternative<Kinds>(command) || ...);
}

Among candidates_for(const rules::Command& command, const content::Content& content) {
  if (is_one_of<rules::Unignore>(command)) return Among::ignored;
  if (is_one_of<rules::Ignore>(command) || rules::as<rules::RealmCommand>(command)) {
    return Among::avatars;
  }
  if (is_one_of<rules::Talk, rules::Recruit, rules::Dismiss>(command)) return Among::inhabitants;
  if (rules::as<rules::Power>(command)) return Among::online;
  const auto* cast = std::get_if<rules::Cast>(&command);
  return cast && !content.spells.at(cast->spell).benevolent ? Among::manifestations : Among::people;
}

/// From here on the command holds ids alone, and can be journalled and logged.
void take_out_words(Hub& hub, Pending& request) {
  const std::string kind = rules::as<rules::Chat>(request.command) ? "chat" : "authored";
  rules::for_each<rules::Text>(request.command, [&](rules::Text& text) {
    if (kind != "chat") text.words = text::tidy(text.words);
    if (text.words.empty()) return;
    store::Text kept = hub.glossary.intern(text, request.sender);
    hub.personal_rows.texts.push_back({kept.id, kept.author, kind, std::move(kept.words)});
  });
  const Among among = candidates_for(request.command, *hub.content);
  rules::for_each<rules::Target>(
      request.command, [&](rules::Target& target) { resolve(hub, request.sender, target, among); });
}

rules::Verdict use_power(Hub& hub, world::Ticket ticket, const Pending& request,
                         rules::Power power) {
  if (rules::is_power(request.command, request.sender) && !rules::has_powers(request.role)) {
    return rules::Refusal{why::needs_game_master};
  }
  rules::Target& target =
      std::visit([](auto& held) -> rules::Target& { return held.target; }, power);
  if (target.empty()) target.id = request.sender;
  const BeingId being = target.id;
  const world::Intervention intervention{world::named(request.sender),
                                         place_of(hub, request.sender), ticket, std::move(power)};
  once_settled(hub, being, [&hub, being, intervention] {
    if (RunningZone* zone = zone_holding(hub, being)) {
      zone->post(intervention);
    } else {
      reply(hub, hub.realm_stamp(), {intervention.ticket, rules::Refusal{why::nobody}});
    }
  });
  return std::nullopt;
}

/// Sends a valid request to whoever answers it, unless it is to be refused here.
rules::Verdict route(Hub& hub, Player& player, world::Ticket ticket) {
  Pending& request = hub.pending.at(ticket);
  request.sender = player.id();
  if (const auto command = rules::as<rules::AccountCommand>(request.command)) {
    carry_out(hub, player, ticket, *command);
    return std::nullopt;
  }
  if (player.avatar != Player::Avatar::inside) return rules::Refusal{why::no_avatar};

  take_out_words(hub, request);
  if (auto power = rules::as<rules::Power>(request.command)) {
    return use_power(hub, ticket, request, std::move(*power));
  }
  if (auto deed = rules::as<rules::Deed>(request.command)) {
    hub.zone_of(player.id())->post(world::Order{player.id(), ticket, std::move(*deed)});
  } else {
    const auto command = rules::as<rules::RealmCommand>(request.command).value();
    realm::Outcome outcome = hub.realm.carry_out(player.id(), command);
    follow(hub, outcome);
    reply(hub, hub.realm_stamp(),
          {ticket, std::move(outcome.refusal), std::move(outcome.findings)});
  }
  return std::nullopt;
}

}  // namespace

void take_request(Hub& hub, ConnectionId line, protocol::Request request) {
  if (++hub.lines.at(line).unanswered > most_unanswered) {
    hub.dismiss(line, "flood");
    return;
  }
  // Text ids are the host's to give: one from a client could speak another's words.
  rules::for_each<rules::Text>(request.command, [](rules::Text& text) { text.id = {}; });

  Player& player = *hub.player_on(line);
  const bool in_time = is_in_time(player, request.command);
  rules::Verdict refusal =
      in_time ? rules::validate(request.command, *hub.content) : rules::Refusal{why::too_fast};

  const world::Ticket ticket{++hub.tickets};
  hub.pending[ticket] = {line, request.id, player.id(), player.role, std::move(request.command)};
  if (refusal) {
    reply(hub, hub.realm_stamp(), {ticket, std::move(refusal)});
    return;
  }
  player.waiting.push_back(ticket);
  resume(hub, player);
}

void resume(Hub& hub, Player& player) {
  while (!player.waiting.empty() && player.avatar != Player::Avatar::changing) {
    const world::Ticket ticket = player.waiting.front();
    player.waiting.pop_front();
    if (rules::Verdict refusal = route(hub, player, ticket)) {
      reply(hub, hub.realm_stamp(), {ticket, std::move(refusal)});
    }
  }
}

void reply(Hub& hub, const Stamp& stamp, world::Answer answer) {
  const Pending request = std::move(hub.pending.at(answer.ticket));
  hub.pending.erase(answer.ticket);
  hub.chronicle.command(stamp, request.sender, request.role, request.command, answer.refusal);

  if (const auto line = hub.lines.find(request.line); line != hub.lines.end()) {
    --line->second.unanswered;
    protocol::Reply message{.request = request.request, .findings = std::move(answer.findings)};
    if (answer.refusal) message.refused = protocol::refused(*answer.refusal, hub.content->words);
    hub.send(request.line, std::move(message));
  }
  rules::for_each<rules::Text>(request.command,
                               [&](const rules::Text& text) { hub.glossary.release(text.id); });
}

}  // namespace pataphysic::host

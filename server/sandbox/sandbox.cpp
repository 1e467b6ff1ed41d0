#include "pataphysic/sandbox/sandbox.hpp"

#include <algorithm>
#include <utility>

namespace pataphysic::sandbox {

Sandbox::Sandbox(std::shared_ptr<const content::Content> content, std::uint64_t seed)
    : content_(std::move(content)), seed_(seed), realm_(content_) {}

BeingId Sandbox::create(std::string name, const world::Character& character) {
  const BeingId id{avatars_.size() + 1};
  avatars_[id] = {std::move(name), character};
  log_in(id);
  return id;
}

void Sandbox::log_in(BeingId avatar) {
  const world::Character& character = avatars_.at(avatar).character;
  const world::ZoneId zone = realm_.place(avatar, character);
  if (!rooms_.contains(zone)) {
    world::Opening opening{zone, seed_, ++id_blocks_ * rules::ids_per_block};
    for (const auto& [id, authored] : manifestations_) {
      if (authored.place.location == zone.location) opening.manifestations.push_back(authored);
    }
    rooms_.emplace(zone, Room{world::Zone(content_, opening)});
  }
  std::vector<world::Input>& inbox = rooms_.at(zone).inbox;
  inbox.emplace_back(world::Arrival{avatar, 0, character});
  inbox.emplace_back(realm_.party_of(avatar));
  for (const auto& [id, letter] : letters_) {
    if (letter.to == avatar) inbox.emplace_back(letter);
  }
}

void Sandbox::log_out(BeingId avatar) {
  avatars_.at(avatar).logging_out = true;
  room_of(avatar).inbox.emplace_back(world::Logout{avatar});
}

void Sandbox::crash() {
  rooms_.clear();
  realm_ = realm::Realm(content_);
}

const world::Zone& Sandbox::zone_of(BeingId avatar) const {
  return rooms_.at(realm_.zone_of(avatar).value()).zone;
}

Sandbox::Room& Sandbox::room_of(BeingId avatar) {
  return rooms_.at(realm_.zone_of(avatar).value());
}

Sandbox::Room& Sandbox::room_holding(BeingId being, BeingId otherwise) {
  return room_of(realm_.zone_of(being) ? being : otherwise);
}

world::Ticket Sandbox::post(BeingId sender, const rules::Command& command) {
  const world::Ticket ticket{++tickets_};
  if (auto deed = rules::as<rules::Deed>(command)) {
    room_of(sender).inbox.emplace_back(world::Order{sender, ticket, std::move(*deed)});
  } else if (auto power = rules::as<rules::Power>(command)) {
    const BeingId target = std::visit([](const auto& held) { return held.target.id; }, *power);
    const auto own = zone_of(sender).own(sender);
    room_holding(target, sender)
        .inbox.emplace_back(world::Intervention{world::named(sender),
                                                own ? own->mind.place : rules::Place{}, ticket,
                                                std::move(*power)});
  } else {
    follow(realm_.carry_out(sender, rules::as<rules::RealmCommand>(command).value()), ticket);
  }
  return ticket;
}

void Sandbox::tick() {
  // All step before any is shown, since showing moves avatars and may open a zone.
  std::vector<std::pair<world::ZoneId, world::Output>> outputs;
  outputs.reserve(rooms_.size());
  for (auto& [id, room] : rooms_) {
    outputs.emplace_back(id, room.zone.step(std::exchange(room.inbox, {})));
  }
  for (auto& [id, output] : outputs) {
    commit(output.transaction);
    show(id, std::move(output));
  }
}

void Sandbox::commit(const world::Transaction& transaction) {
  for (const auto& save : transaction.characters) {
    avatars_.at(save.id).character = save.character;
    realm_.note(save.id, save.character);
  }
  for (const auto& authored : transaction.manifestations)
    manifestations_[authored.who.id] = authored;
  for (const BeingId id : transaction.vanquished) manifestations_.erase(id);
  for (const std::uint64_t id : transaction.letters_read) letters_.erase(id);
  for (const world::Letter& letter : transaction.letters_sent) {
    letters_[letter.id] = letter;
    if (realm_.zone_of(letter.to)) room_of(letter.to).inbox.emplace_back(letter);
  }
}

void Sandbox::show(const world::ZoneId& zone, world::Output output) {
  for (world::Notice& notice : output.notices) {
    if (!on_event) break;
    if (notice.audience == world::Audience::everyone) {
      notice.listed = realm_.audience_of(notice.event);
    }
    if (notice.audience == world::Audience::zone) {
      notice.listed = realm_.online();
      std::erase_if(notice.listed, [&](BeingId avatar) { return realm_.zone_of(avatar) != zone; });
    }
    on_event(notice.event, notice.listed);
  }
  for (world::Answer& answer : output.answers) answers_[answer.ticket] = std::move(answer);
  for (const BeingId avatar : output.departed) {
    if (std::exchange(avatars_.at(avatar).logging_out, false)) {
      follow(realm_.log_out(avatar), world::Ticket::none);
    } else {
      log_in(avatar);
    }
  }
}

void Sandbox::follow(realm::Outcome outcome, world::Ticket ticket) {
  for (const world::Notice& notice : outcome.notices) {
    if (on_event) on_event(notice.event, notice.listed);
  }
  for (const world::PartyChange& change : outcome.changes)
    room_of(change.avatar).inbox.emplace_back(change);
  if (ticket == world::Ticket::none) return;
  answers_[ticket] = {ticket, std::move(outcome.refusal), std::move(outcome.findings)};
}

std::optional<world::Answer> Sandbox::take_answer(world::Ticket ticket) {
  auto node = answers_.extract(ticket);
  return node ? std::optional(std::move(node.mapped())) : std::nullopt;
}

}  // namespace pataphysic::sandbox

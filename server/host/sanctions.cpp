#include "pataphysic/host/sanctions.hpp"

#include <utility>

#include <boost/describe/enum_from_string.hpp>
#include <boost/describe/enum_to_string.hpp>

#include "pataphysic/codec/codec.hpp"
#include "pataphysic/host/accounts.hpp"
#include "pataphysic/host/delivery.hpp"
#include "pataphysic/host/naming.hpp"
#include "pataphysic/host/node/lookout.hpp"
#include "pataphysic/host/node/post.hpp"
#include "pataphysic/host/node/stays.hpp"
#include "pataphysic/rules/wording.hpp"

namespace pataphysic::host {
namespace {

namespace why = rules::why;
using rules::Measure;
using store::Account;

constexpr int most_sanctions_given = 200;
constexpr rules::Why outranked{rules::Reason::forbidden, "outranked"};
constexpr rules::Why not_in_force{rules::Reason::target, "not_in_force"};
constexpr rules::Why nothing_written{rules::Reason::target, "nothing_written"};

std::string name_of(Measure measure) { return boost::describe::enum_to_string(measure, ""); }

bool is_outranked(const Call& call, const Account& account) {
  return may(role_named(account.role), rules::Right::watch) &&
         call.request().role != rules::Role::admin;
}

/// As `with_holder`, for what only an admin may do to staff.
void with_subordinate(const Call& call, const rules::Target& target,
                      std::function<void(const Account&)> sequel) {
  call.with_holder(target, [call, sequel = std::move(sequel)](const Account& account) {
    if (is_outranked(call, account)) {
      call.refuse({outranked});
    } else {
      sequel(account);
    }
  });
}

store::Sanction entry(const Call& call, const Account& account, Measure measure,
                      std::string reason) {
  return {calendar_now(), account.id, name_of(measure), call.request().account, std::move(reason)};
}

void mute_everywhere(Hub& hub, store::AccountId account,
                     const std::optional<store::Restraint>& mute) {
  set_mute(hub, account, mute);
  cluster::Muting news{account, mute.has_value()};
  if (mute) news.reason = mute->reason;
  if (mute && mute->until) news.until = seconds_of(*mute->until);
  spread(hub, std::move(news));
}

void enforce(Hub& hub, Measure measure, const store::Sanction& sanction) {
  const store::Restraint restraint{sanction.until, sanction.reason};
  const text::Words& words = hub.content->words;
  if (measure == Measure::mute) {
    mute_everywhere(hub, sanction.account, restraint);
  } else if (measure == Measure::ban) {
    eject(hub, sanction.account, "banned", ban_notice(restraint, words));
  } else {
    eject(hub, sanction.account, "kicked",
          rules::with_reason(words("login.kicked"), sanction.reason, words));
  }
}

/// Gives texts other words everywhere, once the store has them.
void show_rewritten(Hub& hub, const rules::Who& being, const std::vector<store::Text>& texts) {
  rewrite(hub, texts);
  cluster::Rewriting news;
  for (const store::Text& text : texts) news.texts.push_back({text.id, text.author, text.words});
  spread(hub, std::move(news));
  confide(hub, hub.entitled(rules::Right::play), rules::Redacted{being});
}

/// What was typed for it. Nothing unless it is in some zone.
std::optional<std::vector<rules::Text>> writing_of(Hub& hub, BeingId being) {
  if (const RunningZone* zone = zone_holding(hub, being)) return zone->world().writing_of(being);
  const realm::Spotted* afar = spotted_afar(hub, being);
  return afar ? std::optional(afar->writing) : std::nullopt;
}

/// The history keeps what was removed.
void blank_out(const Call& call, const Account& author, const rules::Who& being,
               const std::vector<rules::Text>& written) {
  Hub& hub = *call.hub;
  store::Transaction rows;
  std::string removed;
  for (const rules::Text& text : written) {
    const store::Text* kept = hub.glossary.find(text.id);
    const std::string blank =
        hub.content->words(text.id == being.name.id ? "someone.nameless" : "someone.removed");
    if (!kept || kept->words == blank) continue;
    rows.put_texts.push_back({kept->id, kept->author, blank});
    removed += (removed.empty() ? "" : " / ") + kept->words;
  }
  if (rows.put_texts.empty()) {
    call.refuse({nothing_written});
    return;
  }
  call.done_once_kept(
      [rows, sanction = entry(call, author, Measure::redact, removed)](store::Store& store) {
        std::ignore = store.commit(rows);
        store.add_sanction(sanction);
      },
      [&hub, being, texts = rows.put_texts] { show_rewritten(hub, being, texts); });
}

void redact_description(const Call& call, const Account& account) {
  const store::CharacterId id = account.character.value_or(0);
  call.hub->keeper.ask(
      [id](store::Store& store) {
        return std::pair(store.character_record(id), store.texts_of(id));
      },
      [call, account, id](const auto& kept) {
        const auto& [record, texts] = kept;
        // It may have been written at another node.
        for (const store::Text& text : texts) call.hub->glossary.learn(text, true);
        std::vector<rules::Text> written;
        try {
          if (record) written = {codec::decode_character(*record).progress.description};
        } catch (const protocol::Malformed&) {
          // It cannot enter the world, so nobody is shown its description.
          written.clear();
        }
        blank_out(call, account, world::named(BeingId{id}), written);
      });
}

void rename(const Call& call, const Account& account, const store::Name& name) {
  Hub& hub = *call.hub;
  const store::CharacterId id = account.character.value();
  const rules::Who avatar = world::named(BeingId{id});
  hub.keeper.ask(
      [id, name, sanction = entry(call, account, Measure::rename, hub.glossary.words(avatar.name))](
          store::Store& store) {
        const bool renamed = store.rename(id, name);
        if (renamed) store.add_sanction(sanction);
        return renamed;
      },
      [call, avatar, text = store::Text{id, id, name.shown}, holder = account.id](bool renamed) {
        if (!renamed) {
          call.refuse({why::name_taken});
          return;
        }
        call.hub->personal_rows.people.push_back({text.id, holder, text.words});
        show_rewritten(*call.hub, avatar, {text});
        call.done();
      });
}

rules::SanctionSeen seen_of(const store::Sanction& row) {
  rules::SanctionSeen seen{seconds_of(row.time), row.account_name, {}, row.by, row.reason, {},
                           row.undone_by};
  boost::describe::enum_from_string(row.measure.c_str(), seen.measure);
  if (row.until) seen.until = seconds_of(*row.until);
  return seen;
}

void tell_history(const Call& call, store::AccountId account) {
  call.hub->keeper.ask(
      [account](store::Store& store) { return store.sanctions(account, most_sanctions_given); },
      [call](const std::vector<store::Sanction>& rows) {
        rules::Findings findings;
        for (const store::Sanction& row : rows) findings.history.push_back(seen_of(row));
        call.done(std::move(findings));
      });
}

}  // namespace

void serve(const Call& call, const rules::Sanction& command) {
  call.with_holder(command.target, [call, command](const Account& account) {
    if (account.name == call.request().account) {
      call.refuse({why::someone_else});
    } else if (is_outranked(call, account)) {
      call.refuse({outranked});
    } else if (command.measure == Measure::kick && !call.hub->is_online(account.id)) {
      call.refuse({why::not_online});
    } else {
      store::Sanction sanction = entry(call, account, command.measure, command.reason.words);
      if (command.minutes > 0 && command.measure != Measure::kick)
        sanction.until = sanction.time + std::chrono::minutes(command.minutes);
      call.done_once_kept(
          [sanction](store::Store& store) { store.add_sanction(sanction); },
          [call, measure = command.measure, sanction] { enforce(*call.hub, measure, sanction); });
    }
  });
}

void serve(const Call& call, const rules::Pardon& command) {
  with_subordinate(call, command.target, [call, measure = command.measure](const Account& account) {
    if (!is_in_force(measure == Measure::mute ? account.mute : account.ban)) {
      call.refuse({not_in_force});
      return;
    }
    call.done_once_kept([id = account.id, measure, by = call.request().account](
                            store::Store& store) { store.undo_sanction(id, name_of(measure), by); },
                        [call, id = account.id, measure] {
                          if (measure == Measure::mute)
                            mute_everywhere(*call.hub, id, std::nullopt);
                        });
  });
}

void serve(const Call& call, const rules::Rename& command) {
  with_subordinate(call, command.target,
                   [call, name = name_keys(command.name.words)](const Account& account) {
                     if (account.character) {
                       rename(call, account, name);
                     } else {
                       call.refuse({why::not_an_avatar});
                     }
                   });
}

void serve(const Call& call, const rules::Redact& command) {
  const auto writing = writing_of(*call.hub, command.target.id);
  if (!writing || rules::is_avatar(command.target.id)) {
    with_subordinate(call, command.target,
                     [call](const Account& account) { redact_description(call, account); });
    return;
  }
  const std::vector<rules::Text>& written = *writing;
  const store::Text* name = written.empty() ? nullptr : call.hub->glossary.find(written.front().id);
  if (!name) {
    call.refuse({nothing_written});
    return;
  }
  with_subordinate(call, {BeingId{name->author}},
                   [call, written, being = world::named(command.target.id)](const Account& author) {
                     blank_out(call, author, being, written);
                   });
}

void serve(const Call& call, const rules::ReadHistory& command) {
  if (command.target.empty()) {
    tell_history(call, 0);
  } else {
    call.with_holder(command.target,
                     [call](const Account& account) { tell_history(call, account.id); });
  }
}

void set_mute(Hub& hub, store::AccountId account, const std::optional<store::Restraint>& mute) {
  with_player(hub, account, [&hub, mute](Player& player) {
    player.account.mute = mute;
    rules::Muted told{world::named(player.id())};
    if (mute) told = {told.avatar, true, minutes_left(*mute), rules::plain(mute->reason)};
    confide(hub, {player.id()}, std::move(told));
  });
}

void rewrite(Hub& hub, const std::vector<store::Text>& texts) {
  for (const store::Text& text : texts) hub.glossary.add_lasting(text);
  for (auto& [id, zone] : hub.zones) zone.restate();
}

void eject(Hub& hub, store::AccountId account, const std::string& cause,
           const std::string& sentence) {
  if (hub.node) {
    write_entry(hub, cluster::Ejecting{account, cause, sentence});
  } else if (const Player* player = hub.online(account)) {
    hub.dismiss(*player->line, cause, {{"sentence", sentence}});
  }
}

}  // namespace pataphysic::host

#include "pataphysic/host/audit.hpp"

#include <algorithm>
#include <utility>

#include <boost/describe/enum_to_string.hpp>

#include "pataphysic/host/accounts.hpp"
#include "pataphysic/host/naming.hpp"
#include "pataphysic/protocol/json.hpp"
#include "pataphysic/rules/validate.hpp"
#include "pataphysic/text/unicode.hpp"

namespace pataphysic::host {
namespace {

using protocol::Json;

constexpr int most_uses_given = 200;

bool is_power(const Pending& request) {
  return rules::is_power(rules::right_for(request.command, request.sender));
}

bool is_unset(std::string_view json) {
  return json == "null" || json == R"("")" || json == R"("one")";
}

/// Adds ` key=value` for whatever is set. A target or a text goes by its key alone.
void spell_out(const Json& value, const std::string& key, std::string& detail) {
  if (value.is_object()) {
    for (const auto& [inner, part] : value.items()) {
      const bool is_its_words =
          inner == "words" || inner == "kind" || (inner == "name" && part.is_string());
      if (inner != "id") spell_out(part, is_its_words ? key : inner, detail);
    }
  } else if (value.is_array()) {
    for (const Json& element : value) spell_out(element, key, detail);
  } else if (const std::string shown = protocol::to_line(value); !key.empty() && !is_unset(shown)) {
    detail += (detail.empty() ? "" : " ") + key + '=' + shown;
  }
}

rules::AuditEntry entry_of(store::Use use) {
  return {seconds_of(use.time),   std::move(use.account),
          role_named(use.role),   std::move(use.command),
          std::move(use.detail),  std::move(use.scenario),
          std::move(use.refusal), use.times};
}

}  // namespace

void note_detail(Hub& hub, Pending& request, bool allowed) {
  if (!is_power(request)) return;
  rules::Command shown = request.command;
  const bool may_name_an_account =
      rules::is_among<rules::Office>(shown) || rules::is_one_of<rules::Hand>(shown);
  rules::for_each<rules::Target>(shown, [&](rules::Target& target) {
    if (const auto who = who_is(hub, target.id)) {
      target.name = hub.glossary.words(who->name);
    } else if (!allowed || !may_name_an_account) {
      target.name.clear();
    }
  });
  if (!allowed) rules::for_each<rules::Text>(shown, [](rules::Text& text) { text = {}; });
  if (allowed || !rules::is_one_of<rules::MakeInvitation>(shown))
    spell_out(protocol::to_json(shown), {}, request.detail);
}

void audit(Hub& hub, const Pending& request, const rules::Verdict& refusal) {
  if (!is_power(request)) return;
  store::Use use{calendar_now(),
                 request.account,
                 boost::describe::enum_to_string(request.role, ""),
                 protocol::to_json(request.command).at("kind").get<std::string>(),
                 request.detail,
                 request.scenario,
                 refusal ? std::string(refusal->why.id) : ""};
  const auto same = std::ranges::find_if(hub.desk.uses, [&](const store::Use& earlier) {
    return use.refusal == rules::why::too_fast.id && earlier.refusal == use.refusal &&
           earlier.account == use.account && earlier.command == use.command;
  });
  if (same == hub.desk.uses.end()) {
    hub.desk.uses.push_back(std::move(use));
  } else {
    ++same->times;
  }
}

void write_audit(Hub& hub) {
  if (hub.desk.uses.empty()) return;
  hub.keeper.have(
      [uses = std::exchange(hub.desk.uses, {})](store::Store& store) { store.add_uses(uses); },
      [] {});
}

void serve(const Call& call, const rules::ReadAudit& command) {
  write_audit(*call.hub);
  call.hub->keeper.ask([words = words_in(command.words.words)](
                           store::Store& store) { return store.uses(words, most_uses_given); },
                       [call](std::vector<store::Use> uses) {
                         rules::Findings findings;
                         for (store::Use& use : uses)
                           findings.audit.push_back(entry_of(std::move(use)));
                         call.done(std::move(findings));
                       });
}

}  // namespace pataphysic::host

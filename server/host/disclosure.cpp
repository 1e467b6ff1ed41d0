#include "pataphysic/host/disclosure.hpp"

#include <algorithm>
#include <limits>
#include <type_traits>
#include <utility>

#include <boost/describe/enum_to_string.hpp>

#include "pataphysic/codec/codec.hpp"
#include "pataphysic/host/accounts.hpp"
#include "pataphysic/host/erasure.hpp"
#include "pataphysic/host/node/commissions.hpp"
#include "pataphysic/host/node/node.hpp"
#include "pataphysic/host/node/post.hpp"
#include "pataphysic/host/ticks.hpp"
#include "pataphysic/protocol/json.hpp"
#include "pataphysic/record/log_files.hpp"

namespace pataphysic::host {
namespace {

namespace fs = std::filesystem;
using protocol::Json;

constexpr int data_version = 1;
constexpr std::size_t most_event_bytes = std::size_t{1} << 20U;

struct Dossier {
  record::Erasure person;
  Json document;

  bool has(std::uint64_t character) const {
    return std::ranges::count(person.characters, character) > 0;
  }
};

/// A part of a saved character, field by field.
template <class T>
Json json_of(const T& value) {
  if constexpr (rules::is_a<T, std::vector>) {
    Json list = Json::array();
    for (const auto& element : value) list.push_back(json_of(element));
    return list;
  } else if constexpr (std::is_enum_v<T>) {
    return boost::describe::enum_to_string(value, "");
  } else if constexpr (std::is_same_v<T, float>) {
    return protocol::to_json(value);
  } else if constexpr (rules::Record<T>) {
    Json object = Json::object();
    rules::for_each_field(
        value, [&](const char* name, const auto& field) { object[name] = json_of(field); });
    return object;
  } else {
    return value;
  }
}

Json avatar_json(store::Store& store, store::CharacterId id) {
  Json avatar{{"id", id}, {"name", store.character_name(id).value_or("")}};
  try {
    const world::Character character =
        codec::decode_character(store.character_record(id).value_or(""));
    const world::Progress& progress = character.progress;
    avatar["level"] = character.vitals.level;
    avatar["belongings"] = json_of(progress.belongings);
    avatar["remembered_by"] = json_of(progress.acquaintances);
    if (!progress.visitors.empty()) avatar["visitors"] = json_of(progress.visitors);
    for (const auto& [trait, value] :
         progress.character.empty() ? character.mind.traits : progress.own_traits)
      avatar["traits"][trait] = protocol::to_json(value);
  } catch (const protocol::Malformed& error) {
    avatar["unreadable"] = error.what();
  }
  return avatar;
}

Dossier from_store(store::Store& store, const store::Account& account, const text::Words& words) {
  Dossier dossier{erasure_for(store, account, words)};
  Json& document = dossier.document = {
      {"version", data_version}, {"account", account.name}, {"role", account.role}};
  if (account.consent && account.consent_time) {
    document["consent"] = {{"given", *account.consent},
                           {"version", account.consent_version},
                           {"time", seconds_of(*account.consent_time)}};
  }
  if (account.participant)
    document["study"] = {{"id", account.participant->study},
                         {"participant", account.participant->number}};
  if (const auto draft = store.draft(account.id)) {
    const rules::TestSheet sheet = codec::decode_draft(*draft).sheet;
    document["unfinished_test"] = {
        {"sex", sheet.sex}, {"age", sheet.age}, {"answers", sheet.digits}};
  }
  for (const store::CharacterId id : dossier.person.characters)
    document["avatars"].push_back(avatar_json(store, id));
  for (const store::Text& text : store.texts()) {
    if (dossier.has(text.author) && text.id != text.author)
      document["written_into_the_world"].push_back(text.words);
  }
  for (const store::Sanction& sanction :
       store.sanctions(account.id, std::numeric_limits<int>::max())) {
    document["sanctions"].push_back({{"measure", sanction.measure},
                                     {"time", seconds_of(sanction.time)},
                                     {"reason", sanction.reason}});
  }
  for (const bool open : {true, false}) {
    for (const store::Plea& row : store.pleas(open, std::numeric_limits<int>::max())) {
      if (dossier.has(row.from))
        document["pleas"].push_back(codec::decode_plea(row.record).plea.text.words);
    }
  }
  return dossier;
}

void add_personal_rows(const Dossier& dossier, const record::PersonalRows& rows, Json& session) {
  for (const auto& text : rows.texts) {
    if (dossier.has(text.author))
      session["texts"].push_back({{"kind", text.kind}, {"words", text.words}});
  }
  for (const auto& test : rows.answers) {
    if (dossier.has(test.character))
      session["tests"].push_back({{"sex", test.sex}, {"age", test.age}, {"answers", test.digits}});
  }
  for (const auto& participant : rows.participants) {
    if (participant.number == dossier.person.participant && participant.age > 0)
      session["age"] = participant.age;
  }
  for (const auto& response : rows.responses) {
    if (response.participant != dossier.person.participant) continue;
    session["responses"].push_back({{"questionnaire", response.questionnaire},
                                    {"occasion", response.occasion},
                                    {"item", response.item},
                                    {"value", response.value}});
  }
}

/// As many of the records about them as `room` bytes hold; the rest are counted.
void add_events(const Dossier& dossier, const fs::path& folder, std::size_t& room, Json& session) {
  std::vector<std::string> marks;
  marks.reserve(dossier.person.characters.size());
  for (const std::uint64_t id : dossier.person.characters)
    marks.push_back(",\"who\":" + std::to_string(id) + ',');
  if (const std::uint32_t number = dossier.person.participant)
    marks.push_back(",\"participant\":" + std::to_string(number) + ',');
  record::LogText in(folder);
  for (std::string line; !marks.empty() && std::getline(in, line);) {
    if (std::ranges::none_of(
            marks, [&](const std::string& mark) { return line.find(mark) != std::string::npos; }))
      continue;
    if (line.size() > room) {
      session["events_left_out"] = session.value("events_left_out", 0) + 1;
    } else if (Json record = Json::parse(line, nullptr, false); !record.is_discarded()) {
      room -= line.size();
      session["events"].push_back(std::move(record));
    }
  }
}

void withhold_memories(Json& document) {
  if (!document.contains("avatars")) return;
  for (Json& avatar : document["avatars"]) {
    if (avatar.erase("remembered_by") > 0) avatar["memories_left_out"] = true;
  }
}

std::string with_sessions(Dossier dossier, const fs::path& sessions, std::size_t room) {
  std::vector<fs::path> folders(fs::directory_iterator(sessions), fs::directory_iterator{});
  std::ranges::sort(folders, std::greater{});
  for (const fs::path& folder : folders) {
    Json session = Json::object();
    try {
      if (exists(folder / "personal.db"))
        add_personal_rows(dossier, record::Personal(folder).read(), session);
    } catch (const std::runtime_error&) {
      session["unreadable"] = true;
    }
    add_events(dossier, folder, room, session);
    if (!session.empty())
      dossier.document["sessions"][folder.filename().string()] = std::move(session);
  }
  return protocol::to_line(dossier.document);
}

void read_sessions(Hub& hub, const Dossier& dossier, std::size_t room,
                   const std::function<void(const std::string&)>& sequel) {
  hub.reader.post([&hub, dossier, room, sequel, sessions = hub.session.folder().parent_path()] {
    hub.mailbox.post([sequel, data = with_sessions(dossier, sessions, room)] { sequel(data); });
  });
}

/// Asks each node after `asked` in turn, and answers the call after the last.
void add_other_nodes(const Call& call, const cluster::Inquiry& inquiry, const std::string& data,
                     NodeId asked = NodeId::none) {
  Hub& hub = *call.hub;
  const auto& members = hub.node->directory->members();
  auto next = members.upper_bound(asked);
  while (next != members.end() && (next->first == hub.node->self || !next->second.ready)) ++next;
  if (next == members.end()) {
    call.done({.data = data});
    return;
  }
  cluster::Inquiry sent = inquiry;
  sent.ticket = entrust(
      hub, next->first, [call, inquiry, data, node = next->second](const world::Answer& answer) {
        Json document = Json::parse(data);
        if (answer.refusal) {
          document["nodes_left_out"].push_back(node.name);
        } else if (Json theirs = Json::parse(answer.findings.data); theirs.contains("sessions")) {
          for (const auto& [id, session] : theirs["sessions"].items())
            document["sessions"][id + "@" + node.name] = session;
        }
        add_other_nodes(call, inquiry, protocol::to_line(document), node.id);
      });
  send_parcel(hub, next->first, std::move(sent));
}

}  // namespace

void serve(const Call& call, Player& player, const rules::FetchData&) {
  Hub& hub = *call.hub;
  // The records name the condition and memories betray it, and a participant must not learn it
  // before the end.
  const auto course = hub.lab.course_of(player.participant());
  const std::size_t room = course && !study::is_over(course->stage()) ? 0 : most_event_bytes;
  const auto participant = hub.lab.participants.find(player.participant());
  const auto draft = participant == hub.lab.participants.end() ? std::vector<rules::Response>{}
                                                               : participant->second.responses;
  const auto finish = [call, room, draft](Dossier dossier) {
    if (room == 0) withhold_memories(dossier.document);
    for (const auto& [item, value] : draft)
      dossier.document["unfinished_questionnaire"][item] = value;
    const auto& node = call.hub->node;
    const std::size_t share = node ? room / node->directory->members().size() : room;
    const cluster::Inquiry inquiry{
        {}, dossier.person.characters, dossier.person.participant, share};
    read_sessions(*call.hub, dossier, share, [call, inquiry](const std::string& data) {
      call.hub->node ? add_other_nodes(call, inquiry, data) : call.done({.data = data});
    });
  };
  write_personal_rows(hub, [&hub, account = player.account, finish] {
    hub.keeper.ask([account, content = hub.content](
                       store::Store& store) { return from_store(store, account, content->words); },
                   finish);
  });
}

void take_inquiry(Hub& hub, NodeId from, const cluster::Inquiry& inquiry) {
  write_personal_rows(hub, [&hub, from, inquiry] {
    read_sessions(hub, {{inquiry.characters, inquiry.participant}, Json::object()},
                  inquiry.event_bytes,
                  [&hub, from, ticket = inquiry.ticket](const std::string& data) {
                    answer_node(hub, from, ticket, {.findings = {.data = data}});
                  });
  });
}

}  // namespace pataphysic::host

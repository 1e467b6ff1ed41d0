#include "pataphysic/scenes/world/chat_log.hpp"

#include <utility>

#include "pataphysic/rules/wording.hpp"
#include "pataphysic/ui/lettering.hpp"

namespace pataphysic::scenes {
namespace {

using Lines = std::vector<std::string>;

bool is(rules::Kind kind, const rules::Who& who, const link::Replica& replica) {
  const link::Visible* being = replica.find(who.id);
  return being && being->seen.kind == kind;
}

std::optional<Voice> only_if(bool wanted, Voice voice) {
  return wanted ? std::optional(voice) : std::nullopt;
}

Voice voice_on(rules::Channel channel) {
  switch (channel) {
    case rules::Channel::emote: return Voice::emote;
    case rules::Channel::party: return Voice::party;
    case rules::Channel::world: return Voice::world;
    case rules::Channel::whisper: return Voice::whisper;
    case rules::Channel::say: break;
  }
  return Voice::speech;
}

ChatTab home_of(Voice voice) {
  switch (voice) {
    case Voice::speech:
    case Voice::emote: return ChatTab::near;
    case Voice::party: return ChatTab::party;
    case Voice::whisper: return ChatTab::whispers;
    case Voice::world: return ChatTab::all;
    default: return ChatTab::story;
  }
}

std::string listed(const Lines& items, const text::Words& words) {
  std::string list;
  for (const std::string& item : items) list += (list.empty() ? "" : ", ") + item;
  return list.empty() ? words("report.none") : list;
}

Lines report_mind(const rules::MindSeen& mind, const content::Content& content,
                  const text::Words& words) {
  const mind::Network& network = content.network;
  Lines factors;
  for (const mind::Factor& factor : network.factors) {
    factors.push_back(factor.name + ' ' + ui::whole(mind::factor_value(factor, mind.traits)));
  }
  Lines emotions;
  for (const mind::Emotion emotion : network.every_emotion()) {
    const float value = mind.emotions.at(index(emotion));
    if (value < network.active_from) continue;
    emotions.push_back(network[emotion].name + ' ' + ui::whole(value));
  }
  Lines sentiments;
  for (const rules::SentimentSeen& sentiment : mind.sentiments) {
    sentiments.push_back(
        words("report.sentiment", {{"emotion", rules::emotion_name(sentiment.emotion, content)},
                                   {"toward", sentiment.toward.words},
                                   {"strength", ui::tenths(sentiment.strength)}}));
  }
  return {
      words("report.mind", {{"name", mind.who.name.words},
                            {"level", std::to_string(mind.level)},
                            {"mood", rules::mood_name(network.space_of(mind.mood), content.words)},
                            {"inner", ui::with_sign(mind.mood.inner)},
                            {"outer", ui::with_sign(mind.mood.outer)},
                            {"resistance", ui::whole(mind.pools.resistance)},
                            {"energy", ui::whole(mind.pools.energy)}}),
      words("report.factors", {{"list", listed(factors, words)}}),
      words("report.emotions", {{"list", listed(emotions, words)}}),
      words("report.sentiments", {{"list", listed(sentiments, words)}})};
}

Lines report_view(const link::Replica& replica, const content::Content& content,
                  const text::Words& words) {
  const content::Location& location = content.locations.at(replica.own.mind.place.location);
  Lines others;
  for (const auto& [id, being] : replica.beings) {
    if (id == replica.self()) continue;
    const std::string mood =
        rules::mood_name(content.network.space_of(being.seen.mood), content.words);
    others.push_back(being.identity.who.name.words + " (" + mood + ')');
  }
  return {location.description, words("report.look", {{"list", listed(others, words)}})};
}

Lines report_online(const std::vector<rules::Online>& online, const content::Content& content,
                    const text::Words& words) {
  Lines avatars;
  for (const auto& [avatar, where, level] : online) {
    const content::Location* location = content.locations.find(where);
    avatars.push_back(avatar.name.words + " (" + (location ? location->name : where) + ')');
  }
  return {words("report.online", {{"list", listed(avatars, words)}})};
}

}  // namespace

bool shows(ChatTab tab, Voice voice) {
  return tab == ChatTab::all || tab == home_of(voice) || voice == Voice::announcement ||
         voice == Voice::refusal;
}

void ChatLog::forget_authored() {
  std::erase_if(lines_, [](const ChatLine& line) {
    return line.voice == Voice::speech || home_of(line.voice) == ChatTab::story;
  });
}

void ChatLog::read(ChatTab tab) {
  if (tab == ChatTab::all) unread_ = {};
  unread_.at(static_cast<std::size_t>(tab)) = false;
}

void ChatLog::add(std::string words, Voice voice) {
  if (words.empty()) return;
  if (home_of(voice) != ChatTab::story) unread_.at(static_cast<std::size_t>(home_of(voice))) = true;
  if (!lines_.empty() && lines_.back().words == words && lines_.back().voice == voice) {
    ++lines_.back().times;
    return;
  }
  lines_.push_back({std::move(words), voice});
  if (lines_.size() > most_lines) lines_.pop_front();
}

std::optional<Voice> voice_of(const rules::Event& event, const link::Replica& replica) {
  using rules::Kind;
  if (rules::is_announcement(event)) return Voice::announcement;
  const auto own = [&](const rules::Who& who) { return who.id == replica.self(); };
  return std::visit(
      rules::Overloaded{
          [&](const rules::Said& e) {
            return only_if(!is(Kind::npc, e.speaker, replica), voice_on(e.channel));
          },
          [&](const rules::Acted& e) {
            return only_if(
                own(e.actor) || (own(e.target) && !is(Kind::manifestation, e.actor, replica)),
                Voice::aside);
          },
          [&](const rules::SpellCast& e) {
            return only_if(own(e.target) && !own(e.caster) && is(Kind::avatar, e.caster, replica),
                           Voice::aside);
          },
          [&](const rules::Arrived& e) { return only_if(!own(e.avatar), Voice::aside); },
          [](const rules::Departed&) { return std::optional(Voice::aside); },
          [](const rules::Affected&) { return std::optional<Voice>(); },
          [](const rules::Conversed&) { return std::optional<Voice>(); },
          [](const auto&) { return std::optional(Voice::story); }},
      event);
}

Lines report(const rules::Command& command, const rules::Findings& findings,
             const link::Replica& replica, const content::Content& content,
             const text::Words& words) {
  if (findings.mind) return report_mind(*findings.mind, content, words);
  if (std::holds_alternative<rules::Look>(command)) return report_view(replica, content, words);
  if (std::holds_alternative<rules::ListOnline>(command)) {
    return report_online(findings.online, content, words);
  }
  if (const auto* consent = std::get_if<rules::Consent>(&command)) {
    return {words(consent->given ? "report.consent_given" : "report.consent_withheld")};
  }
  using Unheard = std::variant<rules::Describe, rules::Dress, rules::Ignore, rules::Unignore>;
  if (rules::as<rules::Power>(command) || rules::as<Unheard>(command))
    return {words("report.done")};
  return {};
}

}  // namespace pataphysic::scenes

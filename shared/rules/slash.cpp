#include "pataphysic/rules/slash.hpp"

#include <algorithm>
#include <array>

#include <boost/describe/enum_from_string.hpp>

#include "pataphysic/rules/arguments.hpp"
#include "pataphysic/rules/validate.hpp"
#include "pataphysic/text/unicode.hpp"

namespace pataphysic::rules {
namespace {

using content::Content;

Command parse_create(Arguments& in) {
  Create create;
  const std::string way = in.id();
  if (way == "ipip") {
    create.test = TestSheet{in.word(), in.whole_number(), in.word()};
  } else if (way != "traits") {
    in.refuse_usage();
  }
  while (!in.at_end()) {
    auto [key, value] = in.setting();
    if (key == "name") {
      create.name = std::move(value);
    } else if (create.test) {
      in.refuse_usage();
    } else {
      create.traits.push_back({std::move(key), in.to_number(value)});
    }
  }
  return create;
}

Command parse_manifest(Arguments& in) {
  Manifest manifest{.emotion = in.id(), .name = plain(in.phrase())};
  while (!in.at_end()) {
    auto [key, value] = in.setting();
    if (key == "description") {
      manifest.description = plain(value);
    } else if (key == "spell") {
      manifest.spell_name = plain(value);
    } else if (key == "action") {
      manifest.action = value;
    } else if (key == "action_name") {
      manifest.action_name = plain(value);
    } else if (key == "line") {
      manifest.lines.push_back(plain(value));
    } else {
      in.refuse_usage();
    }
  }
  return manifest;
}

Command parse_dress(Arguments& in) {
  Dress dress;
  while (!in.at_end()) {
    const std::pair<std::string, std::string> setting = in.setting();
    bool known = false;
    for_each_field(dress.attire, [&](std::string_view part, int& place) {
      if (part != setting.first) return;
      place = in.to_whole_number(setting.second);
      known = true;
    });
    if (!known) in.refuse_usage();
  }
  return dress;
}

Command parse_set(Arguments& in) {
  Set set{in.target()};
  if (!boost::describe::enum_from_string(in.id().c_str(), set.quantity)) in.refuse_usage();
  set.value = in.number();
  return set;
}

template <class Enchant>
Command parse_enchantment(Arguments& in) {
  Enchant enchant{in.target(), in.id()};
  if (!in.at_end()) enchant.strength = in.number();
  return enchant;
}

template <class Aimed>
Command parse_aimed(Arguments& in) {
  return Aimed{in.last_target()};
}

/// With no name, the command means oneself, nobody, or the latest.
template <class Aimed>
Command parse_maybe_aimed(Arguments& in) {
  return in.at_end() ? Aimed{} : Aimed{in.last_target()};
}

template <class Speech>
Command parse_speech(Arguments& in) {
  return Speech{plain(in.text())};
}

template <class Bare>
Command parse_bare(Arguments&) {
  return Bare{};
}

template <class About>
Command parse_id(Arguments& in) {
  return About{in.id()};
}

template <class Ability>
Command parse_ability(Arguments& in) {
  return Ability{in.id(), in.last_target()};
}

struct Slash {
  /// The words of a usage also say what can be completed there. Its meaning is under
  /// "help.<name>" in the words.
  std::string_view usage;
  Command (*parse)(Arguments&);
  bool is_power = false;

  std::string_view name() const { return usage.substr(1, usage.find(' ') - 1); }
};

// Braced initialisers are evaluated from left to right, as the words are taken.
constexpr std::array slashes{
    Slash{"/create traits [facet=0..100 ...] | ipip M|F|N AGE DIGITS [name=...]", parse_create},
    Slash{"/say TEXT", parse_speech<Say>},
    Slash{"/me TEXT", parse_speech<Emote>},
    Slash{"/party TEXT", parse_speech<TellParty>},
    Slash{"/world TEXT", parse_speech<TellWorld>},
    Slash{"/whisper NAME TEXT",
          [](Arguments& in) -> Command { return Whisper{in.target(), plain(in.text())}; }},
    Slash{"/look", parse_bare<Look>},
    Slash{"/who", parse_bare<ListOnline>},
    Slash{"/mind [NAME]", parse_maybe_aimed<ReadMind>},
    Slash{"/goto NAME", parse_aimed<Approach>},
    Slash{"/walk X Y", [](Arguments& in) -> Command { return WalkTo{{in.number(), in.number()}}; }},
    Slash{"/enter LOCATION", parse_id<Enter>},
    Slash{"/examine THING", parse_id<Examine>},
    Slash{"/target [NAME]", parse_maybe_aimed<Select>},
    Slash{"/act ACTION TARGET", parse_ability<Act>},
    Slash{"/cast SPELL TARGET", parse_ability<Cast>},
    Slash{"/manifest EMOTION TITLE [description=... spell=... action=... action_name=... line=...]",
          parse_manifest},
    Slash{"/talk NAME", parse_aimed<Talk>},
    Slash{"/choose NUMBER", [](Arguments& in) -> Command { return Choose{in.whole_number()}; }},
    Slash{"/invite NAME", parse_aimed<Invite>},
    Slash{"/accept [NAME]", parse_maybe_aimed<Accept>},
    Slash{"/decline [NAME]", parse_maybe_aimed<Decline>},
    Slash{"/leave", parse_bare<LeaveParty>},
    Slash{"/recruit NAME", parse_aimed<Recruit>},
    Slash{"/dismiss NAME", parse_aimed<Dismiss>},
    Slash{"/ignore NAME", parse_aimed<Ignore>},
    Slash{"/unignore NAME", parse_aimed<Unignore>},
    Slash{"/describe [TEXT]",
          [](Arguments& in) { return in.at_end() ? Describe{} : parse_speech<Describe>(in); }},
    Slash{"/dress [skin=N hair=N hair_colour=N clothes=N clothes_colour=N trim_colour=N extra=N]",
          parse_dress},
    Slash{"/form open|closed",
          [](Arguments& in) -> Command { return FillForm{in.either("open", "closed")}; }},
    Slash{"/retire YOUR_NAME", [](Arguments& in) -> Command { return Retire{in.phrase()}; }},
    Slash{"/consent yes|no",
          [](Arguments& in) -> Command { return Consent{in.either("yes", "no")}; }},
    Slash{"/curse NAME EMOTION [STRENGTH]", parse_enchantment<Curse>, true},
    Slash{"/bless NAME EMOTION [STRENGTH]", parse_enchantment<Bless>, true},
    Slash{"/stimulate NAME EMOTION AMOUNT",
          [](Arguments& in) -> Command { return Stimulate{in.target(), in.id(), in.number()}; },
          true},
    Slash{"/teach NAME SPELL", [](Arguments& in) -> Command { return Teach{in.target(), in.id()}; },
          true},
    Slash{"/summon NAME", parse_aimed<Summon>, true},
    Slash{"/set NAME inner|outer|level|energy|resistance VALUE", parse_set, true},
};

/// In the order of `Show`.
constexpr std::array<std::string_view, 3> shown{"/help", "/quests", "/diary"};

const Slash* find_slash(std::string_view name) {
  const auto* const found = std::ranges::find(slashes, name, &Slash::name);
  return found == slashes.end() ? nullptr : found;
}

bool may_use(const Slash& slash, Role role) { return !slash.is_power || has_powers(role); }

Parsed validated(Command command, const Content& content) {
  if (auto refusal = validate(command, content)) return std::move(*refusal);
  return command;
}

/// Splits at each `separator` that is not within double quotes.
std::vector<std::string> split(std::string_view line, char separator) {
  std::vector<std::string> parts(1);
  bool quoted = false;
  for (const char c : line) {
    if (c == '"') quoted = !quoted;
    if (c == separator && !quoted) {
      parts.emplace_back();
    } else {
      parts.back() += c;
    }
  }
  return parts;
}

std::vector<std::string> words_for(std::string_view place, const std::vector<std::string>& names,
                                   const Content& content) {
  std::vector<std::string> words;
  const auto add_ids = [&](const auto& entries) {
    for (const auto& entry : entries) words.push_back(entry.id);
  };
  if (place == "NAME" || place == "[NAME]" || place == "TARGET") return names;
  if (place == "ACTION") add_ids(content.actions);
  if (place == "SPELL") add_ids(content.spells);
  if (place == "LOCATION") add_ids(content.locations);
  if (place == "THING") {
    for (const content::Location& location : content.locations) add_ids(location.things);
  }
  if (place == "EMOTION") add_ids(content.network.emotions);
  if (place.size() > 1 && place.find('|') != std::string_view::npos) return split(place, '|');
  return words;
}

}  // namespace

Parsed parse_line(std::string_view line, const Content& content) {
  if (!text::is_utf8(line)) return validated(Say{plain(std::string(line))}, content);
  std::string trimmed = Arguments(line, {}).text();
  if (!trimmed.starts_with('/')) return validated(Say{plain(std::move(trimmed))}, content);

  const std::string typed = Arguments(trimmed, {}).id();
  if (const auto* const local = std::ranges::find(shown, typed); local != shown.end()) {
    return static_cast<Show>(local - shown.begin());
  }
  const Slash* slash = find_slash(std::string_view(typed).substr(1));
  if (!slash) return Refusal{why::unknown_command, typed};

  Arguments in(std::string_view(trimmed).substr(typed.size()), std::string(slash->usage));
  Command command = slash->parse(in);
  if (auto refusal = in.finish()) return std::move(*refusal);
  return validated(std::move(command), content);
}

std::vector<CommandHelp> help(Role role, const Content& content) {
  std::vector<CommandHelp> lines;
  for (const Slash& slash : slashes) {
    if (!may_use(slash, role)) continue;
    lines.push_back({std::string(slash.usage), content.words("help." + std::string(slash.name()))});
  }
  for (const std::string_view usage : shown) {
    lines.push_back({std::string(usage), content.words("help." + std::string(usage.substr(1)))});
  }
  return lines;
}

std::vector<std::string> complete(std::string_view line, Role role,
                                  const std::vector<std::string>& names, const Content& content) {
  if (!line.starts_with('/') || !text::is_utf8(line)) return {};
  const std::vector<std::string> typed = split(line, ' ');
  std::vector<std::string> words;
  if (typed.size() == 1) {
    for (const Slash& slash : slashes) {
      if (may_use(slash, role)) words.push_back("/" + std::string(slash.name()));
    }
    words.insert(words.end(), shown.begin(), shown.end());
  } else if (const Slash* slash = find_slash(std::string_view(typed.front()).substr(1))) {
    const std::vector<std::string> places = split(slash->usage, ' ');
    if (typed.size() <= places.size()) words = words_for(places[typed.size() - 1], names, content);
  }

  const std::string before(line.substr(0, line.size() - typed.back().size()));
  const std::string start = text::fold(typed.back().substr(typed.back().starts_with('"') ? 1 : 0));
  std::vector<std::string> lines;
  for (const std::string& word : words) {
    if (!text::fold(word).starts_with(start)) continue;
    const std::string_view quote = word.find(' ') == std::string::npos ? "" : "\"";
    lines.emplace_back(before).append(quote).append(word).append(quote);
  }
  return lines;
}

}  // namespace pataphysic::rules

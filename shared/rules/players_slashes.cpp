#include <array>

#include "pataphysic/rules/grammar.hpp"

namespace pataphysic::rules {
namespace {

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
  while (!in.at_end()) take_setting(in, in.key(), manifest);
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

Command parse_seat(Arguments& in) {
  if (in.at_number()) return Seat{in.whole_number()};
  return Seat{in.either("stranger", "nobody") ? stranger : no_visitor};
}

Command parse_consent(Arguments& in) {
  Consent consent{in.either("yes", "no")};
  if (in.at_end()) return consent;
  if (in.key() != "age") in.refuse_usage();
  consent.age = in.whole_number();
  return consent;
}

Command parse_answer(Arguments& in) {
  Respond respond{.questionnaire = in.id(), .complete = true};
  while (!in.at_end()) {
    auto [item, value] = in.setting();
    respond.responses.push_back({std::move(item), std::move(value)});
  }
  return respond;
}

template <class Speech>
Command parse_speech(Arguments& in) {
  return Speech{plain(in.text())};
}

template <class About>
Command parse_id(Arguments& in) {
  return About{in.id()};
}

template <class Ability>
Command parse_ability(Arguments& in) {
  return Ability{in.id(), in.last_target()};
}

constexpr std::array players_table{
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
    Slash{"/face smile|plain|unseen",
          [](Arguments& in) -> Command { return ShowFace{take_enum<RealFace>(in)}; }},
    Slash{"/seat NUMBER|stranger|nobody", parse_seat, Right::seat},
    Slash{"/give ITEM NAME", parse_ability<Give>},
    Slash{"/use ITEM", parse_id<Consume>},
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
    Slash{"/consent yes|no [age=N]", parse_consent},
    Slash{"/answer QUESTIONNAIRE [item=... ...]", parse_answer},
    Slash{"/quit", parse_bare<LeaveStudy>},
    Slash{"/mydata", parse_bare<FetchData>},
    Slash{"/erase YOUR_ACCOUNT", [](Arguments& in) -> Command { return EraseData{in.phrase()}; }},
    Slash{"/stop [TEXT]", [](Arguments& in) -> Command { return Plead{.text = take_rest(in)}; }},
    Slash{"/unburden [EMOTION]",
          [](Arguments& in) -> Command {
            return Plead{.need = Need::lift, .emotion = in.at_end() ? "" : in.id()};
          }},
    Slash{"/report NAME TEXT",
          [](Arguments& in) -> Command {
            return Plead{.need = Need::report, .about = in.target(), .text = plain(in.text())};
          }},
    Slash{"/myself", parse_bare<Reclaim>},
};

}  // namespace

std::span<const Slash> players_slashes() { return players_table; }

void take_setting(Arguments& in, const std::string& key, Manifest& manifest) {
  const std::string value = in.phrase();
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

}  // namespace pataphysic::rules

#include <array>

#include "pataphysic/rules/grammar.hpp"

namespace pataphysic::rules {
namespace {

Command parse_watch(Arguments& in) {
  Watch watch{in.either("on", "off")};
  if (watch.on && !in.at_end()) watch.focus = in.last_target();
  return watch;
}

Command parse_narrate(Arguments& in) {
  Narrate narrate;
  if (in.at('@')) take_whom(in, narrate.target, narrate.group);
  narrate.text = plain(in.text());
  return narrate;
}

Command parse_author(Arguments& in) {
  Author author{{.emotion = in.id(), .name = plain(in.phrase())}};
  while (!in.at_end()) {
    const std::string key = in.key();
    if (key == "power") {
      author.power = in.number();
    } else {
      take_setting(in, key, author.written);
    }
  }
  return author;
}

Command parse_start(Arguments& in) {
  StartScenario start{in.id()};
  while (!in.at_end()) start.cast.push_back({in.key(), in.phrase_target()});
  return start;
}

Command parse_direct(Arguments& in) {
  Direct direct{take_enum<Cue>(in)};
  if (direct.cue >= Cue::excuse) in.refuse_usage();
  if (!in.at_end()) direct.run = static_cast<std::uint32_t>(in.whole_number());
  return direct;
}

template <Measure Taken>
Command parse_sanction(Arguments& in) {
  Sanction sanction{in.target(), Taken};
  if (Taken != Measure::kick && in.at_number()) sanction.minutes = in.whole_number();
  sanction.reason = take_rest(in);
  return sanction;
}

template <Measure Taken>
Command parse_pardon(Arguments& in) {
  return Pardon{in.last_target(), Taken};
}

MakeInvitation take_invitation(Arguments& in) {
  MakeInvitation invitation{.uses = 8, .days = 7};
  while (!in.at_end()) {
    const std::string key = in.key();
    if (key == "uses") {
      invitation.uses = in.whole_number();
    } else if (key == "days") {
      invitation.days = in.whole_number();
    } else if (key == "address") {
      invitation.address = in.word();
    } else {
      in.refuse_usage();
    }
  }
  return invitation;
}

std::uint32_t take_group(Arguments& in) { return static_cast<std::uint32_t>(in.whole_number()); }

Command parse_note(Arguments& in) {
  Note note;
  if (in.at('#')) note.group = static_cast<std::uint32_t>(in.to_whole_number(in.word().substr(1)));
  note.text = plain(in.text());
  return note;
}

Command parse_playback(Arguments& in) {
  const std::string verb = in.id();
  if (verb == "speed") return Playback{.speed = in.number()};
  if (verb == "seek") return Playback{.seek_s = in.number()};
  if (verb != "pause" && verb != "play") in.refuse_usage();
  return Playback{.paused = verb == "pause"};
}

Command parse_close(Arguments& in) {
  return ClosePlea{static_cast<std::uint32_t>(in.whole_number()), take_rest(in)};
}

template <class Search>
Command parse_search(Arguments& in) {
  return Search{take_rest(in)};
}

constexpr Right moderate = Right::moderate;
constexpr Right administer = Right::administer;
constexpr Right research = Right::research;

constexpr std::array office_table{
    Slash{"/survey", parse_bare<Survey>, Right::watch},
    Slash{"/watch on|off [NAME]", parse_watch, Right::watch},
    Slash{"/feed [TEXT]", parse_search<SearchFeed>, Right::watch},
    Slash{
        "/mark begin|end TITLE",
        [](Arguments& in) -> Command { return Mark{in.either("begin", "end"), plain(in.text())}; },
        Right::watch},
    Slash{"/narrate [@ROOM|@cast|@all] TEXT", parse_narrate, Right::stage},
    Slash{"/confide NAME TEXT",
          [](Arguments& in) -> Command { return Narrate{in.target(), {}, plain(in.text())}; },
          Right::stage},
    Slash{"/library", parse_bare<ListLibrary>, Right::stage},
    Slash{"/author EMOTION TITLE [power=N description=... spell=... action=... action_name=... "
          "line=...]",
          parse_author, Right::stage},
    Slash{"/discard TITLE", [](Arguments& in) -> Command { return Discard{plain(in.phrase())}; },
          Right::stage},
    Slash{"/start SCENARIO [part=NAME ...]", parse_start, Right::stage},
    Slash{"/scenario hold|resume|next|skip|stop [RUN]", parse_direct, Right::stage},
    Slash{"/excuse NAME",
          [](Arguments& in) -> Command { return Direct{Cue::excuse, 0, in.last_target()}; },
          Right::stage},
    Slash{"/reload", parse_bare<Reload>, Right::stage},
    Slash{"/mute NAME [MINUTES] [REASON]", parse_sanction<Measure::mute>, moderate},
    Slash{"/unmute NAME", parse_pardon<Measure::mute>, moderate},
    Slash{"/kick NAME [REASON]", parse_sanction<Measure::kick>, moderate},
    Slash{"/ban NAME [MINUTES] [REASON]", parse_sanction<Measure::ban>, moderate},
    Slash{"/unban NAME", parse_pardon<Measure::ban>, moderate},
    Slash{"/rename NAME NEW_NAME",
          [](Arguments& in) -> Command { return Rename{in.target(), plain(in.phrase())}; },
          moderate},
    Slash{"/redact NAME", parse_aimed<Redact>, moderate},
    Slash{"/history [NAME]", parse_maybe_aimed<ReadHistory>, moderate},
    Slash{"/pleas [open|closed]",
          [](Arguments& in) -> Command {
            return ListPleas{!in.at_end() && in.either("closed", "open")};
          },
          moderate},
    Slash{"/close NUMBER [TEXT]", parse_close, moderate},
    Slash{"/accounts", parse_bare<ListAccounts>, administer},
    Slash{"/role NAME player|gm|researcher|admin|station",
          [](Arguments& in) -> Command { return Appoint{in.target(), take_enum<Role>(in)}; },
          administer},
    Slash{"/invitation [uses=N days=N address=HOST:PORT]",
          [](Arguments& in) -> Command { return take_invitation(in); }, administer},
    Slash{"/password NAME", parse_aimed<ResetPassword>, administer},
    Slash{"/audit [TEXT]", parse_search<ReadAudit>, administer},
    Slash{"/studies", parse_bare<ListStudies>, research},
    Slash{"/enrol STUDY [uses=N days=N address=HOST:PORT]",
          [](Arguments& in) -> Command { return InviteToStudy{in.id(), take_invitation(in)}; },
          research},
    Slash{"/observe [GROUP]",
          [](Arguments& in) -> Command { return Observe{in.at_end() ? 0 : take_group(in)}; },
          research},
    Slash{"/note [#GROUP] TEXT", parse_note, research},
    Slash{"/group GROUP hold|resume|next|skip|stop",
          [](Arguments& in) -> Command { return Conduct{take_group(in), take_enum<Cue>(in)}; },
          research},
    Slash{"/playback pause|play|speed|seek [NUMBER]", parse_playback, research},
};

}  // namespace

std::span<const Slash> office_slashes() { return office_table; }

}  // namespace pataphysic::rules

#include "pataphysic/rules/validate.hpp"

#include <algorithm>
#include <sstream>

#include "pataphysic/personality/answers.hpp"
#include "pataphysic/rules/wording.hpp"
#include "pataphysic/text/unicode.hpp"

namespace pataphysic::rules {
namespace {

using content::Content;

/// Further than any map reaches, in tiles; and more than any pool holds.
constexpr float far = 1e4f;
constexpr float plenty = 1e9f;

constexpr float largest_wardrobe = 255;
constexpr float ten_years = 3650;

/// An id as it may be shown back to whoever sent it.
std::string echo(std::string_view id) {
  return text::check_line(id, limit::ability_name) ? "…" : std::string(id);
}

/// Such as "sv" or "pt-br", or empty.
bool is_language(std::string_view code) {
  return code.size() <= 8 &&
         code.find_first_not_of("abcdefghijklmnopqrstuvwxyz-") == std::string_view::npos &&
         !code.starts_with('-');
}

Verdict first_of(std::initializer_list<Verdict> verdicts) {
  for (const Verdict& verdict : verdicts) {
    if (verdict) return verdict;
  }
  return std::nullopt;
}

Verdict flawed(std::optional<text::Flaw> flaw, std::string_view field, std::size_t most,
               const text::Words& words) {
  if (!flaw) return std::nullopt;
  return Refusal{why::bad_text, words("field." + std::string(field)),
                 words("flaw." + std::string(name_of(*flaw)), {{"limit", std::to_string(most)}})};
}

class Validator {
 public:
  explicit Validator(const Content& content) : content_(content) {}

  Verdict operator()(const Create& create) const {
    if (!create.name.empty()) {
      if (auto refusal = validate_name(create.name, content_.words)) return refusal;
    }
    for (const auto& [trait, value] : create.traits) {
      if (!content_.network.find_trait(trait)) return Refusal{why::unknown_trait, echo(trait)};
      if (auto refusal = within("trait", value, 0, mind::trait_most)) return refusal;
    }
    return create.test ? finished(*create.test) : std::nullopt;
  }

  Verdict operator()(const KeepDraft& keep) const {
    const auto& [sex, age, digits, language] = keep.sheet;
    if (!personality::parse_answers(digits) || (!sex.empty() && !personality::parse_sex(sex)) ||
        !is_language(language)) {
      return Refusal{why::bad_answers};
    }
    return within("age", static_cast<float>(age), 0, 999);
  }

  template <class Speech>
    requires boost::mp11::mp_contains<Chat, Speech>::value
  Verdict operator()(const Speech& speech) const {
    return line(speech.text, "chat", limit::chat);
  }

  Verdict operator()(const Describe& describe) const {
    return maybe_line(describe.text, "description", limit::description);
  }

  Verdict operator()(const Dress& dress) const {
    Verdict verdict;
    for_each_field(dress.attire, [&](std::string_view /*part*/, int place) {
      if (!verdict) verdict = within("attire", static_cast<float>(place), 0, largest_wardrobe);
    });
    return verdict;
  }

  Verdict operator()(const Retire& retire) const {
    return validate_name(retire.name, content_.words);
  }

  Verdict operator()(const Examine& examine) const {
    if (content_.find_thing(examine.thing)) return std::nullopt;
    return Refusal{why::unknown_thing, echo(examine.thing)};
  }

  Verdict operator()(const Enter& enter) const {
    if (content_.locations.find(enter.location)) return std::nullopt;
    return Refusal{why::unknown_location, echo(enter.location)};
  }

  Verdict operator()(const Steer& steer) const { return point(steer.direction); }
  Verdict operator()(const WalkTo& walk) const { return point(walk.place); }
  Verdict operator()(const Act& act) const { return action(act.action); }
  Verdict operator()(const Cast& cast) const { return spell(cast.spell); }

  Verdict operator()(const Manifest& manifest) const {
    if (manifest.lines.size() > limit::exclamations) {
      return Refusal{why::too_many_lines, std::to_string(limit::exclamations)};
    }
    for (const Text& exclamation : manifest.lines) {
      if (auto refusal = maybe_line(exclamation, "exclamation", limit::exclamation)) return refusal;
    }
    return first_of({emotion(manifest.emotion),
                     line(manifest.name, "name", limit::manifestation_name),
                     maybe_line(manifest.description, "description", limit::description),
                     maybe_line(manifest.spell_name, "spell_name", limit::ability_name),
                     maybe_line(manifest.action_name, "action_name", limit::ability_name),
                     manifest.action.empty() ? std::nullopt : action(manifest.action)});
  }

  Verdict operator()(const Curse& curse) const {
    return first_of(
        {enchantment(curse), valence(curse.emotion, mind::Valence::negative), power(curse.power)});
  }
  Verdict operator()(const Bless& bless) const {
    return first_of(
        {enchantment(bless), valence(bless.emotion, mind::Valence::positive), power(bless.power)});
  }
  Verdict operator()(const Preview& preview) const { return enchantment(preview); }
  Verdict operator()(const Lift& lift) const { return maybe_emotion(lift.emotion); }
  Verdict operator()(const Stimulate& stimulate) const {
    return first_of({emotion(stimulate.emotion), within("amount", stimulate.amount, -far, far)});
  }

  Verdict operator()(const Teach& teach) const { return spell(teach.spell); }
  Verdict operator()(const Give& give) const { return item(give.item); }
  Verdict operator()(const Consume& consume) const { return item(consume.item); }
  Verdict operator()(const Seat& seat) const {
    if (seat.visitor == stranger) return std::nullopt;
    return within("visitor", static_cast<float>(seat.visitor), 0, highest_visitor);
  }
  Verdict operator()(const Supply& supply) const { return item(supply.item); }
  Verdict operator()(const Elapse& elapse) const {
    return within("days", elapse.days, 0, ten_years);
  }

  Verdict operator()(const Set& set) const {
    switch (set.quantity) {
      case Quantity::inner:
      case Quantity::outer: return within("mood", set.value, -mind::mood_most, mind::mood_most);
      case Quantity::level: return level(set.value);
      case Quantity::power: return power(set.value);
      case Quantity::energy:
      case Quantity::resistance: break;
    }
    return within("amount", set.value, 0, plenty);
  }

  Verdict operator()(const Hand& hand) const {
    if (hand.character.empty() || content_.characters.find(hand.character)) return std::nullopt;
    return Refusal{why::unknown_character, echo(hand.character)};
  }
  Verdict operator()(const Spawn& spawn) const {
    return first_of({line(spawn.title, "name", limit::ability_name), power(spawn.power),
                     level(static_cast<float>(spawn.level.value_or(1)))});
  }
  Verdict operator()(const Puppet& puppet) const {
    return suits_a_puppet(puppet.deed) ? std::visit(*this, puppet.deed)
                                       : Refusal{why::not_for_puppets};
  }
  Verdict operator()(const Pause& pause) const { return maybe_location(pause.location); }
  Verdict operator()(const Reset& reset) const { return maybe_location(reset.location); }

  Verdict operator()(const Plead& plead) const {
    return first_of({maybe_emotion(plead.emotion), remark(plead.text)});
  }
  Verdict operator()(const SearchFeed& search) const { return remark(search.words); }
  Verdict operator()(const ReadAudit& search) const { return remark(search.words); }
  Verdict operator()(const ClosePlea& close) const { return remark(close.answer); }
  Verdict operator()(const Mark& mark) const { return line(mark.title, "chat", limit::chat); }
  Verdict operator()(const Narrate& narrate) const {
    return line(narrate.text, "chat", limit::chat);
  }
  Verdict operator()(const Discard& discard) const {
    return line(discard.title, "name", limit::ability_name);
  }
  Verdict operator()(const Rename& rename) const {
    return validate_name(rename.name.words, content_.words);
  }

  Verdict operator()(const Author& author) const {
    if (auto refusal = first_of({(*this)(author.written), power(author.power)})) return refusal;
    const content::AffectiveAction* used = content_.actions.find(author.written.action);
    const bool unfit = used && !used->kindly && is_blessing(author.written.emotion, content_);
    return unfit ? Refusal{why::unkindly_action, used->name} : Verdict();
  }

  Verdict operator()(const StartScenario& start) const {
    const content::Scenario* scenario = content_.scenarios.find(start.scenario);
    if (!scenario) return Refusal{why::unknown_scenario, echo(start.scenario)};
    for (const Casting& casting : start.cast) {
      if (std::ranges::count(scenario->parts, casting.part, &content::ScenarioPart::id) == 0) {
        return Refusal{why::unknown_part, echo(casting.part)};
      }
    }
    return std::nullopt;
  }

  Verdict operator()(const Direct& direct) const { return meant(direct.cue <= Cue::excuse); }
  Verdict operator()(const Pardon& pardon) const {
    return meant(pardon.measure == Measure::mute || pardon.measure == Measure::ban);
  }
  Verdict operator()(const Sanction& sanction) const {
    return first_of({meant(sanction.measure <= Measure::ban),
                     count("minutes", sanction.minutes, 0, limit::sanction_minutes),
                     remark(sanction.reason)});
  }
  Verdict operator()(const MakeInvitation& invitation) const {
    return first_of({count("uses", invitation.uses, 1, limit::invitation_uses),
                     count("days", invitation.days, 1, limit::invitation_days),
                     remark(plain(invitation.address))});
  }

  Verdict operator()(const Consent& consent) const {
    return first_of({count("age", consent.age, 0, personality::max_age),
                     maybe_line(plain(consent.version), "name", limit::ability_name)});
  }
  Verdict operator()(const Respond& respond) const {
    for (const auto& [item, value] : respond.responses) {
      // An answer may run over several lines.
      std::string flat = value;
      std::ranges::replace(flat, '\n', ' ');
      if (auto refusal = first_of({line(plain(item), "name", limit::ability_name),
                                   maybe_line(plain(flat), "response", limit::response)}))
        return refusal;
    }
    return line(plain(respond.questionnaire), "name", limit::ability_name);
  }
  Verdict operator()(const EraseData& erase) const {
    return validate_name(erase.account, content_.words);
  }
  Verdict operator()(const InviteToStudy& invite) const {
    return first_of(
        {line(plain(invite.study), "name", limit::ability_name), (*this)(invite.invitation)});
  }
  Verdict operator()(const Note& note) const { return line(note.text, "chat", limit::chat); }
  Verdict operator()(const Conduct& conduct) const { return meant(conduct.cue < Cue::excuse); }
  Verdict operator()(const Playback& playback) const {
    return first_of({within("speed", playback.speed.value_or(1), limit::slowest_playback,
                            limit::fastest_playback),
                     within("time", playback.seek_s.value_or(0), 0, plenty)});
  }

  // These are parts of several commands.

  Verdict operator()(const Target& target) const {
    return maybe_line(plain(target.name), "name", limit::chat);
  }
  Verdict operator()(const Group& group) const { return maybe_location(group.location); }
  Verdict operator()(const Whereabouts& where) const {
    return first_of({maybe_location(where.location), point(where.at.value_or(map::Point{}))});
  }

  /// The rest hold nothing that could be wrong in itself.
  Verdict operator()(const auto&) const { return std::nullopt; }

 private:
  Verdict within(std::string_view field, float value, float least, float most) const {
    if (value >= least && value <= most) return std::nullopt;
    std::ostringstream range;
    range << least << " … " << most;
    return Refusal{why::out_of_bounds, content_.words("field." + std::string(field)), range.str()};
  }

  Verdict point(map::Point at) const {
    return first_of({within("place", at.x, -far, far), within("place", at.y, -far, far)});
  }

  Verdict line(const Text& text, std::string_view field, std::size_t most) const {
    return flawed(text::check_line(text.words, most), field, most, content_.words);
  }

  Verdict maybe_line(const Text& text, std::string_view field, std::size_t most) const {
    return text.words.empty() ? std::nullopt : line(text, field, most);
  }

  Verdict emotion(const std::string& id) const {
    if (content_.network.find_emotion(id)) return std::nullopt;
    return Refusal{why::unknown_emotion, echo(id)};
  }

  Verdict action(const std::string& id) const {
    return content_.actions.find(id) ? Verdict() : Refusal{why::unknown_action, echo(id)};
  }

  Verdict item(std::string_view id) const {
    if (content_.items.find(id)) return std::nullopt;
    return Refusal{why::unknown_object, echo(id)};
  }

  Verdict spell(const std::string& id) const {
    return content_.spells.find(id) ? Verdict() : Refusal{why::unknown_spell, echo(id)};
  }

  Verdict count(std::string_view field, int value, int least, int most) const {
    return within(field, static_cast<float>(value), static_cast<float>(least),
                  static_cast<float>(most));
  }

  Verdict level(float value) const {
    return within("level", value, 1, static_cast<float>(content_.tuning.last_level()));
  }

  Verdict power(std::optional<float> value) const {
    return within("power", value.value_or(1), content::least_power, content::most_power);
  }

  Verdict remark(const Text& text) const { return maybe_line(text, "chat", limit::chat); }

  /// For an enumeration that has more values than this command can be given.
  static Verdict meant(bool fits) { return fits ? Verdict() : Refusal{why::no_such_choice}; }

  Verdict maybe_emotion(const std::string& id) const {
    return id.empty() ? std::nullopt : emotion(id);
  }

  Verdict maybe_location(const std::string& id) const {
    return id.empty() ? std::nullopt : (*this)(Enter{id});
  }

  Verdict valence(const std::string& id, mind::Valence needed) const {
    const auto known = content_.network.find_emotion(id);
    if (!known || content_.network[*known].valence == needed) return std::nullopt;
    return Refusal{needed == mind::Valence::negative ? why::not_negative : why::not_positive,
                   content_.network[*known].name};
  }

  Verdict enchantment(const auto& command) const {
    const std::string& kind = command.toward.category;
    if (!kind.empty() && !content_.words.has("kind." + kind))
      return Refusal{why::unknown_kind, echo(kind)};
    return first_of({emotion(command.emotion),
                     within("strength", command.strength.value_or(1), 0.1f, mind::sentiment_most)});
  }

  Verdict finished(const TestSheet& sheet) const {
    const auto answers = personality::parse_answers(sheet.digits);
    if (!answers || !personality::parse_sex(sheet.sex) || !is_language(sheet.language)) {
      return Refusal{why::bad_answers};
    }
    if (personality::validity(*answers) == personality::Validity::too_many_missing) {
      return Refusal{why::too_many_missing, std::to_string(personality::max_missing)};
    }
    return within("age", static_cast<float>(sheet.age), personality::min_age, personality::max_age);
  }

  const Content& content_;
};

}  // namespace

Verdict validate(const Command& command, const Content& content) {
  const Validator validator(content);
  Verdict verdict = std::visit(validator, command);
  const auto check_part = [&](const auto& part) {
    if (!verdict) verdict = validator(part);
  };
  for_each<Target>(command, check_part);
  for_each<Group>(command, check_part);
  for_each<Whereabouts>(command, check_part);
  return verdict;
}

Verdict validate_name(std::string_view name, const text::Words& words) {
  return flawed(text::check_name(name, limit::name), "name", limit::name, words);
}

Right right_for(const Command& command, BeingId sender) {
  if (const auto* read = std::get_if<ReadMind>(&command)) {
    const bool own = read->target.empty() || (read->target.id == sender && sender != BeingId::none);
    return own ? Right::play : Right::stage;
  }
  if (const auto* watch = std::get_if<Watch>(&command)) {
    return watch->focus.empty() ? Right::watch : Right::stage;
  }
  if (is_one_of<Seat>(command)) return Right::seat;
  if (is_one_of<Survey, SearchFeed, Mark, Veil, Teleport>(command)) return Right::watch;
  if (is_one_of<ListStudies, InviteToStudy, Observe, Note, Conduct, Playback>(command))
    return Right::research;
  if (is_one_of<Sanction, Pardon, Rename, Redact, ReadHistory, ListPleas, ClosePlea>(command)) {
    return Right::moderate;
  }
  if (is_one_of<ListAccounts, Appoint, MakeInvitation, ResetPassword, ReadAudit>(command)) {
    return Right::administer;
  }
  const bool staffs = is_among<Power>(command) || is_among<Office>(command);
  return staffs && !is_one_of<Plead>(command) ? Right::stage : Right::play;
}

Verdict check_right(const Command& command, BeingId sender, Role role) {
  const Right right = right_for(command, sender);
  if (may(role, right)) return std::nullopt;
  if (right == Right::watch) return Refusal{why::needs_staff};
  if (right == Right::research) return Refusal{why::needs_researcher};
  if (right == Right::seat) return Refusal{why::needs_station};
  return Refusal{right == Right::administer ? why::needs_admin : why::needs_game_master};
}

bool suits_a_puppet(const Deed& deed) {
  return is_one_of<Say, Emote, Steer, WalkTo, Approach, Act, Cast>(deed);
}

}  // namespace pataphysic::rules

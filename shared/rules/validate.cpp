#include "pataphysic/rules/validate.hpp"

#include <sstream>

#include "pataphysic/personality/answers.hpp"
#include "pataphysic/text/unicode.hpp"

namespace pataphysic::rules {
namespace {

using content::Content;

/// Further than any map reaches, in tiles; and more than any pool holds.
constexpr float far = 1e4f;
constexpr float plenty = 1e9f;

constexpr float largest_wardrobe = 255;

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
    return enchantment(curse, mind::Valence::negative, why::not_negative);
  }

  Verdict operator()(const Bless& bless) const {
    return enchantment(bless, mind::Valence::positive, why::not_positive);
  }

  Verdict operator()(const Stimulate& stimulate) const {
    return first_of({emotion(stimulate.emotion), within("amount", stimulate.amount, -far, far)});
  }

  Verdict operator()(const Teach& teach) const { return spell(teach.spell); }

  Verdict operator()(const Set& set) const {
    switch (set.quantity) {
      case Quantity::inner:
      case Quantity::outer: return within("mood", set.value, -mind::mood_most, mind::mood_most);
      case Quantity::level:
        return within("level", set.value, 1, static_cast<float>(content_.tuning.last_level()));
      case Quantity::energy:
      case Quantity::resistance: break;
    }
    return within("amount", set.value, 0, plenty);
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

  Verdict spell(const std::string& id) const {
    return content_.spells.find(id) ? Verdict() : Refusal{why::unknown_spell, echo(id)};
  }

  Verdict enchantment(const auto& command, mind::Valence needed, Why otherwise) const {
    if (auto refusal = emotion(command.emotion)) return refusal;
    const mind::EmotionNode& node =
        content_.network[*content_.network.find_emotion(command.emotion)];
    if (node.valence != needed) return Refusal{otherwise, node.name};
    if (!command.strength) return std::nullopt;
    return within("strength", *command.strength, 0.1f, mind::sentiment_most);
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
  Verdict verdict = std::visit(Validator(content), command);
  for_each<Target>(command, [&](const Target& target) {
    if (verdict || target.name.empty()) return;
    verdict =
        flawed(text::check_line(target.name, limit::chat), "name", limit::chat, content.words);
  });
  return verdict;
}

Verdict validate_name(std::string_view name, const text::Words& words) {
  return flawed(text::check_name(name, limit::name), "name", limit::name, words);
}

bool is_power(const Command& command, BeingId sender) {
  if (const auto* read = std::get_if<ReadMind>(&command)) {
    return !read->target.empty() && read->target.id != sender;
  }
  return as<Power>(command).has_value();
}

bool has_powers(Role role) { return role == Role::gm || role == Role::admin; }

}  // namespace pataphysic::rules

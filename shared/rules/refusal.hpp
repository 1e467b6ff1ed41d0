#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "pataphysic/rules/fields.hpp"

namespace pataphysic::rules {

/// The kinds of refusal, in the order in which they are checked. Outside scripts rely on the names.
enum class Reason : std::uint8_t {
  rate,
  invalid,
  forbidden,
  target,
  not_learnt,
  mood,
  range,
  cooldown,
  energy
};
BOOST_DESCRIBE_ENUM(Reason, rate, invalid, forbidden, target, not_learnt, mood, range, cooldown,
                    energy)

/// One exact cause of refusal. Its sentence is under "refusal.<id>" in the words.
struct Why {
  Reason reason = Reason::invalid;
  std::string_view id;
  bool operator==(const Why&) const = default;
};

namespace why {

inline constexpr Why too_fast{Reason::rate, "too_fast"};
inline constexpr Why unknown_command{Reason::invalid, "unknown_command"};
inline constexpr Why usage{Reason::invalid, "usage"};
inline constexpr Why long_line{Reason::invalid, "long_line"};
inline constexpr Why open_quote{Reason::invalid, "open_quote"};
inline constexpr Why bad_text{Reason::invalid, "bad_text"};
inline constexpr Why not_a_number{Reason::invalid, "not_a_number"};
inline constexpr Why out_of_bounds{Reason::invalid, "out_of_bounds"};
inline constexpr Why unknown_trait{Reason::invalid, "unknown_trait"};
inline constexpr Why unknown_emotion{Reason::invalid, "unknown_emotion"};
inline constexpr Why unknown_action{Reason::invalid, "unknown_action"};
inline constexpr Why unknown_spell{Reason::invalid, "unknown_spell"};
inline constexpr Why not_negative{Reason::invalid, "not_negative"};
inline constexpr Why not_positive{Reason::invalid, "not_positive"};
inline constexpr Why too_many_lines{Reason::invalid, "too_many_lines"};
inline constexpr Why bad_answers{Reason::invalid, "bad_answers"};
inline constexpr Why too_many_missing{Reason::invalid, "too_many_missing"};
inline constexpr Why no_avatar{Reason::invalid, "no_avatar"};
inline constexpr Why in_transit{Reason::invalid, "in_transit"};
inline constexpr Why has_avatar{Reason::invalid, "has_avatar"};
inline constexpr Why name_taken{Reason::invalid, "name_taken"};
inline constexpr Why not_enchanted{Reason::invalid, "not_enchanted"};
inline constexpr Why already_manifest{Reason::invalid, "already_manifest"};
inline constexpr Why no_such_choice{Reason::invalid, "no_such_choice"};
inline constexpr Why unknown_thing{Reason::invalid, "unknown_thing"};
inline constexpr Why unknown_location{Reason::invalid, "unknown_location"};
inline constexpr Why not_your_name{Reason::invalid, "not_your_name"};
inline constexpr Why no_party{Reason::invalid, "no_party"};
inline constexpr Why in_a_party{Reason::invalid, "in_a_party"};
inline constexpr Why party_full{Reason::invalid, "party_full"};
inline constexpr Why no_invitation{Reason::invalid, "no_invitation"};
inline constexpr Why too_many_companions{Reason::invalid, "too_many_companions"};
inline constexpr Why too_many_ignored{Reason::invalid, "too_many_ignored"};
inline constexpr Why unknown_kind{Reason::invalid, "unknown_kind"};
inline constexpr Why unkindly_action{Reason::invalid, "unkindly_action"};
inline constexpr Why unknown_character{Reason::invalid, "unknown_character"};
inline constexpr Why unknown_scenario{Reason::invalid, "unknown_scenario"};
inline constexpr Why unknown_part{Reason::invalid, "unknown_part"};
inline constexpr Why not_for_puppets{Reason::invalid, "not_for_puppets"};
inline constexpr Why paused{Reason::invalid, "paused"};
inline constexpr Why unseen{Reason::invalid, "unseen"};
inline constexpr Why has_companions{Reason::invalid, "has_companions"};
inline constexpr Why nothing_lent{Reason::invalid, "nothing_lent"};
inline constexpr Why no_cast{Reason::invalid, "no_cast"};
inline constexpr Why unknown_object{Reason::invalid, "unknown_object"};
inline constexpr Why not_held{Reason::invalid, "not_held"};
inline constexpr Why only_a_gift{Reason::invalid, "only_a_gift"};
inline constexpr Why not_talking{Reason::invalid, "not_talking"};
inline constexpr Why too_many_visitors{Reason::invalid, "too_many_visitors"};
inline constexpr Why needs_game_master{Reason::forbidden, "needs_game_master"};
inline constexpr Why needs_staff{Reason::forbidden, "needs_staff"};
inline constexpr Why needs_admin{Reason::forbidden, "needs_admin"};
inline constexpr Why needs_researcher{Reason::forbidden, "needs_researcher"};
inline constexpr Why needs_station{Reason::forbidden, "needs_station"};
inline constexpr Why muted{Reason::forbidden, "muted"};
inline constexpr Why nobody{Reason::target, "nobody"};
inline constexpr Why not_yourself{Reason::target, "not_yourself"};
inline constexpr Why someone_else{Reason::target, "someone_else"};
inline constexpr Why not_online{Reason::target, "not_online"};
inline constexpr Why not_an_avatar{Reason::target, "not_an_avatar"};
inline constexpr Why not_a_manifestation{Reason::target, "not_a_manifestation"};
inline constexpr Why not_your_blessing{Reason::target, "not_your_blessing"};
inline constexpr Why target_does_not_feel{Reason::target, "target_does_not_feel"};
inline constexpr Why target_mood{Reason::target, "target_mood"};
inline constexpr Why target_broken_down{Reason::target, "target_broken_down"};
inline constexpr Why target_not_broken_down{Reason::target, "target_not_broken_down"};
inline constexpr Why nothing_to_say{Reason::target, "nothing_to_say"};
inline constexpr Why not_here{Reason::target, "not_here"};
inline constexpr Why already_here{Reason::target, "already_here"};
inline constexpr Why not_listening{Reason::target, "not_listening"};
inline constexpr Why in_another_party{Reason::target, "in_another_party"};
inline constexpr Why will_not_join{Reason::target, "will_not_join"};
inline constexpr Why not_your_companion{Reason::target, "not_your_companion"};
inline constexpr Why nobody_there{Reason::target, "nobody_there"};
inline constexpr Why not_a_puppet{Reason::target, "not_a_puppet"};
inline constexpr Why taken_over{Reason::target, "taken_over"};
inline constexpr Why other_room{Reason::target, "other_room"};
inline constexpr Why only_manifestations{Reason::target, "only_manifestations"};
inline constexpr Why bears_none{Reason::target, "bears_none"};
inline constexpr Why unknown_title{Reason::target, "unknown_title"};
inline constexpr Why hands_full{Reason::target, "hands_full"};
inline constexpr Why no_use_for{Reason::target, "no_use_for"};
inline constexpr Why not_learnt{Reason::not_learnt, "not_learnt"};
inline constexpr Why broken_down{Reason::mood, "broken_down"};
inline constexpr Why wrong_mood{Reason::mood, "wrong_mood"};
inline constexpr Why out_of_reach{Reason::range, "out_of_reach"};
inline constexpr Why out_of_sight{Reason::range, "out_of_sight"};
inline constexpr Why no_way{Reason::range, "no_way"};
inline constexpr Why cooling_down{Reason::cooldown, "cooling_down"};
inline constexpr Why not_enough_energy{Reason::energy, "not_enough_energy"};

}  // namespace why

struct Refusal {
  Why why;

  /// What its sentence puts for {subject} and {detail}.
  std::string subject;
  std::string detail;
};

/// Why not, or nothing if it may be done.
using Verdict = std::optional<Refusal>;

}  // namespace pataphysic::rules

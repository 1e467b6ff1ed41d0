#pragma once

#include <span>
#include <string>
#include <vector>

#include "pataphysic/content/content.hpp"
#include "pataphysic/rules/refusal.hpp"
#include "pataphysic/rules/views.hpp"

/// The gates on every ability. The server refuses by them, and the client greys out by them.
namespace pataphysic::rules {

/// What a being knows of itself when it acts. It refers to what it was made from.
struct Actor {
  BeingId id = BeingId::none;
  Kind kind = Kind::avatar;
  map::Point at;
  const map::Map* room = nullptr;
  mind::MoodSpace mood;
  float energy = 0;
  bool broken_down = false;
  std::span<const std::string> learnt;
  std::span<const Cooldown> cooldowns;
  std::span<const Who> party;
};

Actor actor_of(const MindSeen& own, const content::Content& content);

/// The same, and knowing its party; or the puppet, while a game master has one.
Actor actor_of(const Own& own, const content::Content& content);

/// Why `actor` may not do this to `target` now, or nothing if they may.
Verdict check(const content::AffectiveAction& action, const Actor& actor, const Seen& target,
              const content::Content& content);
Verdict check(const content::Spell& spell, const Actor& actor, const Seen& target,
              const content::Content& content);

/// The part of `check` that personality and mood decide, whoever the target is.
Verdict check_open(const content::Spell& spell, const Actor& actor,
                   const content::Content& content);

/// The spells that mood and learning allow now, in the content's order.
std::vector<const content::Spell*> open_spells(const Actor& actor, const content::Content& content);

/// The emotion spells in the order in which this personality learns them, one at each level: its
/// best benevolent one, and then by how far each one's trait lies toward the end that it names.
std::vector<const content::Spell*> order_of_learning(std::span<const float> traits,
                                                     const content::Content& content);

/// The role whose emotion this personality feels most readily.
const content::Role& role_for(std::span<const float> traits, const content::Content& content);

/// Whether inhabitants read one of these emotions in an avatar's face. While a camera sees the
/// player, it decides those that a smile stands for. It can tell no others, so they stay the
/// avatar's.
bool wears_one_of(std::span<const mind::Emotion> emotions, const Seen& avatar, RealFace real,
                  const content::Joining& joining);

// Whether `check` has nothing against it. These spare the wording of the commonest refusals.
bool allows(const content::AffectiveAction& action, const Actor& actor, const Seen& target,
            const content::Content& content);
bool allows(const content::Spell& spell, const Actor& actor, const Seen& target,
            const content::Content& content);

}  // namespace pataphysic::rules

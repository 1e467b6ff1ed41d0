#include "pataphysic/tactics/tactics.hpp"

#include <algorithm>
#include <cmath>

namespace pataphysic::tactics {
namespace {

using content::AffectiveAction;
using content::Content;
using content::Spell;
using content::Stimulus;

/// How much of another's active emotion there is to lower cannot be seen, so this is assumed.
constexpr float guessed_emotion = 8;

/// What all of an action's seconds add up to, in first seconds.
float total_strength(const AffectiveAction& action) {
  const float seconds = std::ceil(1 / action.fade - 1e-3f);
  return seconds * (1 - action.fade * (seconds - 1) / 2);
}

float lack(float pool, float size) { return size > 0 ? 1 - pool / size : 0; }

class Weighing {
 public:
  Weighing(const Situation& situation, const Content& content)
      : situation_(situation),
        content_(content),
        worth_(content.tuning.tactics),
        actor_(actor_of(situation.self, content)),
        power_(content.tuning.pools.spell_power.at(situation.self.level)),
        best_worth_(worth_.least) {}

  std::optional<rules::Deed> best() {
    for (const Spell* spell : open_spells(actor_, content_)) {
      if (situation_.foe) offer(*spell, situation_.foe->seen, against_foe(*spell));
      for (const Friend& each : situation_.friends)
        offer(*spell, each.seen, for_friend(*spell, each));
    }
    for (const AffectiveAction& action : content_.actions) {
      if (situation_.foe) offer(action, situation_.foe->seen, against_foe(action));
      for (const Friend& each : situation_.friends)
        offer(action, each.seen, for_friend(action, each));
    }
    return best_;
  }

 private:
  static rules::Deed deed(const Spell& spell, rules::BeingId on) {
    return rules::Cast{spell.id, {on}};
  }
  static rules::Deed deed(const AffectiveAction& action, rules::BeingId on) {
    return rules::Act{action.id, {on}};
  }

  void offer(const auto& ability, const rules::Seen& target, float worth) {
    if (worth <= best_worth_) return;
    const rules::Verdict refusal = check(ability, actor_, target, content_);
    if (!refusal) {
      best_worth_ = worth;
      best_ = deed(ability, target.id);
      return;
    }
    rules::Actor beside = actor_;
    beside.at = target.at;
    if (worth * worth_.walk > best_worth_ && !check(ability, beside, target, content_)) {
      best_worth_ = worth * worth_.walk;
      best_ = rules::Approach{{target.id}};
    }
  }

  bool is_self(const Friend& each) const { return each.seen.id == actor_.id; }

  mind::Mood mood_after(const Friend& each, std::span<const Stimulus> stimuli, float scale) const {
    const rules::MindSeen& self = situation_.self;
    mind::Mood mood = each.seen.mood;
    for (const auto& [emotion, amount] : stimuli) {
      const mind::EmotionNode& node = content_.network[emotion];
      const float guess = each.seen.feels(emotion) ? guessed_emotion : 0;
      const float felt = is_self(each) ? self.emotions[index(emotion)] : guess;
      const float gained = is_self(each) && amount > 0 ? gain(node, self.traits) : 1;
      mood = mind::mood_after(mood, node, std::max(amount * scale * gained, -felt));
    }
    return mood;
  }

  float steering(const Friend& each, std::span<const Stimulus> stimuli, float scale) const {
    if (stimuli.empty()) return 0;
    const mind::Mood now = each.seen.mood;
    const mind::Mood then = mood_after(each, stimuli, scale);
    if (!each.role)
      return -worth_.mood * (std::abs(then.inner - now.inner) + std::abs(then.outer - now.outer));
    return worth_.mood * (shortfall(now, *each.role) - shortfall(then, *each.role));
  }

  float on_self(const AffectiveAction& action, float scale) const {
    const auto self = std::ranges::find(situation_.friends, actor_.id,
                                        [](const Friend& each) { return each.seen.id; });
    return self == situation_.friends.end() ? 0 : steering(*self, action.on_actor, scale);
  }

  float scale_of(const AffectiveAction& action, rules::BeingId target) const {
    for (const rules::Worn& worn : situation_.self.worn) {
      if (worn.target == target && worn.action == action.id)
        return worn.potency * total_strength(action);
    }
    return total_strength(action);
  }

  /// Lowering the foe's own emotion counts for a party that goes that way, and raising it against.
  float on_essence(std::span<const Stimulus> stimuli, float scale) const {
    const auto found = std::ranges::find(stimuli, situation_.foe->seen.face, &Stimulus::emotion);
    const bool counts = situation_.by_emotion && !situation_.foe->phase && found != stimuli.end();
    return counts ? -found->amount * scale * worth_.emotion : 0;
  }

  float against_foe(const AffectiveAction& action) const {
    const float scale = scale_of(action, situation_.foe->seen.id);
    return on_self(action, scale) +
           on_essence(action.on_target, scale * content_.tuning.actions.on_manifestations);
  }

  float for_friend(const AffectiveAction& action, const Friend& each) const {
    if (action.revives) return each.seen.broken_down ? worth_.revival : 0;
    const float scale = scale_of(action, each.seen.id);
    return on_self(action, scale) + steering(each, action.on_target, scale);
  }

  float harm_of(const Spell& spell) const {
    const content::Phase* phase = situation_.foe->phase;
    if (!phase) return -spell.resistance * power_;
    // Aid is then the only way to end it, so it must count for as much as aid to a friend in need.
    const float harm = (phase->by_aid ? spell.resistance * worth_.aid : -spell.resistance) * power_;
    return phase->moods.contains(actor_.mood) ? std::max(0.0f, harm) : 0;
  }

  float against_foe(const Spell& spell) const {
    const rules::Pools& own = situation_.self.pools;
    const float cost = spell.cost * worth_.cost;
    if (spell.stimulus) return on_essence({&*spell.stimulus, 1}, 1) - cost;
    const float harm = harm_of(spell);
    const float sapped = std::min(-spell.energy * power_, situation_.foe->pools.energy);
    const float hurt = lack(own.resistance, own.resistance_size);
    const bool fittest = situation_.role->goal.inner > 0 && hurt < 0.5f;
    return (situation_.by_emotion ? harm * worth_.walk : harm) - cost +
           harm * spell.steals * hurt * worth_.aid +
           sapped * (sapped < 0 ? 1 : spell.steals * lack(own.energy, own.energy_size)) *
               worth_.energy +
           (spell.taunts && fittest ? worth_.taunt : 0);
  }

  float aid_to(const Spell& spell, const rules::Pools& pools) const {
    const float mending = spell.resistance + (pools.shield > 0 ? 0 : spell.shield);
    return power_ * (mending * lack(pools.resistance, pools.resistance_size) * worth_.aid +
                     spell.energy * lack(pools.energy, pools.energy_size) * worth_.energy);
  }

  float for_friend(const Spell& spell, const Friend& each) const {
    if (!spell.benevolent) return 0;
    float worth = -spell.cost * worth_.cost;
    if (spell.stimulus) return worth + steering(each, {&*spell.stimulus, 1}, 1);

    for (const Friend& reached : situation_.friends) {
      if (spell.whole_party || &reached == &each) worth += aid_to(spell, reached.pools);
    }
    return worth;
  }

  const Situation& situation_;
  const Content& content_;
  const content::TacticsTuning& worth_;
  rules::Actor actor_;
  float power_;
  float best_worth_;
  std::optional<rules::Deed> best_;
};

bool attacks(const content::Role& role) { return role.goal.inner < 0 || role.goal.outer < 0; }

/// Whether all who are left only support, and this is the first of them: someone has to attack.
bool must_attack(const Situation& situation) {
  return situation.foe && std::ranges::all_of(situation.friends, [&](const Friend& each) {
           return each.role && !attacks(*each.role) && each.seen.id >= situation.self.who.id;
         });
}

/// Takes up whichever way of fighting comes easiest.
Situation as_attacker(Situation situation, const Content& content) {
  situation.role = &*std::ranges::max_element(content.roles, {}, [&](const content::Role& role) {
    return attacks(role) ? gain(content.network[role.through], situation.self.traits) : 0;
  });
  for (Friend& each : situation.friends) {
    if (each.seen.id == situation.self.who.id) each.role = situation.role;
  }
  return situation;
}

}  // namespace

std::optional<rules::Deed> decide(const Situation& situation, const Content& content) {
  if (situation.self.breakdown_left_s > 0) return std::nullopt;
  if (must_attack(situation)) {
    return Weighing(as_attacker(situation, content), content).best();
  }
  return Weighing(situation, content).best();
}

float shortfall(mind::Mood mood, const content::Role& role) {
  const auto along = [](float value, float goal) {
    if (goal == 0) return 0.0f;
    return std::max(0.0f, goal > 0 ? goal - value : value - goal);
  };
  return along(mood.inner, role.goal.inner) + along(mood.outer, role.goal.outer);
}

const content::Phase* phase_of(const rules::Identity& foe, const Content& content) {
  const content::Staged* staged = content.staged.find(foe.staged);
  const bool has_it = staged && foe.phase >= 0 && foe.phase < std::ssize(staged->phases);
  return has_it ? &staged->phases[foe.phase] : nullptr;
}

}  // namespace pataphysic::tactics

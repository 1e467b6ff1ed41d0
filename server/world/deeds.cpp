#include "pataphysic/world/deeds.hpp"

#include <utility>

#include "pataphysic/world/actions.hpp"
#include "pataphysic/world/belongings.hpp"
#include "pataphysic/world/companions.hpp"
#include "pataphysic/world/company.hpp"
#include "pataphysic/world/dialogue.hpp"
#include "pataphysic/world/doors.hpp"
#include "pataphysic/world/loans.hpp"
#include "pataphysic/world/manifestations.hpp"
#include "pataphysic/world/movement.hpp"
#include "pataphysic/world/speech.hpp"
#include "pataphysic/world/spells.hpp"
#include "pataphysic/world/station.hpp"
#include "pataphysic/world/things.hpp"

namespace pataphysic::world {
namespace {

class Doer {
 public:
  Doer(State& state, Being& actor, Ticket ticket) : state_(state), actor_(actor), ticket_(ticket) {}

  void operator()(const rules::Look&) { done(); }
  void operator()(const rules::Steer& deed) { moved(steer(state_, actor_, deed.direction)); }
  void operator()(const rules::Act& deed) { moved(act(state_, actor_, deed)); }
  void operator()(const rules::Cast& deed) { moved(cast(state_, actor_, deed)); }
  void operator()(const rules::Manifest& deed) { moved(manifest(state_, actor_, deed)); }
  void operator()(const rules::Talk& deed) { done(talk(state_, actor_, deed)); }
  void operator()(const rules::Choose& deed) { done(choose(state_, actor_, deed)); }
  void operator()(const rules::ShowFace& deed) { done(show_face(state_, actor_, deed)); }
  void operator()(const rules::Seat& deed) { done(seat(state_, actor_, deed)); }
  void operator()(const rules::Ignore& deed) { done(ignore(state_, actor_, deed)); }
  void operator()(const rules::Unignore& deed) { done(unignore(state_, actor_, deed)); }
  void operator()(const rules::Recruit& deed) { done(recruit(state_, actor_, deed)); }
  void operator()(const rules::Dismiss& deed) { done(dismiss(state_, actor_, deed)); }
  void operator()(const rules::Give& deed) { done(give(state_, actor_, deed)); }
  void operator()(const rules::Consume& deed) { done(consume(state_, actor_, deed)); }
  void operator()(const rules::Reclaim&) { done(give_back(state_, actor_, actor_.who)); }

  void operator()(const rules::WalkTo& deed) {
    moved(walk_to(state_, actor_, deed.place, state_.tuning.body.walk_speed));
  }

  void operator()(const rules::Say& deed) {
    say(state_, actor_, deed.text, rules::Channel::say);
    done();
  }

  void operator()(const rules::Emote& deed) {
    say(state_, actor_, deed.text, rules::Channel::emote);
    done();
  }

  void operator()(const rules::Select& deed) {
    actor_.avatar()->selected = deed.target.id;
    done(deed.target.empty() || state_.find(deed.target.id) ? Verdict() : Refusal{why::nobody});
  }

  void operator()(const rules::Describe& deed) {
    actor_.avatar()->progress.description = deed.text;
    state_.keep(actor_);
    done();
  }

  void operator()(const rules::Dress& deed) {
    actor_.avatar()->progress.attire = deed.attire;
    state_.keep(actor_);
    done();
  }

  void operator()(const rules::FillForm& deed) {
    actor_.avatar()->in_form = deed.open;
    done();
  }

  void operator()(const rules::Approach& deed) {
    const bool is_here = state_.find(deed.target.id) != nullptr;
    set_out(is_here ? Verdict() : Refusal{why::nobody}, {.target = deed.target.id});
  }

  void operator()(const rules::Examine& deed) {
    const content::Thing* thing = state_.location.things.find(deed.thing);
    // A reload may have taken it away since the command was checked.
    const content::Thing* anywhere = state_.content.find_thing(deed.thing);
    const Refusal absent =
        anywhere ? Refusal{why::not_here, anywhere->name} : Refusal{why::unknown_thing, deed.thing};
    set_out(thing ? Verdict() : absent,
            {.place = thing ? thing->stand : map::Point{}, .thing = deed.thing});
  }

  void operator()(const rules::Enter& deed) {
    const content::Door* door = door_toward(state_, deed.location);
    set_out(door ? Verdict() : Refusal{why::already_here},
            {.place = door ? door->spot.centre() : map::Point{}, .through_door = true});
  }

 private:
  void done(Verdict verdict = {}) { state_.answer(ticket_, std::move(verdict)); }

  /// Whoever walks or acts is no longer filling in a form.
  void moved(Verdict verdict) {
    if (Avatar* avatar = actor_.avatar(); avatar && !verdict) avatar->in_form = false;
    done(std::move(verdict));
  }

  void set_out(Verdict refusal, Errand errand) {
    if (!refusal && actor_.broken_down()) refusal = Refusal{why::broken_down};
    if (refusal) {
      done(std::move(refusal));
      return;
    }
    if (Avatar* avatar = actor_.avatar()) avatar->in_form = false;
    errand.ticket = ticket_;
    run_errand(state_, actor_, std::move(errand), state_.tuning.body.walk_speed);
  }

  State& state_;
  Being& actor_;
  Ticket ticket_;
};

/// What keeps it from being tried at all: a pause, or someone's being unseen.
Verdict check_stage(const State& state, const Being& actor, const rules::Deed& deed) {
  const auto* steer = std::get_if<rules::Steer>(&deed);
  const auto* choose = std::get_if<rules::Choose>(&deed);
  const bool walks = (steer && steer->direction != map::Point{}) ||
                     rules::is_one_of<rules::WalkTo, rules::Approach, rules::Enter>(deed);
  const bool meddles =
      (choose && choose->choice != 0) ||
      rules::is_one_of<rules::Act, rules::Cast, rules::Manifest, rules::Talk, rules::Examine,
                       rules::Recruit, rules::Give, rules::Consume>(deed);
  if (actor.unseen()) {
    const bool shows = meddles || rules::is_one_of<rules::Say, rules::Emote>(deed);
    return shows ? Refusal{why::unseen} : Verdict();
  }
  if (state.paused && (walks || meddles)) return Refusal{why::paused};
  if (rules::is_one_of<rules::Ignore, rules::Unignore>(deed)) return std::nullopt;
  Verdict verdict;
  rules::for_each<rules::Target>(deed, [&](const rules::Target& target) {
    const Being* other = state.find(target.id);
    if (other && other->unseen()) verdict = Refusal{why::nobody};
  });
  return verdict;
}

}  // namespace

void carry_out(State& state, Being& actor, const rules::Deed& deed, Ticket ticket) {
  if (Verdict refusal = check_stage(state, actor, deed)) {
    state.answer(ticket, std::move(refusal));
    return;
  }
  std::visit(Doer(state, actor, ticket), deed);
}

void go_on(State& state, Being& being) {
  const map::Point from = being.at;
  const std::optional<Errand> finished = move(state, being);
  if (finished) {
    if (finished->ticket != Ticket::none) state.touch(being);
    if (!finished->thing.empty()) examine(state, being, state.location.things.at(finished->thing));
    const bool acts = !finished->action.empty();
    state.answer(finished->ticket,
                 acts ? act(state, being, {finished->action, {finished->target}}) : Verdict());
  }
  if (being.avatar()) use_doors(state, being, from, finished && finished->through_door);
}

}  // namespace pataphysic::world

#include "pataphysic/scenes/senses/station.hpp"

#include <string>
#include <utility>

#include "pataphysic/scenes/world/panels.hpp"

namespace pataphysic::scenes {
namespace {

static_assert(sight::nobody == rules::no_visitor && sight::stranger == rules::stranger &&
              sight::highest_number == rules::highest_visitor);

constexpr double retry_after_s = 2;

const link::Visible* find_inhabitant(const link::Replica& replica, const std::string& id) {
  for (const auto& [being, visible] : replica.beings) {
    if (visible.identity.inhabitant == id) return &visible;
  }
  return nullptr;
}

}  // namespace

const content::Inhabitant* Station::host() const {
  return player_.content().inhabitants.find(services_.station);
}

bool Station::is_open() const {
  if (services_.station.empty() || player_.reel()) return false;
  // An admin may seat visitors too, but is not to be left logged in among them.
  const bool may_be = player_.role() == rules::Role::station;
  if (may_be && host()) return true;
  services_.remarks.make_once(services_.words(may_be ? "station.no_host" : "station.no_right",
                                              {{"id", services_.station}}));
  return false;
}

rules::VisitorId Station::sitter() const {
  const sight::Sighting* sighting = services_.webcam.sighting();
  return sighting ? sighting->sitter : rules::no_visitor;
}

rules::VisitorId Station::visitor(double seconds) {
  seen_ = sitter();
  const content::DialogueNode* node = player_.dialogue_node();
  return chair_.occupant({.seconds = seconds,
                          .sitter = seen_,
                          .node = node ? node->id : "",
                          .has_ended = greeted_ && !node});
}

void Station::ask(rules::Command command, double seconds,
                  const std::function<void(const protocol::Reply&)>& then) {
  asking_ = true;
  player_.send(std::move(command), [this, seconds, then](const protocol::Reply& reply) {
    asking_ = false;
    if (reply.refused) retry_s_ = seconds + retry_after_s;
    if (then) then(reply);
  });
}

void Station::seat(rules::VisitorId wanted, double seconds) {
  const sight::Sighting* sighting = services_.webcam.sighting();
  const std::string name =
      wanted > rules::no_visitor ? sighting->name : services_.words("station.stranger");
  ask(rules::Seat{wanted}, seconds, [this, wanted, name](const protocol::Reply& reply) {
    if (!reply.refused) {
      seated_ = wanted;
      greeted_ = false;
      player_.answer_to(name);
    } else if (reply.refused->why == rules::why::too_many_visitors.id) {
      services_.remarks.make_once(reply.refused->message);
      chair_.disown(wanted);
    }
  });
}

void Station::attend(rules::VisitorId wanted, double seconds) {
  if (asking_ || seconds < retry_s_) return;
  const link::Visible* there = find_inhabitant(player_.replica(), host()->id);
  if (seated_ != wanted) {
    seat(wanted, seconds);
  } else if (player_.own().conversation) {
    greeted_ = true;
  } else if (!there && player_.location().id != host()->location) {
    ask(rules::Enter{host()->location}, seconds);
  } else if (!there || player_.too_far_to_talk(there->seen)) {
    retry_s_ = seconds + retry_after_s / 4;
    ask(rules::Approach{there ? rules::Target{there->seen.id}
                              : rules::Target{.name = host()->name}},
        seconds, [this](const protocol::Reply& /*reply*/) {
          player_.fill_form(false);  // The walk has ended it, so it must be said again.
        });
  } else if (wanted != rules::no_visitor && !greeted_) {
    ask(rules::Talk{{there->seen.id}}, seconds,
        [this](const protocol::Reply& reply) { greeted_ = !reply.refused; });
  }
}

void Station::draw(const Hud& hud) {
  if (player_.came_without_consent()) services_.remarks.make_once(hud.words("station.no_consent"));
  const rules::VisitorId wanted = visitor(hud.frame.seconds);
  attend(wanted, hud.frame.seconds);
  draw_card(hud);
  // Until the server has answered, the conversation is still the last visitor's.
  if (const auto& conversation = player_.own().conversation; conversation && seated_ == wanted)
    draw_dialogue(hud, *conversation);
}

void Station::draw_card(const Hud& hud) {
  const bool is_known = seated_ > rules::no_visitor;
  const bool is_empty = seated_.value_or(rules::no_visitor) == rules::no_visitor;
  const char* empty = services_.webcam.is_on() ? "station.waiting" : "station.blind";
  const char* taken = is_known ? "station.known" : "station.unknown";
  const auto words = [&](const char* key) {
    return hud.words(key, {{"host", host()->name}, {"name", player_.called()}});
  };
  const ui::Panel panel("station",
                        {.at = {ui::margin, ui::margin}, .size = {layout::side_width, 0}});
  ui::line(host()->name, ui::pen::heading);
  ui::paragraph(words(is_empty ? empty : taken));
  ui::gap(4);
  const ImVec2 size{0, 30};
  if (!player_.own().conversation && (is_empty || greeted_) &&
      ui::button("talk", words("station.talk"), size, ui::Tone::primary)) {
    chair_.take_by_hand(hud.frame.seconds);
    greeted_ = false;
  }
  if (is_known && ui::button("disown", words("station.not_me"), size)) chair_.disown(*seated_);
  if (!services_.webcam.is_on() && ui::button("camera", words("station.turn_on"), size))
    services_.webcam.turn_on();
}

}  // namespace pataphysic::scenes

#include "pataphysic/scenes/creation/creation.hpp"

#include <exception>
#include <iostream>
#include <utility>

#include "pataphysic/rules/refusal.hpp"
#include "pataphysic/text/unicode.hpp"
#include "pataphysic/ui/panel.hpp"
#include "pataphysic/ui/widgets.hpp"

namespace pataphysic::scenes {
namespace {

/// Well within the rate at which a server takes commands.
constexpr double keep_every_s = 0.5;

ImVec2 size_of(Page page) {
  switch (page) {
    case Page::way: return {780, 410};
    case Page::about: return {780, 490};
    case Page::review: return {620, 250};
    case Page::send_test:
    case Page::send_design:
    case Page::done: return {420, 76};
    case Page::test:
    case Page::design:
    case Page::result: break;
  }
  return {1120, 644};
}

const char* caption_key(Page page) {
  switch (page) {
    case Page::way: return "caption.way";
    case Page::about: return "caption.about";
    case Page::test: return "caption.test";
    case Page::review: return "caption.review";
    case Page::design: return "caption.design";
    case Page::result: return "caption.result";
    case Page::send_test:
    case Page::send_design:
    case Page::done: break;
  }
  return "create.waiting";
}

}  // namespace

Creation::Creation(link::Client& client, const text::Words& words, const personality::Items& items)
    : client_(client),
      words_(words),
      items_(items),
      requests_(client),
      application_{.name = client.account().account,
                   .sheet = Sheet::resume(client.account().draft.value_or(rules::TestSheet{})),
                   .consent = client.account().consent.value_or(false),
                   .traits = mind::middling_traits(client.content()->network)},
      kept_(application_.sheet.to_draft()),
      consent_sent_(application_.consent) {}

Creation::~Creation() {
  try {
    if (draft_is_behind()) client_.send(rules::KeepDraft{application_.sheet.to_draft()});
  } catch (const std::exception& error) {
    std::cerr << "pataphysic: the last answers could not be sent: " << error.what() << '\n';
  }
}

void Creation::draw(const Frame& frame) {
  ui::veil(ui::faded(ui::colour::ink, 0.55f));
  const ui::Panel panel("creation", ui::centred_form(size_of(page_)));
  const Page next =
      draw_page({*client_.content(), words_, frame.input, std::exchange(turned_, false)});
  keep_consent();
  keep_draft(frame.seconds);
  if (next != page_) turn_to(next);
}

std::string Creation::caption() const {
  return words_(caption_key(page_), {{"answered", std::to_string(application_.sheet.answered())}});
}

Page Creation::draw_page(const Desk& desk) {
  switch (page_) {
    case Page::way: return draw_way(desk, application_);
    case Page::about: return draw_about(desk, application_);
    case Page::test: return draw_test(desk, items_, application_.sheet);
    case Page::review: return draw_review(desk, application_.sheet);
    case Page::design: return draw_design(desk, application_.traits);
    case Page::result: return draw_result(desk, application_);
    case Page::send_test:
    case Page::send_design:
    case Page::done: break;
  }
  ui::centred(words_("create.waiting"), ui::pen::heading);
  return page_;
}

void Creation::turn_to(Page page) {
  page_ = page;
  turned_ = true;
  if (page == Page::send_test || page == Page::send_design) create(page == Page::send_test);
}

void Creation::create(bool tested) {
  application_.name = text::tidy(application_.name);
  rules::Create command{.name = application_.name};
  if (tested) {
    command.test = application_.sheet.to_draft();
    // Kept first, in case the line drops or the name is refused.
    client_.send(rules::KeepDraft{*command.test});
  } else {
    const auto& nodes = client_.content()->network.traits;
    for (std::size_t trait = 0; trait < nodes.size(); ++trait) {
      command.traits.push_back({nodes[trait].id, application_.traits[trait]});
    }
  }
  requests_.send(std::move(command), [this](const protocol::Reply& reply) { take_result(reply); });
}

void Creation::take_result(const protocol::Reply& reply) {
  if (reply.refused) {
    application_.error = reply.refused->message;
    turn_to(Page::way);
    return;
  }
  application_.scores = reply.findings.scores;
  for (const rules::Score& score : application_.scores) {
    if (const auto trait = client_.content()->network.find_trait(score.scale)) {
      application_.traits[index(*trait)] = static_cast<float>(score.percentile);
    }
  }
  turn_to(Page::result);
}

bool Creation::draft_is_behind() const {
  return page_ < Page::send_test && application_.sheet.to_draft() != kept_;
}

void Creation::keep_draft(double seconds) {
  if (seconds < next_keep_s_ || !draft_is_behind()) return;
  next_keep_s_ = seconds + keep_every_s;
  const rules::TestSheet draft = application_.sheet.to_draft();
  requests_.send(rules::KeepDraft{draft}, [this, draft](const protocol::Reply& reply) {
    if (!reply.refused) kept_ = draft;
  });
}

void Creation::keep_consent() {
  // Only on leaving the page, since taking a tick back would count as a withdrawal.
  if (page_ == Page::about || application_.consent == consent_sent_) return;
  consent_sent_ = application_.consent;
  requests_.send(rules::Consent{consent_sent_}, [this, sent = consent_sent_](const auto& reply) {
    const bool too_fast = reply.refused && reply.refused->why == rules::why::too_fast.id;
    if (too_fast) consent_sent_ = !sent;
  });
}

}  // namespace pataphysic::scenes

#include "pataphysic/scenes/desk/admin.hpp"

#include <array>

#include "pataphysic/rules/validate.hpp"
#include "pataphysic/scenes/desk/controls.hpp"
#include "pataphysic/scenes/world/reports.hpp"
#include "pataphysic/scenes/world/tips.hpp"
#include "pataphysic/text/unicode.hpp"
#include "pataphysic/ui/choosers.hpp"

namespace pataphysic::scenes::desk {
namespace {

using rules::Role;

constexpr std::array roles{Role::player, Role::gm, Role::researcher, Role::admin, Role::station};

}  // namespace

void Admin::draw(const Seat& seat) {
  seat.pages("admin.pages", {"accounts", "audit"}, page_);
  if (page_ == 1) {
    draw_audit(seat);
    return;
  }
  {
    const ui::Region left("accounts", {466, 0});
    draw_accounts(seat);
  }
  ImGui::SameLine(0, gutter);
  const ui::Region right("invitation", {});
  inviting_.draw(seat);
}

void Admin::draw_accounts(const Seat& seat) {
  // Someone who has just registered is online.
  accounts_.follow(seat.hud, std::to_string(seat.overview.accounts.size()), rules::ListAccounts{});
  ui::field("filter", filter_, {.hint = seat.say("admin.filter")});
  const std::string wanted = text::fold(filter_);
  std::vector<const rules::AccountSeen*> shown;
  for (const rules::AccountSeen& account : accounts_.findings().accounts) {
    if (wanted.empty() || text::fold(account.name + ' ' + account.avatar.name.words).find(wanted) !=
                              std::string::npos)
      shown.push_back(&account);
  }
  const ui::Region region("list", {});
  accounts_.draw_refusal();
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(shown.size()), row_height + ImGui::GetStyle().ItemSpacing.y);
  while (clipper.Step()) {
    for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row)
      draw_account(seat, *shown[row]);
  }
}

void Admin::draw_account(const Seat& seat, const rules::AccountSeen& account) {
  const Hud& hud = seat.hud;
  const ui::Scope scope(std::hash<std::string>()(account.name));
  const rules::Target target{.name = account.name};
  ImGui::Dummy({10, row_height});
  ui::canvas().AddCircleFilled(ui::last_box().middle(), 4,
                               account.online ? ui::colour::resistance : ui::colour::well);
  ImGui::SameLine(0, 6);
  label(account.name, ui::room() - 262,
        {account.banned || account.muted ? ui::colour::alarm : ui::colour::paper});
  tip(account.name, describe(account, hud.words));

  std::vector<std::string> names;
  names.reserve(roles.size());
  for (const Role role : roles) names.push_back(hud.words(keyed("role.", role)));
  if (const ui::Picked role =
          ui::drop_down("role", hud.words(keyed("role.", account.role)), names, {140, row_height}))
    hud.order(rules::Appoint{target, roles.at(*role)},
              [this](const rules::Findings&) { accounts_.renew(); });
  if (seat.next_button(
          "admin.password",
          {.width = 116, .question = seat.say("admin.sure", {{"name", account.name}})}))
    hud.order(rules::ResetPassword{target},
              inviting_.keeping(seat.say("admin.password_of", {{"name", account.name}})));
}

void Inviting::draw(const Seat& seat, const std::string& study) {
  if (!address_) address_ = seat.hud.player.server();
  seat.heading("admin.invitation");
  slide(seat, "admin.uses", uses_, {1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 30, 50, 100, 500});
  slide(seat, "admin.days", days_, {1, 2, 3, 5, 7, 14, 30, 90, rules::limit::invitation_days});
  ui::field("address", *address_,
            {.label = seat.say("admin.address"), .hint = seat.hud.words("login.server_hint")});
  if (seat.button("admin.invite", {.primary = true, .width = ui::room()})) {
    const rules::MakeInvitation asked{static_cast<int>(uses_), static_cast<int>(days_),
                                      text::tidy(*address_)};
    seat.hud.order(
        study.empty() ? rules::Command(asked) : rules::InviteToStudy{study, asked},
        keeping(seat.say(study.empty() ? "admin.invitation_for" : "studies.invitation_for",
                         {{"study", study}, {"uses", briefly(uses_)}, {"days", briefly(days_)}})));
  }
  draw_secrets(seat);
}

void Inviting::draw_secrets(const Seat& seat) {
  if (secrets_.empty()) return;
  ui::rule();
  seat.note("admin.once");
  const ui::Region region("secrets", {});
  std::optional<std::size_t> hidden;
  for (std::size_t place = 0; place < secrets_.size(); ++place) {
    const ui::Scope scope(place);
    const auto& [title, words] = secrets_[place];
    ui::paragraph(title, ui::pen::strong);
    ui::paragraph(words, {ui::colour::brass, ui::Face::small});
    if (seat.button("admin.copy")) {
      ImGui::SetClipboardText(words.c_str());
      seat.hud.receipt.show(ui::last_box(), seat.say("admin.copied"), false);
    }
    if (seat.next_button("admin.hide")) hidden = place;
  }
  if (hidden) secrets_.erase(secrets_.begin() + static_cast<std::ptrdiff_t>(*hidden));
}

void Admin::draw_audit(const Seat& seat) {
  ui::field("search", audit_words_, {.hint = seat.say("admin.search"), .width = ui::room() - 86});
  if (seat.next_button("admin.refresh", {.width = 80})) audit_.renew();
  audit_.follow(seat.hud, audit_words_, rules::ReadAudit{typed(audit_words_)});
  const ui::Region region("audit", {});
  const auto& audit = audit_.findings().audit;
  if (!audit_.draw_refusal() && audit.empty()) seat.note("feed.none");
  for (std::size_t place = audit.size(); place > 0; --place) {
    const rules::AuditEntry& entry = audit[place - 1];
    ui::paragraph(describe(entry, seat.hud.words),
                  {entry.refusal.empty() ? ui::colour::paper : ui::colour::alarm, ui::Face::small});
  }
}

Receipt::Then Inviting::keeping(std::string title) {
  return [this, title = std::move(title)](const rules::Findings& findings) {
    secrets_.insert(secrets_.begin(), {title, findings.secret});
  };
}

}  // namespace pataphysic::scenes::desk

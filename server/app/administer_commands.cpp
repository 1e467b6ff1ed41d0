#include <memory>
#include <string>

#include "administer.hpp"
#include "subcommands.hpp"

namespace pataphysic::app {
namespace {

void add_account_commands(CLI::App& program, StateOption& state) {
  const auto name = std::make_shared<std::string>();
  const auto role = std::make_shared<std::string>("player");
  CLI::App* account =
      program.add_subcommand("account", "Look after accounts")->require_subcommand();
  CLI::App* add = account->add_subcommand(
      "add", "Make an account, with the password from PATAPHYSIC_PASSWORD or a prompt");
  add->add_option("name", *name, "The account's name")->required();
  add->add_option("--role", *role, "What it may do")
      ->check(CLI::IsMember({"player", "gm", "researcher", "admin", "station"}))
      ->capture_default_str();
  state.add_to(*add);
  add->callback(
      [&state, name, role] { administer::add_account(state.linked_folder(), *name, *role); });

  CLI::App* password =
      account->add_subcommand("password", "Give an account a new, random password, and print it");
  password->add_option("name", *name, "The account's name")->required();
  state.add_to(*password);
  password->callback([&state, name] { administer::reset_password(state.folder(), *name); });
}

void add_invite(CLI::App& program, StateOption& state) {
  const auto invitation = std::make_shared<administer::Invitation>();
  CLI::App* invite =
      program.add_subcommand("invite", "Print an invitation that lets people register");
  invite->add_option("--address", invitation->address, "Where they reach this server")
      ->type_name("HOST:PORT")
      ->required();
  invite->add_option("--uses", invitation->uses, "How many accounts it can make")
      ->check(CLI::Range(1, 100000))
      ->capture_default_str();
  invite->add_option("--days", invitation->days, "How long it lasts")
      ->check(CLI::Range(1, 365))
      ->capture_default_str();
  invite->add_option("--study", invitation->study, "Makes them participants in this study")
      ->type_name("FILE");
  state.add_to(*invite);
  invite->callback(
      [&state, invitation] { administer::invite(state.linked_folder(), *invitation); });
}

void add_purge(CLI::App& program, StateOption& state) {
  const auto purging = std::make_shared<administer::Purge>();
  CLI::App* purge =
      program.add_subcommand("purge", "Erase the participants whose retention period is over");
  purge
      ->add_option("--sessions-older-than", purging->session_days,
                   "Delete such sessions whole, too")
      ->type_name("DAYS")
      ->check(CLI::Range(0, 36500));
  purge->add_flag("--dry-run", purging->dry_run, "Say what would go, and change nothing");
  state.add_to(*purge);
  purge->callback([&state, purging] { administer::purge(state.folder(), *purging); });
}

}  // namespace

void add_administration(CLI::App& program, StateOption& state) {
  add_account_commands(program, state);
  add_invite(program, state);
  add_purge(program, state);
}

}  // namespace pataphysic::app

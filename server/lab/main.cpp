#include <exception>
#include <iostream>
#include <memory>
#include <stdexcept>

#include <CLI/CLI.hpp>

#include "pataphysic/files/files.hpp"
#include "pataphysic/lab/balance.hpp"
#include "pataphysic/lab/replay.hpp"
#include "pataphysic/lab/score.hpp"
#include "pataphysic/lab/simulate.hpp"

namespace pataphysic::lab {
namespace {

void add_data_option(CLI::App& command, std::filesystem::path& data) {
  data = files::default_data();
  command.add_option("--data", data, "Content to use instead of the game's own")->type_name("DIR");
}

void add_score(CLI::App& app) {
  const auto options = std::make_shared<ScoreOptions>();
  CLI::App& command = *app.add_subcommand("score", "Score answers to the IPIP-NEO-120");
  command.add_option("FILE", options->file, "CSV with id,sex,age,i1..i120")->required();
  add_data_option(command, options->data);
  command.callback([options] { score(*options, std::cout); });
}

void add_simulate(CLI::App& app) {
  const auto options = std::make_shared<SimulateOptions>();
  CLI::App& command = *app.add_subcommand("simulate", "Run one Mind Module on a list of stimuli");
  command.add_option("FILE", options->file, "CSV with time_s,emotion,amount")->required();
  command.add_option("--traits", options->traits, "\"facet=N ...\" from 0 to 100; the rest are 50");
  command.add_option("--seconds", options->seconds, "How long to run")
      ->check(CLI::Range(0, SimulateOptions::seconds_limit))
      ->capture_default_str();
  add_data_option(command, options->data);
  command.callback([options] { simulate(*options, std::cout); });
}

void add_replay(CLI::App& app) {
  const auto session = std::make_shared<std::filesystem::path>();
  CLI::App& command = *app.add_subcommand("replay", "Run a session again and check its hashes");
  command.add_option("SESSION_DIR", *session, "A folder under sessions/")->required();
  command.callback([session] { replay(*session, std::cout); });
}

void add_balance(CLI::App& app) {
  const auto options = std::make_shared<BalanceOptions>();
  balance::Extent& extent = options->extent;
  CLI::App& command = *app.add_subcommand("balance", "Play seeded fights, and check the balance");
  const auto add_count = [&](const char* flag, int& count, const char* meaning) {
    command.add_option(flag, count, meaning)->check(CLI::Range(1, 100'000))->capture_default_str();
  };
  command.add_option("--seed", extent.seed, "Of every draw")->capture_default_str();
  add_count("--fights", extent.fights, "For each kind of party");
  add_count("--lifts", extent.lifts, "Cursed avatars for two friends to cheer up");
  add_count("--minutes", extent.minutes_together, "That eight friends spend together");
  add_count("--personalities", extent.personalities, "To try in every mood space");
  add_data_option(command, options->data);
  command.callback([options] { run_balance(*options, std::cout); });
}

int run(int argc, char** argv) {
  CLI::App app("The researcher's tool of the Pataphysic Institute.", "pataphysic-lab");
  app.set_version_flag("--version", "pataphysic-lab " + std::string(files::version()));
  app.require_subcommand(1);
  app.failure_message(CLI::FailureMessage::help);
  add_score(app);
  add_simulate(app);
  add_replay(app);
  add_balance(app);
  CLI11_PARSE(app, argc, argv);
  if (!std::cout.flush()) throw std::runtime_error("the output could not be written");
  return 0;
}

}  // namespace
}  // namespace pataphysic::lab

int main(int argc, char** argv) {
  try {
    return pataphysic::lab::run(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << "pataphysic-lab: " << error.what() << '\n';
    return 1;
  }
}

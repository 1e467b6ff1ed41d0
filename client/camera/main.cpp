#include <exception>
#include <iostream>
#include <memory>
#include <stdexcept>
#include <string>

#include <CLI/CLI.hpp>
#include <opencv2/core/ocl.hpp>
#include <opencv2/core/utils/logger.hpp>

#include "enrolling.hpp"
#include "marker.hpp"
#include "pataphysic/files/files.hpp"
#include "watching.hpp"

namespace pataphysic::camera {
namespace {

void add_source(CLI::App& command, std::filesystem::path& source) {
  source = "/dev/video0";
  command.add_option("--source", source, "A webcam or a video file; by default /dev/video0")
      ->type_name("PATH");
}

void add_watch(CLI::App& app) {
  struct Wishes {
    std::filesystem::path source;
    bool pictures = false;
    bool fast = false;
  };
  const auto wishes = std::make_shared<Wishes>();
  CLI::App& command = *app.add_subcommand("watch", "Print what is seen, as lines of JSON");
  add_source(command, wishes->source);
  command.add_flag("--pictures", wishes->pictures, "Follow each line with the picture's bytes");
  command.add_flag("--fast", wishes->fast, "Go through a video without waiting");
  command.callback([wishes] {
    const sight::Tuning tuning = sight::read_tuning();
    Footage footage(wishes->source, tuning.frames_per_s,
                    wishes->fast ? Footage::Pace::at_once : Footage::Pace::as_filmed);
    watch(footage, tuning, wishes->pictures, std::cout);
  });
}

void add_enrol(CLI::App& app) {
  const auto enrolment = std::make_shared<Enrolment>();
  CLI::App& command =
      *app.add_subcommand("enrol", "Learn the face of someone who has agreed to it");
  command.add_option("NAME", enrolment->name, "What a station is to call them")->required();
  add_source(command, enrolment->source);
  command.add_flag("--again", enrolment->again, "Learn anew the face of someone who is enrolled");
  command.callback([enrolment] {
    const Person person = enrol(*enrolment, sight::read_tuning());
    std::cout << person.name << " is enrolled, as visitor " << person.number << ".\n";
  });
}

void add_list(CLI::App& app) {
  app.add_subcommand("list", "Print the number and name of each who is enrolled")->callback([] {
    const Gallery gallery;
    for (const Person& person : gallery.people())
      std::cout << person.number << '\t' << person.name << '\n';
  });
}

void erase_one(const std::string& name) {
  const std::optional<std::string> erased = Gallery::erase(name);
  if (!erased) throw std::runtime_error("nobody of that name is enrolled, so nobody was erased");
  std::cout << "Erased " << *erased << ".\n";
}

void add_erase(CLI::App& app) {
  CLI::App& command = *app.add_subcommand("erase", "Erase all that has been learnt, or one person");
  const CLI::Option* name = command.add_option("NAME", "Only this person")->type_name("TEXT");
  command.callback([name] {
    if (*name) {
      erase_one(name->as<std::string>());
      return;
    }
    const std::size_t count = Gallery::erase_all();
    std::cout << "Erased " << count << (count == 1 ? " face" : " faces") << " from "
              << Gallery::folder().string() << ". Nobody is enrolled.\n";
  });
}

void add_marker(CLI::App& app) {
  app.add_subcommand("marker", "Print the marker as SVG, to be put on paper at full size")
      ->callback([] { std::cout << printable_marker(sight::read_tuning().marker); });
}

int run(int argc, char** argv) {
  // OpenCV would log to the reports' stream, take every core from the game, and keep a cache.
  cv::utils::logging::setLogLevel(cv::utils::logging::LOG_LEVEL_SILENT);
  cv::setNumThreads(0);
  cv::ocl::setUseOpenCL(false);

  CLI::App app(
      "Tells the game on this machine what a camera sees: a smile, who sits there, a marker.",
      "pataphysic-camera");
  app.set_version_flag("--version", "pataphysic-camera " + std::string(files::version()));
  app.require_subcommand(1);
  app.failure_message(CLI::FailureMessage::help);
  add_watch(app);
  add_enrol(app);
  add_list(app);
  add_erase(app);
  add_marker(app);
  CLI11_PARSE(app, argc, argv);
  if (!std::cout.flush()) throw std::runtime_error("the output could not be written");
  return 0;
}

}  // namespace
}  // namespace pataphysic::camera

int main(int argc, char** argv) {
  try {
    return pataphysic::camera::run(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << "pataphysic-camera: " << error.what() << '\n';
    return 1;
  }
}

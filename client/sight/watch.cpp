#include "pataphysic/sight/watch.hpp"

#include <stdexcept>
#include <utility>

namespace pataphysic::sight {
namespace {

child::Launch launch_of(const std::filesystem::path& program, const std::string& source,
                        bool with_pictures) {
  child::Launch launch{program, {"watch", "--source=" + source}};
  if (with_pictures) launch.arguments.emplace_back("--pictures");
  return launch;
}

}  // namespace

Watch::Watch(const std::filesystem::path& program, const std::string& source, bool with_pictures)
    : camera_(launch_of(program, source, with_pictures)), listener_([this] { listen(); }) {}

Watch::~Watch() { camera_.kill(); }

Watch::News Watch::take() {
  const std::scoped_lock lock(mutex_);
  return {std::exchange(news_.sighting, std::nullopt), news_.has_ended, news_.failure};
}

void Watch::listen() {
  std::optional<std::string> failure;
  try {
    for (std::string unread; camera_.read(unread);) {
      while (std::optional<Sighting> sighting = take_sighting(unread)) {
        const std::scoped_lock lock(mutex_);
        news_.sighting = std::move(sighting);
      }
    }
    failure = camera_.failure();
  } catch (const std::runtime_error& error) {
    camera_.kill();
    failure = error.what();
  }
  const std::scoped_lock lock(mutex_);
  news_.has_ended = true;
  news_.failure = std::move(failure);
}

}  // namespace pataphysic::sight

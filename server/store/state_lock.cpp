#include "pataphysic/store/state_lock.hpp"

#include <stdexcept>

namespace pataphysic::store {
namespace {

disk::File lock_file(const std::filesystem::path& state) {
  disk::make_folder(state);
  return disk::File::append_to(state / "server.lock");
}

}  // namespace

StateLock::StateLock(const std::filesystem::path& state) : file_(lock_file(state)) {
  if (!file_.try_lock())
    throw std::runtime_error("another server is already running on " + state.string());
}

}  // namespace pataphysic::store

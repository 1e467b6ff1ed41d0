#include "pataphysic/host/clerk.hpp"

#include <string>

#include "pataphysic/disk/unavailable.hpp"
#include "pataphysic/host/console.hpp"

namespace pataphysic::host {

void persist(const Worker& worker, const Job& job) {
  for (bool failed = false;; failed = true) {
    try {
      job();
      if (failed) console::note("saving works again");
      return;
    } catch (const disk::Unavailable& error) {
      if (worker.is_stopping()) throw;
      if (!failed) console::warn(std::string("cannot save, and will keep trying: ") + error.what());
      std::this_thread::sleep_for(std::chrono::milliseconds(250));
    }
  }
}

}  // namespace pataphysic::host

#pragma once

#include <csignal>
#include <stdexcept>

#include <sys/resource.h>

namespace pataphysic::support {

/// Lowers one of this process's limits for a while. RLIMIT_FSIZE stands in for a full disk.
class LoweredLimit {
 public:
  using Resource = decltype(RLIMIT_FSIZE);

  LoweredLimit(Resource resource, rlim_t value) : resource_(resource) {
    ::getrlimit(resource_, &before_);
    const rlimit lowered{.rlim_cur = value, .rlim_max = before_.rlim_max};
    if (std::signal(SIGXFSZ, SIG_IGN) == SIG_ERR || ::setrlimit(resource_, &lowered) != 0)
      throw std::runtime_error("could not lower a limit");
  }
  ~LoweredLimit() { ::setrlimit(resource_, &before_); }
  LoweredLimit(const LoweredLimit&) = delete;
  LoweredLimit& operator=(const LoweredLimit&) = delete;

 private:
  Resource resource_;
  rlimit before_{};
};

}  // namespace pataphysic::support

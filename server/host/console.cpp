#include "pataphysic/host/console.hpp"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>

namespace pataphysic::host::console {
namespace {

void write(spdlog::level::level_enum level, std::string_view line) {
  static spdlog::logger logger("server", std::make_shared<spdlog::sinks::stderr_sink_mt>());
  logger.log(level, spdlog::string_view_t(line.data(), line.size()));
}

}  // namespace

void note(std::string_view line) { write(spdlog::level::info, line); }
void warn(std::string_view line) { write(spdlog::level::warn, line); }

}  // namespace pataphysic::host::console

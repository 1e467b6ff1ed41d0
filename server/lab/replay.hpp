#pragma once

#include <filesystem>
#include <ostream>

namespace pataphysic::lab {

/// Runs every zone of a session again from its journal, and says how each went. Throws
/// std::runtime_error at the first state that differs, naming its zone and tick, and when the
/// session is damaged, of another simulation, or has nothing to check.
void replay(const std::filesystem::path& session, std::ostream& out);

}  // namespace pataphysic::lab

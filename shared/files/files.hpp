#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <string_view>

/// Where the programs' own files are, and reading them. Failures throw std::runtime_error with
/// the path and the cause.
namespace pataphysic::files {

/// The release, as `--version` prints it.
std::string_view version();

/// `share/pataphysic` beside the folder of the running program, built or installed.
std::filesystem::path resources();

/// The content that ships with the program.
std::filesystem::path default_data();

/// A whole file, as bytes. One longer than `limit` is refused.
std::string read(const std::filesystem::path& file, std::size_t limit = std::size_t{16} << 20U);

/// Every content file under `folder`, by its relative path with forward slashes. Hidden files and
/// what editors leave behind are passed over.
std::map<std::string, std::string, std::less<>> read_data(const std::filesystem::path& folder);

}  // namespace pataphysic::files

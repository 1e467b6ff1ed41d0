#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <sys/types.h>

/// The optional programs that the window runs beside itself.
namespace pataphysic::child {

/// Beside the running program, or else on the PATH.
std::optional<std::filesystem::path> find_program(std::string_view name);

struct Launch {
  std::filesystem::path program;
  std::vector<std::string> arguments;  ///< No shell reads them.
  std::string input;
  std::vector<std::string> environment;  ///< As NAME=VALUE, over this program's own.
};

/// A running program whose output is read through a pipe. It inherits no file or connection, and
/// does not outlive this.
class Child {
 public:
  /// Throws std::system_error if it cannot be started.
  explicit Child(const Launch& launch);
  ~Child();
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;

  /// Waits for more of its output, and appends it. False once there will be no more.
  bool read(std::string& output) const;

  /// Any thread may call this, to end another's wait.
  void kill() const;

  /// Waits for its end. Nothing if it went well, and else its last line of complaint.
  std::optional<std::string> failure() const;

 private:
  class Descriptor {
   public:
    /// Throws std::system_error if `number` tells of a failure.
    explicit Descriptor(int number);
    ~Descriptor();
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;

    int number() const { return number_; }

   private:
    int number_;
  };

  Descriptor complaints_;
  std::optional<Descriptor> output_;
  pid_t id_ = -1;
};

}  // namespace pataphysic::child

#pragma once

#include <optional>
#include <string>

#include "pataphysic/link/client.hpp"
#include "pataphysic/scenes/frame.hpp"

namespace pataphysic::scenes {

struct Attempt {
  std::string server;  ///< As typed.
  link::Credentials credentials;
  std::optional<wire::Fingerprint> accepted;  ///< A new certificate that the player trusts.
};

/// The opening of Katherine's diary, and the form to log in or make an account.
class Title {
 public:
  Title(const text::Words& words, const content::Diary& diary, std::string server,
        std::string invitation);

  /// Gives what the player filled in, when they send it. The form then waits for `fail`.
  std::optional<Attempt> draw(const Frame& frame);

  void fail(std::string reason);

  /// Fails, and offers to try again trusting `seen`.
  void doubt(std::string reason, const wire::Fingerprint& seen);

  void ask_for_invitation() { needs_invitation_ = true; }

  /// Whoever sits down next must not find it.
  void forget_password() { attempt_.credentials.password.clear(); }

 private:
  enum class Entry { server, name, password };

  void draw_premise() const;
  void draw_tabs();
  void draw_fields();
  std::optional<Entry> first_empty() const;

  const text::Words& words_;
  const content::Diary& diary_;
  Attempt attempt_;
  std::optional<Entry> to_focus_;
  std::optional<wire::Fingerprint> doubted_;
  std::string error_;
  bool needs_invitation_ = false;
  bool waiting_ = false;
};

}  // namespace pataphysic::scenes

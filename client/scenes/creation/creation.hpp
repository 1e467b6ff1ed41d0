#pragma once

#include <string>

#include "pataphysic/scenes/creation/pages.hpp"
#include "pataphysic/scenes/frame.hpp"
#include "pataphysic/scenes/requests.hpp"

namespace pataphysic::scenes {

/// Making an avatar, by the test or by design. Answers go to the server as they are given, and
/// nowhere else.
class Creation {
 public:
  Creation(link::Client& client, const text::Words& words, const personality::Items& items);
  /// Sends the last answers, so that closing the window loses none.
  ~Creation();
  Creation(const Creation&) = delete;
  Creation& operator=(const Creation&) = delete;

  void draw(const Frame& frame);
  void settle(const protocol::Reply& reply) { requests_.settle(reply); }

  bool finished() const { return page_ == Page::done; }
  std::string caption() const;

 private:
  Page draw_page(const Desk& desk);
  void turn_to(Page page);
  void create(bool tested);
  void take_result(const protocol::Reply& reply);
  bool draft_is_behind() const;
  void keep_draft(double seconds);
  void keep_consent();

  link::Client& client_;
  const text::Words& words_;
  const personality::Items& items_;
  Requests requests_;
  Application application_;
  Page page_ = Page::way;
  bool turned_ = true;

  rules::TestSheet kept_;  ///< What the server is known to have.
  double next_keep_s_ = 0;
  bool consent_sent_ = false;
};

}  // namespace pataphysic::scenes

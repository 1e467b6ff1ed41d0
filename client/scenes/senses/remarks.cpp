#include "pataphysic/scenes/senses/remarks.hpp"

#include <iostream>
#include <utility>

#include "pataphysic/ui/lettering.hpp"
#include "pataphysic/ui/panel.hpp"

namespace pataphysic::scenes {
namespace {

constexpr float remark_s = 9;
constexpr float remark_width = 680;

}  // namespace

void Remarks::make(std::string sentence) {
  std::cerr << "pataphysic: " << sentence << '\n';
  shown_ = left_s_ > 0 && shown_ != sentence ? shown_ + '\n' + sentence : std::move(sentence);
  left_s_ = remark_s;
}

void Remarks::make_once(const std::string& sentence) {
  if (made_.insert(sentence).second) make(sentence);
}

void Remarks::draw(float elapsed_s) {
  if (left_s_ <= 0) return;
  left_s_ -= elapsed_s;
  const ui::Panel panel("remark", {.at = {ui::screen().x / 2, 2},
                                   .size = {remark_width, 0},
                                   .pivot = {0.5f, 0},
                                   .layer = ui::Layer::notice,
                                   .opacity = 1,
                                   .padding = {14, 6}});
  ui::centred(shown_);
}

}  // namespace pataphysic::scenes

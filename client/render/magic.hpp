#pragma once

#include <variant>
#include <vector>

#include "pataphysic/render/effect.hpp"
#include "pataphysic/render/puppet.hpp"

namespace pataphysic::render {

/// The effects that are made of light, while they last.
class Magic {
 public:
  using Spell = std::variant<SpellArc, Flourish, Burst, Ripple>;

  void show(const Spell& spell, double now) { playing_.push_back({spell, now}); }

  /// Draws in units. Those who act are set gesturing, and those who are hit flinching.
  void draw(const Easel& easel, Cast& cast);

 private:
  struct Playing {
    Spell spell;
    double start;
  };

  std::vector<Playing> playing_;
};

}  // namespace pataphysic::render

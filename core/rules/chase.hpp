#pragma once

// What the WXF/AXF repetition rules call a chase.

#include <array>

#include "core/board.hpp"
#include "core/move.hpp"

namespace chuhe {

// Points are those after the chasing move.
struct Chase {
  Square attacker;
  Square target;
  bool direct;  // the attacker has only now come to reach the target, rather than the target losing its protection
};

class Chases {
 public:
  void push_back(Chase chase) { chases_[size_++] = chase; }
  bool empty() const { return size_ == 0; }
  const Chase* begin() const { return chases_.data(); }
  const Chase* end() const { return chases_.data() + size_; }

 private:
  // Two horses with eight targets each, and eight other attackers with four.
  std::array<Chase, 48> chases_{};
  int size_ = 0;
};

// The threats that `move` makes and `reply` has to lift. The move must not give check; `reply` may be Move{}.
Chases chases_of(const Board& before, Move move, Move reply);

}  // namespace chuhe

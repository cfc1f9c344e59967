#pragma once

// The network's inputs for what the pieces are doing: mobility, attacks, pins and the pressure on each general. They
// depend on lines, legs and screens, which a single hidden layer is slow to learn from placements alone.

#include <array>
#include <cassert>
#include <cstdint>

#include "core/board.hpp"

namespace chuhe {

// Stored networks rest on this number, and on the meaning of each input.
inline constexpr int kActivityInputCount = 2 * 1'554;

// The inputs that are on. One that is listed twice counts twice.
class ActivityInputs {
 public:
  ActivityInputs() {}  // NOLINT(modernize-use-equals-default): as for MoveList

  void push_back(int input) {
    assert(size_ < inputs_.size() && input < kActivityInputCount);
    inputs_[size_++] = static_cast<std::uint16_t>(input);
  }
  const std::uint16_t* begin() const { return inputs_.data(); }
  const std::uint16_t* end() const { return inputs_.data() + size_; }

 private:
  std::array<std::uint16_t, 128> inputs_;
  std::size_t size_ = 0;
};

// They tell the mover from the other side, but not Red from Black, nor left from right.
ActivityInputs activity_inputs(const Board& board);

}  // namespace chuhe

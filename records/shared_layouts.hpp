#pragma once

// What several formats have in common: 32 slots for the pieces, a tree listed in pre-order, and a code for the result.

#include <array>
#include <optional>
#include <vector>

#include "records/draft.hpp"

namespace chuhe {

inline constexpr int kSlotCount = 32;
using Slots = std::array<std::optional<Square>, kSlotCount>;

// Empty for a point off the board, which is how an absent piece is given.
std::optional<Square> point_by_row(int file, int row);
constexpr int row_of(Square square) { return kRankCount - 1 - square.rank(); }

Setup setup_of(const Slots& slots);
Slots slots_of(const Board& board);

// 1 is Red's win, 2 Black's, and 3 a draw.
std::string result_of_code(std::uint32_t code);
int code_of_result(std::string_view result);

// Takes nodes in pre-order, the root first. Each says whether a reply to it comes next, and whether an alternative to
// it comes after its replies.
class PreorderTree {
 public:
  explicit PreorderTree(Draft& draft) : draft_(draft) {}

  bool is_complete() const { return parent_ == kNoNode && has_root_; }
  void add(DraftMove move, bool has_child, bool has_sibling);

 private:
  Draft& draft_;
  bool has_root_ = false;
  int parent_ = kNoNode;
  std::vector<int> awaiting_children_;
};

}  // namespace chuhe

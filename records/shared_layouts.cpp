#include "records/shared_layouts.hpp"

#include <algorithm>

#include "core/text/names.hpp"

namespace chuhe {
namespace {

constexpr std::array<std::string_view, 4> kResultsByCode{"*", "1-0", "0-1", "1/2-1/2"};

Piece piece_of_slot(int slot) {
  constexpr std::string_view kOneSide = "RNBAKABNRCCPPPPP";
  return {kSides[slot / kOneSide.size()], *piece_type_of_letter(kOneSide[slot % kOneSide.size()])};
}

}  // namespace

std::optional<Square> point_by_row(int file, int row) {
  if (!on_board(file, row)) return std::nullopt;
  return Square(File{file}, Rank{row}).flipped();
}

Setup setup_of(const Slots& slots) {
  Setup setup;
  for (int slot = 0; slot < kSlotCount; ++slot) {
    if (slots[slot]) setup.pieces[*slots[slot]] = piece_of_slot(slot);
  }
  return setup;
}

// Each side's pieces are taken from its own right, as the programs that defined the slots place them at the start.
Slots slots_of(const Board& board) {
  Slots slots;
  Bitboard unplaced = board.occupied();
  for (int slot = 0; slot < kSlotCount; ++slot) {
    const Piece piece = piece_of_slot(slot);
    for (const Square square : unplaced& board.pieces(piece.side(), piece.type())) {
      const int further_left = slots[slot] ? slots[slot]->file() - square.file() : 0;
      if (!slots[slot] || (piece.side() == Side::red ? further_left < 0 : further_left > 0)) slots[slot] = square;
    }
    if (slots[slot]) unplaced = unplaced.without(Bitboard::of(*slots[slot]));
  }
  return slots;
}

std::string result_of_code(std::uint32_t code) {
  return std::string(kResultsByCode[code < kResultsByCode.size() ? code : 0]);
}

int code_of_result(std::string_view result) {
  return static_cast<int>(std::find(kResultsByCode.begin(), kResultsByCode.end(), result) - kResultsByCode.begin());
}

void PreorderTree::add(DraftMove move, bool has_child, bool has_sibling) {
  if (!std::exchange(has_root_, true)) {
    draft_.moves[kRoot].remark = std::move(move.remark);
    parent_ = has_child ? kRoot : kNoNode;
    return;
  }
  const int node = draft_.add_move(parent_, std::move(move));
  if (node == parent_) {  // the tree is full
    parent_ = kNoNode;
  } else if (has_child) {
    if (has_sibling) awaiting_children_.push_back(parent_);
    parent_ = node;
  } else if (!has_sibling) {
    parent_ = awaiting_children_.empty() ? kNoNode : awaiting_children_.back();
    if (parent_ != kNoNode) awaiting_children_.pop_back();
  }
}

}  // namespace chuhe

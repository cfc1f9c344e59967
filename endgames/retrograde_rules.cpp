// What is left when the mates have been propagated is not all drawn. A trap is a set of positions in which one side
// loses unless it offends, and the other can bring it back into the set. It is found by starting from every position in
// which that side must offend, and removing those that have a way out until none has.

#include <mutex>

#include "core/legal_moves.hpp"
#include "core/rules/chase.hpp"
#include "endgames/retrograde.hpp"

namespace chuhe {

// Whether a chase is perpetual depends on its victims all round the loop, which a table cannot see. So while a side is
// doubted, every move that might be part of a forbidden loop counts.
bool Retrograde::offends(const Board& board, Move move) const {
  if (gives_check(board, move)) return true;
  if (!doubted_side_) return false;
  const Chases chases = chases_of(board, move, {});
  return chases.begin() != chases.end();
}

// Without a trap, any offence will do.
bool Retrograde::must_offend(const Board& board, const Marks* trap) const {
  const MoveList moves = legal_moves(board);
  return std::all_of(moves.begin(), moves.end(), [&](Move move) {
    if (value_after(board, move).is_win()) return true;
    return !board.is_capture(move) && offends(board, move) &&
           (trap == nullptr || can_keep_in(board.after(move), *trap));
  });
}

// Checking back could make the perpetual check mutual, which draws; such loops are left to be doubted.
bool Retrograde::can_keep_in(const Board& board, const Marks& trap) const {
  const MoveList moves = legal_moves(board);
  return std::any_of(moves.begin(), moves.end(), [&](Move move) {
    return !board.is_capture(move) && trap.has(index_.index_of(board.after(move))) &&
           (doubted_side_ || !gives_check(board, move));
  });
}

// Returns whether it found a trap. `cornered` keeps, from call to call, the positions in which the side must offend.
bool Retrograde::punish_offences(Side offender, std::vector<std::uint32_t>& cornered, bool looks_everywhere) {
  std::mutex mutex;
  const auto look_at = [&](std::uint32_t index) {
    if (value_at(index) != TableValue::draw() || !must_offend(*index_.board_at(index), nullptr)) return;
    const std::lock_guard lock(mutex);
    cornered.push_back(index);
  };
  for_each_chunk(share_, std::min(share_ + (looks_everywhere ? 0.025 : 0), 0.7),
                 [&](std::uint32_t first, std::uint32_t end) {
                   weakened_[offender].take(first, end, [&](std::uint32_t index) {
                     if (!looks_everywhere) look_at(index);
                   });
                   for (std::uint32_t index = first; looks_everywhere && index < end; ++index) {
                     if (index_.side_to_move_at(index) == offender) look_at(index);
                   }
                 });
  std::erase_if(cornered, [this](std::uint32_t index) { return value_at(index) != TableValue::draw(); });
  std::sort(cornered.begin(), cornered.end());
  cornered.erase(std::unique(cornered.begin(), cornered.end()), cornered.end());

  Marks trap(index_.size());
  for (const std::uint32_t index : cornered) trap.add(index);
  std::vector<std::uint32_t> trapped = cornered;
  const auto escapes = [&](std::uint32_t index) {
    const bool has_way_out = !must_offend(*index_.board_at(index), &trap);
    if (has_way_out) trap.remove(index);
    return has_way_out;
  };
  while (!signals_.stop && std::erase_if(trapped, escapes) > 0) {
  }
  if (trapped.empty() || signals_.stop) return false;

  // Both sides' positions in the trap get one distance. Going round it is no progress, but it is the offender who must
  // vary.
  for (const std::uint32_t index : trapped) {
    const Board board = *index_.board_at(index);
    for (const Move move : legal_moves(board)) {
      if (value_after(board, move).is_win()) continue;
      set(index_.index_of(board.after(move)), TableValue::win(distance_));
      if (const auto image = index_.index_of_mirror_image(board.after(move))) set(*image, TableValue::win(distance_));
    }
    set(index, TableValue::loss(distance_));
  }
  propagate();
  return true;
}

void Retrograde::settle_perpetual_checks() {
  distance_ = std::max(distance_, TableValue::kFirstRuleDistance);
  PerSide<std::vector<std::uint32_t>> cornered;
  for (bool is_first = true, has_found = true; std::exchange(has_found, false); is_first = false) {
    for (const Side side : kSides) {
      if (endgame_.has_attackers(side)) has_found |= punish_offences(side, cornered[side], is_first);
    }
  }
}

void Retrograde::mark_doubtful_draws() {
  Marks doubtful(index_.size());
  for (const Side side : kSides) {
    doubted_side_ = side;
    distance_ = kFirstDoubtfulDistance;
    for_each_chunk(share_, share_, [this](std::uint32_t first, std::uint32_t end) {
      for (std::uint32_t index = first; meets_unknown_ && index < end; ++index) {
        if (value_at(index) != TableValue::draw()) continue;
        const Board board = *index_.board_at(index);
        seed(index, board);
        if (value_at(index) == TableValue::draw()) lose_if_cornered(index, board);
      }
    });
    propagate();
    std::vector<std::uint32_t> cornered;
    for (bool is_first = true; punish_offences(side, cornered, is_first);) is_first = false;
    for_each_chunk(share_, share_, [&](std::uint32_t first, std::uint32_t end) {
      for (std::uint32_t index = first; index < end; ++index) {
        if (value_at(index).distance() < kFirstDoubtfulDistance) continue;
        doubtful.add(index);
        set(index, TableValue::draw());
      }
    });
    std::fill(distance_is_used_.begin() + kFirstDoubtfulDistance, distance_is_used_.end(), false);
  }
  doubted_side_.reset();
  for_each_chunk(share_, share_, [&](std::uint32_t first, std::uint32_t end) {
    doubtful.take(first, end, [this](std::uint32_t index) { set(index, TableValue::unknown()); });
  });
}

}  // namespace chuhe

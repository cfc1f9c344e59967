#include "endgames/retrograde.hpp"

#include <cmath>

#include "core/attacks.hpp"
#include "core/legal_moves.hpp"

namespace chuhe {
namespace {

// Where the piece on `to` could have come from without capturing.
Bitboard origins_of(const Board& board, Square to) {
  const Piece piece = board.at(to);
  Bitboard origins;
  switch (piece.type()) {
    case PieceType::horse: origins = horse_origins(to, board.occupied()); break;
    case PieceType::cannon: origins = spread(to, slider_reach<PieceType::chariot>(board, to)); break;
    case PieceType::pawn: origins = kPawnAttackers[piece.side()][to] & kReachable[piece]; break;
    default: origins = reach(board, to);
  }
  return origins.without(board.occupied());
}

}  // namespace

void Retrograde::Marks::take(std::uint32_t first, std::uint32_t end, const std::function<void(std::uint32_t)>& visit) {
  for (; first < end; first += 64) {
    if (words_[first / 64].load(std::memory_order_relaxed) == 0) continue;
    for (std::uint64_t word = words_[first / 64].exchange(0); word != 0; word &= word - 1) {
      visit(first + std::countr_zero(word));
    }
  }
}

Retrograde::Retrograde(const Endgame& endgame, const Tablebases& below, Executor& executor, const Signals& signals,
                       Listener listener)
    : endgame_(endgame),
      index_(endgame),
      below_(below),
      executor_(executor),
      signals_(signals),
      listener_(std::move(listener)),
      values_(index_.size()),
      chunk_distances_(index_.size() / kChunk + 1),
      distance_is_used_(kLastDistance + 2),
      pending_(index_.size()),
      weakened_{Marks(index_.size()), Marks(index_.size())} {}

void Retrograde::for_each_chunk(double from, double to,
                                const std::function<void(std::uint32_t, std::uint32_t)>& visit) {
  constexpr std::uint32_t kChunksAtOnce = 8;
  std::atomic<std::uint32_t> next{0};
  executor_.run([&](int thread) {
    for (std::uint32_t start = 0; !signals_.stop && (start = next.fetch_add(kChunksAtOnce * kChunk)) < index_.size();) {
      const std::uint32_t end = std::min(start + kChunksAtOnce * kChunk, index_.size());
      for (std::uint32_t first = start; first < end; first += kChunk) visit(first, std::min(first + kChunk, end));
      if (thread == 0 && listener_) {
        listener_(share_ = std::max(share_, std::lerp(from, to, static_cast<double>(end) / index_.size())));
      }
    }
  });
}

TableValue Retrograde::value_at(std::uint32_t index) const {
  return TableValue(std::atomic_ref(const_cast<std::uint16_t&>(values_[index])).load(std::memory_order_relaxed));
}

void Retrograde::set(std::uint32_t index, TableValue value) {
  std::atomic_ref(values_[index]).store(value.bits(), std::memory_order_relaxed);
  if (!value.is_decided()) return;
  if (!distance_is_used_.at(value.distance()).load(std::memory_order_relaxed)) {
    distance_is_used_[value.distance()] = true;
  }
  std::atomic<int>& highest = chunk_distances_[index / kChunk];
  for (int seen = highest; seen < value.distance() && !highest.compare_exchange_weak(seen, value.distance());) {
  }
}

// For the side that is then to move. Another table's order of wins by rule means nothing in this one.
TableValue Retrograde::value_after(const Board& board, Move move) const {
  const Board next = board.after(move);
  if (!board.is_capture(move)) return value_at(index_.index_of(next));
  const TableValue value = below_.probe(next).value();
  if (value == TableValue::unknown() && doubted_side_) {
    return next.side_to_move() == *doubted_side_ ? TableValue::loss(kFirstDoubtfulDistance)
                                                 : TableValue::win(kFirstDoubtfulDistance);
  }
  if (!value.is_decided() || value.is_mate()) return value;
  return value.is_win() ? TableValue::win(TableValue::kFirstRuleDistance)
                        : TableValue::loss(TableValue::kFirstRuleDistance);
}

void Retrograde::solve() {
  for_each_chunk(0, 0.2, [this](std::uint32_t first, std::uint32_t end) {
    for (std::uint32_t index = first; index < end; ++index) {
      const auto board = index_.board_at(index);
      if (board && !in_check(*board, opponent(board->side_to_move()))) {
        seed(index, *board);
      } else {
        set(index, TableValue::illegal());
      }
    }
  });
  propagate();
  settle_perpetual_checks();
  mark_doubtful_draws();
}

// A win by a capture stands until a quicker one turns up.
void Retrograde::seed(std::uint32_t index, const Board& board) {
  const MoveList captures = legal_captures(board);
  TableValue best = TableValue::loss(0);
  for (const Move move : captures) {
    const TableValue value = value_after(board, move).before();
    if (value == TableValue::unknown()) meets_unknown_ = true;
    if (value.merit() > best.merit()) best = value;
  }
  if (best.is_win() || (best.is_loss() && captures.size() == count_legal_moves(board))) set(index, best);
}

void Retrograde::propagate() {
  for (int distance = distance_; distance < kLastDistance && !signals_.stop; ++distance) {
    if (!distance_is_used_[distance]) continue;
    distance_ = distance + 1;
    const double share = 0.6 - 0.4 * std::exp(-distance / 30.0);
    for_each_chunk(share_, share, [&](std::uint32_t first, std::uint32_t end) {
      if (chunk_distances_[first / kChunk] < distance) return;
      for (std::uint32_t index = first; index < end; ++index) {
        if (const TableValue value = value_at(index); value.distance() == distance) reach_predecessors(index, value);
      }
    });
    for_each_chunk(share_, share_, [this](std::uint32_t first, std::uint32_t end) {
      pending_.take(first, end, [this](std::uint32_t index) { lose_if_cornered(index, *index_.board_at(index)); });
    });
  }
}

void Retrograde::reach_predecessors(std::uint32_t index, TableValue value) {
  const Board board = *index_.board_at(index);
  const auto reach_index = [&](std::uint32_t earlier) {
    const TableValue known = value_at(earlier);
    if (value.is_win() && known == TableValue::draw()) pending_.add(earlier);
    if (value.is_loss() && (known == TableValue::draw() || (known.is_win() && known.distance() > distance_))) {
      set(earlier, value.before());
    }
  };
  for (const Square to : board.pieces(opponent(board.side_to_move()))) {
    for (const Square from : origins_of(board, to)) {
      Board earlier = board.after({to, from});
      earlier.pass();
      reach_index(index_.index_of(earlier));
      if (const auto image = index_.index_of_mirror_image(earlier)) reach_index(*image);
    }
  }
}

void Retrograde::lose_if_cornered(std::uint32_t index, const Board& board) {
  int longest = 0;
  for (const Move move : legal_moves(board)) {
    const TableValue value = value_after(board, move);
    if (!value.is_win() || (value.distance() >= distance_ && !board.is_capture(move))) {
      return weakened_[board.side_to_move()].add(index);
    }
    longest = std::max(longest, value.distance());
  }
  set(index, TableValue::loss(longest + 1));
}

bool Retrograde::is_consistent(const Board& board, TableValue value) const {
  TableValue best = TableValue::loss(0);
  for (const Move move : legal_moves(board)) {
    if (const TableValue own = value_after(board, move).before(); own.merit() > best.merit()) best = own;
  }
  if (!value.is_decided()) return !best.is_decided() && (value == TableValue::unknown() || best == TableValue::draw());
  if (value.is_mate() || best.is_mate()) return value == best;
  // Only within a perpetual check may the distance stay as it is: the loser checks, and the winner does not.
  const auto makes_progress = [&](Move move) {
    const TableValue next = value_after(board, move);
    if (!next.is_decided() || next.is_win() == value.is_win()) return false;
    return next.distance() < value.distance() || board.is_capture(move) ||
           (next.distance() == value.distance() && gives_check(board, move) == value.is_loss());
  };
  const MoveList moves = legal_moves(board);
  return value.is_win() ? std::any_of(moves.begin(), moves.end(), makes_progress)
                        : std::all_of(moves.begin(), moves.end(), makes_progress);
}

std::uint64_t Retrograde::count_inconsistent() {
  std::atomic<std::uint64_t> count{0};
  for_each_chunk(0.7, 1, [&](std::uint32_t first, std::uint32_t end) {
    for (std::uint32_t index = first; index < end; ++index) {
      const TableValue value = value_at(index);
      if (value != TableValue::illegal() && !is_consistent(*index_.board_at(index), value)) ++count;
    }
  });
  return count;
}

}  // namespace chuhe

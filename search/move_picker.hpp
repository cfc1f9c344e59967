#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <optional>

#include "core/legal_moves.hpp"
#include "search/check_hints.hpp"
#include "search/exchange.hpp"
#include "search/history.hpp"
#include "search/parameters.hpp"

namespace chuhe {

// A list that gives up its moves best first. Most nodes want only a few, so nothing is sorted.
class RankedMoves {
 public:
  RankedMoves() {}  // NOLINT(modernize-use-equals-default): as for MoveList

  template <class Generate, class Rate>
  void assign(Generate generate, Rate rate) {
    new (&moves_) MoveList(generate());  // built in place: assigning would copy every slot
    left_ = moves_.size();
    for (int index = 0; index < left_; ++index) ranks_[index] = rate(moves_[index]) * kMaxMoves + index;
    std::fill_n(ranks_.begin() + left_, kLanes, kTaken);
  }

  // Move{} once all are taken.
  Move take_best() {
    if (left_ == 0) return {};
    --left_;
    int best = kTaken;
    const int padded = (moves_.size() + kLanes - 1) / kLanes * kLanes;
    for (int index = 0; index < padded; ++index) best = std::max(best, ranks_[index]);
    const int index = best & (kMaxMoves - 1);
    ranks_[index] = kTaken;
    return moves_[index];
  }

  // Drops the moves for which `keep` is false.
  template <class Keep>
  void filter(Keep keep) {
    for (int index = 0; index < moves_.size(); ++index) {
      if (ranks_[index] == kTaken || keep(moves_[index])) continue;
      ranks_[index] = kTaken;
      --left_;
    }
  }

 private:
  static constexpr int kTaken = std::numeric_limits<int>::min();
  static constexpr int kLanes = 8;  // padding to whole vectors lets the compiler find the maximum without a tail loop

  MoveList moves_;
  std::array<int, kMaxMoves + kLanes> ranks_;  // a move's rating, with its index in the low bits
  int left_ = 0;
};

// A node's legal moves in the order most likely to end its search early. Each kind is generated only when its turn comes.
class MovePicker {
 public:
  struct Hints {
    Move hashed{};
    Move killer{};
    RecentMoves recent{kNoArrival, kNoArrival};
  };

  MovePicker(const Board& board, const MoveHistory& history, Hints hints) : board_(board), history_(history), hints_(hints) {}

  // Only the captures that gain at least `threshold`.
  void keep_to_captures(int threshold) {
    captures_only_ = true;
    threshold_ = threshold;
  }

  // From now on, no quiet move but a check.
  void keep_to_checks() {
    if (checks_only_) return;
    checks_only_ = true;
    if (stage_ == Stage::quiets) ranked_.filter([this](Move move) { return probably_checks(move); });
  }

  bool probably_checks(Move move) { return check_hints().checks(board_.at(move.from()).type(), move); }

  // Move{} at the end.
  Move next() {
    switch (stage_) {
      case Stage::hashed:
        stage_ = Stage::list_captures;
        if (is_wanted(hints_.hashed)) return hints_.hashed;
        [[fallthrough]];
      case Stage::list_captures: list_captures(); [[fallthrough]];
      case Stage::good_captures:
        if (const Move move = next_good_capture(); move || captures_only_) return move;
        stage_ = Stage::list_quiets;
        if (hints_.killer != hints_.hashed && !board_.is_capture(hints_.killer) && is_wanted(hints_.killer)) {
          return hints_.killer;
        }
        [[fallthrough]];
      case Stage::list_quiets: list_quiets(); [[fallthrough]];
      case Stage::quiets:
        while (const Move move = ranked_.take_best()) {
          if (move != hints_.hashed && move != hints_.killer) return move;
        }
        stage_ = Stage::bad_captures;
        [[fallthrough]];
      case Stage::bad_captures: break;
    }
    return bad_captures_given_ < bad_captures_.size() ? bad_captures_[bad_captures_given_++] : Move{};
  }

 private:
  enum class Stage : std::uint8_t { hashed, list_captures, good_captures, list_quiets, quiets, bad_captures };

  bool is_wanted(Move hint) const { return hint && (!captures_only_ || board_.is_capture(hint)) && is_legal(board_, hint); }

  void list_captures() {
    stage_ = Stage::good_captures;
    ranked_.assign([this] { return legal_captures(board_); }, [this](Move move) {
      return 16 * kExchangeValue[board_.at(move.to()).type()] - kExchangeValue[board_.at(move.from()).type()] +
             history_.capture(board_, move) / 2;
    });
  }

  Move next_good_capture() {
    while (const Move move = ranked_.take_best()) {
      if (move == hints_.hashed) continue;
      if (exchange_gains(board_, move, threshold_)) return move;
      bad_captures_.push_back(move);
    }
    return {};
  }

  void list_quiets() {
    stage_ = Stage::quiets;
    const CheckHints& checks = check_hints();
    ranked_.assign([&] { return checks_only_ ? only_checks(legal_quiets(board_)) : legal_quiets(board_); }, [&](Move move) {
      return history_.quiet(board_, move, hints_.recent) + (checks.checks(board_.at(move.from()).type(), move) ? tuning::kCheckOrderingBonus : 0);
    });
  }

  const CheckHints& check_hints() { return check_hints_ ? *check_hints_ : check_hints_.emplace(board_); }

  MoveList only_checks(const MoveList& moves) {
    MoveList checks;
    for (const Move move : moves) {
      if (probably_checks(move)) checks.push_back(move);
    }
    return checks;
  }

  const Board& board_;
  const MoveHistory& history_;
  Hints hints_;
  Stage stage_ = Stage::hashed;
  bool captures_only_ = false;
  bool checks_only_ = false;
  int threshold_ = 0;
  int bad_captures_given_ = 0;
  std::optional<CheckHints> check_hints_;
  MoveList bad_captures_;
  RankedMoves ranked_;
};

}  // namespace chuhe

#pragma once

#include <cstdint>
#include <optional>

#include "core/generator.hpp"
#include "core/legal_moves.hpp"
#include "search/check_hints.hpp"
#include "search/history.hpp"
#include "search/ranked_moves.hpp"
#include "search/see.hpp"
#include "search/tuning.hpp"

namespace chuhe {

// A node's legal moves in the order most likely to end its search early. Each kind is generated only when its turn
// comes.
class MovePicker {
 public:
  struct Hints {
    Move hashed{};
    Move killer{};
  };

  // The circumstances are read only for quiet moves.
  MovePicker(const Board& board, const MoveHistory& history, const Circumstances& circumstances, Hints hints)
      : board_(board), history_(history), circumstances_(circumstances), hints_(hints) {}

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

  // Whether the last move given is one of the captures that come before the quiet moves.
  bool gave_promising_capture() const { return stage_ == Stage::good_captures; }

  // Move{} at the end.
  Move next() {
    switch (stage_) {
      case Stage::hashed:
        stage_ = Stage::list_captures;
        if (is_wanted(hints_.hashed)) return hints_.hashed;
        [[fallthrough]];
      case Stage::list_captures:
        stage_ = Stage::good_captures;
        list<MoveKind::captures>();
        [[fallthrough]];
      case Stage::good_captures:
        if (const Move move = next_good_capture(); move || captures_only_) return move;
        stage_ = Stage::list_quiets;
        if (hints_.killer != hints_.hashed && !board_.is_capture(hints_.killer) && is_wanted(hints_.killer)) {
          return hints_.killer;
        }
        [[fallthrough]];
      case Stage::list_quiets:
        stage_ = Stage::quiets;
        check_hints();
        list<MoveKind::quiets>();
        [[fallthrough]];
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

  bool is_wanted(Move hint) const {
    return hint && (!captures_only_ || board_.is_capture(hint)) && is_legal(board_, hint);
  }

  // Rates each move as the generator hands it over, so that what depends on the piece alone is looked up once.
  template <MoveKind kKind>
  struct RatingSink {
    MovePicker& picker;

    [[gnu::always_inline]] void add(Square from, Bitboard targets) {
      if (!targets) return;
      if constexpr (kKind == MoveKind::captures) {
        picker.rate_captures(from, targets);
      } else {
        picker.rate_quiets(from, targets);
      }
    }
    [[gnu::always_inline]] void add(Square from, Cross lines) {
      if ((lines.rank | lines.file) != 0) add(from, spread(from, lines));
    }
    [[gnu::always_inline]] void add_pawns(Bitboard targets, int step) {
      for (const Square to : targets) add(to.shifted(-step), Bitboard::of(to));
    }
  };

  template <MoveKind kKind>
  [[gnu::noinline, gnu::flatten]] void list() {
    ranked_.clear();
    RatingSink<kKind> sink{*this};
    generate<kKind>(board_, sink);
    ranked_.close();
  }

  void rate_captures(Square from, Bitboard targets) {
    const int risk = kSeeValue[board_.at(from).type()];
    for (const Square to : targets) {
      ranked_.add({from, to}, tuning::kVictimWeight * kSeeValue[board_.at(to).type()] - risk +
                                  history_.capture(board_, {from, to}) * tuning::kCaptureHistoryPercent / 100);
    }
  }

  void rate_quiets(Square from, Bitboard targets) {
    const PieceType mover = board_.at(from).type();
    const Bitboard checks = check_hints_->checking_points(mover, from);
    const Bitboard unsafe = circumstances_.dangers.unsafe_for(mover);
    const MoveHistory::Quiets history = history_.quiets_of(board_, from, circumstances_);
    const int for_escaping = circumstances_.dangers.is_endangered(from) ? tuning::kEscapeWeight * kSeeValue[mover] : 0;
    const int for_walking_in = -tuning::kUnsafeWeight * kSeeValue[mover];
    for (const Square to : checks_only_ ? targets& checks : targets) {
      const bool is_unsafe = unsafe.contains(to);
      const int for_check = checks.contains(to) ? tuning::kCheckOrderingBonus : 0;
      ranked_.add({from, to}, history(to, is_unsafe) + for_check + (is_unsafe ? for_walking_in : for_escaping));
    }
  }

  // One that has often worked may lose a little material, and a check any amount.
  bool is_promising(Move capture) {
    return see_ge(board_, capture, -history_.capture(board_, capture) / tuning::kCaptureHistoryPerCentipawn) ||
           probably_checks(capture);
  }

  Move next_good_capture() {
    while (const Move move = ranked_.take_best()) {
      if (move == hints_.hashed) continue;
      if (captures_only_ ? see_ge(board_, move, threshold_) : is_promising(move)) return move;
      bad_captures_.push_back(move);
    }
    return {};
  }

  const CheckHints& check_hints() { return check_hints_ ? *check_hints_ : check_hints_.emplace(board_); }

  const Board& board_;
  const MoveHistory& history_;
  const Circumstances& circumstances_;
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

#pragma once

// A small alpha-beta search for self-play, after the one in search/. A call would make every lane save its registers,
// so it does not recurse: it goes from step to step, and keeps the nodes above the present one on a stack.

#include "train/gpu/warp_evaluator.hpp"
#include "train/gpu/warp_move_picker.hpp"
#include "train/gpu/warp_path.hpp"

namespace chuhe::gpu {

class WarpSearch {
  static constexpr int kMaxPly = WarpPath::kSearchPlies;
  static constexpr int kInfinite = kMate + 1;
  static constexpr int kNoValue = -kInfinite;
  static constexpr int kTableSize = 8192;

  enum Flag : std::uint8_t { kIsPv = 1, kIsCut = 2, kIsImproving = 4, kHasRaisedAlpha = 8, kWantsOnlyChecks = 16 };
  // How the child in hand is being searched.
  enum Stage : std::uint8_t { kNullMove, kReduced, kNullWindow, kFullWindow };
  enum Bound : std::uint8_t { kLower = 1, kUpper = 2 };
  enum Step : std::uint8_t { kEnter, kTakeScore, kListMoves, kPlayNext, kStore, kLeave };

  // Whole words, since a GPU has no narrower registers.
  struct alignas(16) Node {
    int alpha;
    int beta;
    int depth;
    int flags;
    int static_eval;
    int best;
    int best_move;  // at first, the hashed move
    unsigned checkers;
    int reversible_plies;
    int move_count;
    int moves_seen;
    int child;  // its move, above that the victim's lane, and above that the stage
  };

  struct alignas(16) TableEntry {
    unsigned key;
    int move_bound_and_depth;
    int score;
    int static_eval;
  };

 public:
  struct Shared {
    WarpBoard::Shared board;
    WarpEvaluator::Shared evaluator;
    WarpPath::Shared path;
    Node nodes[kMaxPly];
    int killers[kMaxPly + 2];
  };
  // What is too large for shared memory.
  struct Memory {
    TableEntry table[kTableSize];
    History history;
    int entries[kMaxPly][kMaxEntries];
    WarpEvaluator::Spare evaluator;
  };
  struct Result {
    int move;  // 0 if there is none
    int score;
    int nodes;
  };

  // A new `salt` hides what the table holds from an earlier network.
  GPU_CODE WarpSearch(const Tables& tables, const PackedNetwork& network, Shared& shared, Memory& memory, unsigned salt)
      : board_(tables, shared.board),
        evaluate_(network, shared.evaluator, memory.evaluator),
        path_(shared.path),
        shared_(shared),
        memory_(memory),
        salt_(salt) {}

  GPU_CODE void set_up(const PackedBoard& start) {
    board_.set_up(start);
    node_.reversible_plies = 0;
    node_.checkers = board_.checkers();
    path_.set(0, {board_.key() + salt_, 0, node_.checkers != 0});
  }
  GPU_CODE void play(int move) {
    node_.reversible_plies = board_.play(move) == WarpBoard::kNobody ? node_.reversible_plies + 1 : 0;
    node_.checkers = board_.checkers();
    path_.advance_root(footprint_after(move, node_.checkers));
  }
  GPU_CODE int side() const { return board_.side(); }
  GPU_CODE int plies_since_capture() const { return node_.reversible_plies; }

  // It finishes the depth in which it passes `soft_nodes`. Where a rule has ended the game, there is no move.
  GPU_CODE Result think(int soft_nodes) {
    constexpr int kLongestOverrun = 6;
    constexpr int kMaxDepth = 16;
    constexpr int kAspirationDepth = 4;
    constexpr int kAspirationMargin = 24;
    if (lane() < kMaxPly + 2) shared_.killers[lane()] = 0;
    const int most_nodes = kLongestOverrun * soft_nodes;
    nodes_left_ = most_nodes;
    Result result{};
    for (int depth = 1, margin = kInfinite;;) {
      const int alpha = std::max(result.score - margin, -kInfinite);
      const int beta = std::min(result.score + margin, +kInfinite);
      node_ = {.alpha = alpha,
               .beta = beta,
               .depth = depth,
               .flags = kIsPv,
               .checkers = node_.checkers,
               .reversible_plies = node_.reversible_plies};
      search(result.move != 0);
      result.nodes = most_nodes - nodes_left_;
      if (nodes_left_ < 0 && result.move != 0) return result;
      result.score = node_.best;
      if (node_.best > alpha) result.move = (node_.flags & kHasRaisedAlpha) != 0 ? node_.best_move : 0;
      if (node_.best <= alpha || node_.best >= beta) {
        margin = is_estimate(result.score) ? 2 * margin : 2 * kInfinite;
        continue;
      }
      const bool has_seen_the_mate = is_mate(result.score) && depth >= kMate - magnitude(result.score);
      if (result.move == 0 || result.nodes >= soft_nodes || depth == kMaxDepth || has_seen_the_mate) return result;
      margin = ++depth >= kAspirationDepth && is_estimate(result.score) ? kAspirationMargin : 2 * kInfinite;
    }
  }

 private:
  GPU_CODE void search(bool may_stop) {
    for (Step step = kEnter;;) {
      if (step == kEnter) step = enter();
      if (step == kTakeScore) step = take_score(may_stop);
      if (step == kListMoves) step = list();
      if (step == kPlayNext) step = play_next();
      if (step == kStore) step = store();
      if (step == kLeave) {
        if (ply_ == 0) return;
        step = kTakeScore;
      }
    }
  }

  GPU_CODE bool has(Flag flag) const { return (node_.flags & flag) != 0; }
  GPU_CODE TableEntry& table_entry() const { return memory_.table[path_.at(ply_).key % kTableSize]; }
  GPU_CODE WarpPath::Footprint footprint_after(int move, unsigned checkers) const {
    return {board_.key() + salt_, static_cast<std::uint16_t>(move), checkers != 0};
  }
  GPU_CODE Step leave_with(int score) {
    node_.best = score;
    return kLeave;
  }

  GPU_CODE Step enter() {
    constexpr int kReverseFutilityMargin = 48;
    constexpr int kRazorMargin = 190;
    --nodes_left_;
    const TableEntry entry = table_entry();
    if (const int length = path_.loop_length(ply_, node_.reversible_plies); length != 0) {
      return leave_with(path_.judge_loop(board_, ply_, length) * (kRuleWin - ply_));
    }
    const unsigned living = board_.living();
    if ((living & kAttackerLanes) == 0) return leave_with(0);

    const bool is_known = entry.key == path_.at(ply_).key;
    const int bound = is_known ? entry.move_bound_and_depth >> 16 & 3 : 0;
    const int hashed_score = is_mate(entry.score) ? entry.score - (entry.score > 0 ? ply_ : -ply_) : entry.score;
    const auto settles = [&](int limit) { return (bound & (hashed_score >= limit ? kLower : kUpper)) != 0; };
    if (!has(kIsPv) && entry.move_bound_and_depth >> 18 >= node_.depth && settles(node_.beta)) {
      return leave_with(hashed_score);
    }
    node_.best_move = is_known ? entry.move_bound_and_depth & 0xFFFF : 0;
    node_.best = node_.static_eval = kNoValue;
    if (node_.checkers != 0) return ply_ == kMaxPly - 1 ? leave_with(0) : kListMoves;

    if (is_known && entry.static_eval != kNoValue) {
      node_.static_eval = entry.static_eval;
    } else {
      node_.static_eval = evaluate_(board_);
      table_entry() = {path_.at(ply_).key, 0, 0, node_.static_eval};
    }
    const int estimate = is_estimate(hashed_score) && settles(node_.static_eval) ? hashed_score : node_.static_eval;
    // The first depth cannot be given up, but it must not keep all the other warps waiting.
    if (ply_ == kMaxPly - 1 || nodes_left_ < 0) return leave_with(estimate);
    if (node_.depth > 0 && (ply_ < 2 || node_.static_eval > shared_.nodes[ply_ - 2].static_eval)) {
      node_.flags |= kIsImproving;
    }

    if (node_.depth > 0 && !has(kIsPv) && is_estimate(node_.beta)) {
      if (estimate - kReverseFutilityMargin * (node_.depth - (has(kIsImproving) ? 1 : 0)) >= node_.beta) {
        return leave_with((estimate + node_.beta) / 2);
      }
      // Many endings are won because the loser has to move, so a side with one officer never passes.
      const bool may_pass = count_bits(living & kOfficerLanes & lanes_of(side())) > 1 && path_.at(ply_).move != 0;
      if (node_.depth >= 3 && estimate >= node_.beta && may_pass) {
        board_.pass();
        path_.set(ply_ + 1, footprint_after(0, 0));
        return descend(0, 0, kNullMove, node_.depth - 4 - node_.depth / 4, 0);
      }
      if (node_.depth <= 2 && estimate + kRazorMargin * node_.depth < node_.alpha) node_.depth = 0;
    }
    if (node_.depth == 0) {
      node_.best = estimate;
      if (estimate >= node_.beta) return kLeave;
      node_.alpha = std::max(node_.alpha, estimate);
    }
    return kListMoves;
  }

  GPU_CODE Step list() {
    const MoveHints hints{node_.best_move, shared_.killers[ply_], node_.checkers};
    const bool wants_quiets = node_.depth > 0 || node_.checkers != 0;
    node_.move_count = list_moves(board_, memory_.history, hints, wants_quiets, memory_.entries[ply_]);
    shared_.killers[ply_ + 2] = 0;
    // Internal iterative reduction.
    if (node_.best_move == 0 && node_.depth >= 4 && (has(kIsPv) || has(kIsCut))) --node_.depth;
    return kPlayNext;
  }

  GPU_CODE Step play_next() {
    int* entries = memory_.entries[ply_];
    while (const Entry entry = take_best(entries, node_.move_count, has(kWantsOnlyChecks))) {
      const int move = entry.move();
      const int least_gain = least_gain_for(entry);
      if (least_gain == kInfinite) continue;
      if (least_gain > -value_of(kChariot) && board_.exchange_value(move) < least_gain) {
        if (entry.may_lose() && (node_.depth > 0 || node_.checkers != 0)) {
          entries[node_.move_count++] = Entry(Entry::kBadCapture, move, entry.checks()).bits();
          sync_warp();
        }
        continue;
      }
      const int victim = board_.play(move);
      const unsigned checkers = board_.checkers();
      if ((checkers & lanes_of(side())) != 0) {
        board_.undo(move, victim);
        continue;
      }
      path_.set(ply_ + 1, footprint_after(move, checkers));
      const bool is_first = ++node_.moves_seen == 1;
      int depth = node_.depth - 1;
      if (!is_first && depth >= 2) depth = std::max(depth - reduction(entry, victim, checkers), 1);
      const Stage stage = depth < node_.depth - 1                      ? kReduced
                          : has(kIsPv) && !is_first && node_.depth > 0 ? kNullWindow
                                                                       : kFullWindow;
      return descend(move, victim, stage, depth, checkers);
    }
    if (node_.best == kNoValue) return leave_with(ply_ - kMate);
    return node_.depth == 0 && node_.moves_seen == 0 ? kLeave : kStore;
  }

  // What a move must win in an exchange to be searched: kInfinite if it is not to be searched at all.
  GPU_CODE int least_gain_for(Entry entry) {
    constexpr int kDeltaMargin = 160;
    constexpr int kFutilityMargin = 62;
    const int victim = board_.lane_on(target_of(entry.move()));
    const bool is_quiet = victim == WarpBoard::kNobody;
    const int depth = node_.depth;
    if (depth == 0 && node_.checkers == 0 && !entry.checks()) {
      const int at_best = node_.static_eval + value_of(type_in(victim)) + kDeltaMargin;
      if (at_best <= node_.alpha) {
        node_.best = std::max(node_.best, at_best);
        return kInfinite;
      }
    }
    if (entry.may_lose()) return 0;
    if (ply_ == 0 || node_.best < -kLargestEstimate || entry.order() > Entry::kKiller) return -kInfinite;
    if (!is_quiet || entry.checks()) return depth >= 3 && entry.checks() ? -kInfinite : -130 * depth;

    const int reduced = std::max(depth - late_move_reduction() / 1024, 0);
    const bool is_late = node_.moves_seen >= (4 + depth * depth) >> (has(kIsImproving) ? 0 : 1);
    const bool is_futile = node_.checkers == 0 && node_.static_eval + kFutilityMargin * (reduced + 1) <= node_.alpha;
    if (depth > 0 && !is_late && !is_futile) return -28 * reduced * reduced;
    node_.flags |= kWantsOnlyChecks;
    return kInfinite;
  }

  // In 1024ths of a ply.
  GPU_CODE int late_move_reduction() const {
    const auto& logarithms = board_.tables().logarithms;
    return 819 + logarithms[node_.depth] * logarithms[node_.moves_seen] * 420 / 1024;
  }

  GPU_CODE int reduction(Entry entry, int victim, unsigned checkers) const {
    int amount = late_move_reduction() -
                 (victim != WarpBoard::kNobody || entry.order() == Entry::kKiller ? 1024 : entry.order() / 3);
    amount += (has(kIsPv) ? -1024 : 0) + (has(kIsCut) ? 1536 : 0) + (has(kIsImproving) ? 0 : 512);
    return std::max(checkers != 0 ? amount / 2 - 512 : amount, 0) / 1024;
  }

  // The move has been made.
  GPU_CODE Step descend(int move, int victim, Stage stage, int depth, unsigned checkers) {
    node_.child = move | victim << 16 | stage << 24;
    shared_.nodes[ply_++] = node_;
    const bool is_pv = has(kIsPv) && stage == kFullWindow;
    const bool is_cut = !is_pv && (stage == kReduced || !has(kIsCut));
    node_ = {.alpha = is_pv ? -node_.beta : -node_.alpha - 1,
             .beta = -node_.alpha,
             .depth = std::max(depth, 0),
             .flags = (is_pv ? kIsPv : 0) | (is_cut ? kIsCut : 0),
             .checkers = checkers,
             .reversible_plies = victim == WarpBoard::kNobody ? node_.reversible_plies + 1 : 0};
    sync_warp();
    return kEnter;
  }

  GPU_CODE Step take_score(bool may_stop) {
    const int score = -node_.best;
    const unsigned checkers = node_.checkers;
    node_ = shared_.nodes[--ply_];
    sync_warp();
    const int move = node_.child & 0xFFFF;
    const int victim = node_.child >> 16 & 0xFF;
    const int stage = node_.child >> 24;
    const bool stops = may_stop && nodes_left_ < 0;
    if (stage == kNullMove) {
      board_.pass();
      return stops || score >= node_.beta ? leave_with(is_estimate(score) ? score : node_.beta) : kListMoves;
    }
    if (score > node_.alpha && stage != kFullWindow && !stops) {
      return descend(move, victim, stage == kReduced && has(kIsPv) ? kNullWindow : kFullWindow, node_.depth - 1,
                     checkers);
    }
    board_.undo(move, victim);
    if (stops) return kLeave;
    node_.best = std::max(node_.best, score);
    if (score <= node_.alpha) return kPlayNext;
    node_.alpha = score;
    node_.best_move = move;
    node_.flags |= kHasRaisedAlpha;
    if (score < node_.beta) return kPlayNext;
    if (victim == WarpBoard::kNobody && node_.depth > 0) {
      shared_.killers[ply_] = move;
      learn_from_cutoff(board_, memory_.history, memory_.entries[ply_], node_.move_count, move,
                        std::min(160 * node_.depth - 60, 1000));
    }
    return kStore;
  }

  GPU_CODE Step store() {
    const int best = node_.best;
    // A win by rule holds only for the path that found it.
    const int bound = !is_estimate(best) && !is_mate(best) ? 0
                      : best >= node_.beta                 ? kLower
                      : has(kHasRaisedAlpha)               ? kLower | kUpper
                                                           : kUpper;
    table_entry() = {path_.at(ply_).key, node_.best_move | bound << 16 | node_.depth << 18,
                     is_mate(best) ? best + (best > 0 ? ply_ : -ply_) : best, node_.static_eval};
    sync_warp();
    return kLeave;
  }

  WarpBoard board_;
  WarpEvaluator evaluate_;
  WarpPath path_;
  Shared& shared_;
  Memory& memory_;
  unsigned salt_;
  Node node_{};
  int ply_ = 0;
  int nodes_left_ = 0;
};

}  // namespace chuhe::gpu

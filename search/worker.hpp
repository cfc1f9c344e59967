#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <utility>

#include "eval/evaluator.hpp"
#include "eval/network/network_evaluator.hpp"
#include "platform/block.hpp"
#include "search/abdada_table.hpp"
#include "search/move_picker.hpp"
#include "search/node.hpp"
#include "search/request.hpp"
#include "search/root_split.hpp"
#include "search/rule_score.hpp"

namespace chuhe {

// One thread's alpha-beta search, with the histories that it keeps from move to move.
class alignas(64) Worker {
 public:
  // Told how many nodes have been searched since its last call; answers how many more may be before the next.
  using Overseer = std::function<int(int nodes)>;

  // `abdada` is null when no other thread searches.
  Worker(HashTable& table, AbdadaTable* abdada) : table_(table), abdada_(abdada) {}
  // Its histories take a megabyte, and clearing that page by page would be most of a very short run.
  static void* operator new(std::size_t bytes) { return allocate_block(bytes); }
  static void operator delete(void* block) { free_block(block, sizeof(Worker)); }

  void begin_search(const SearchRequest& request, Overseer overseer);
  // Empty if it was cancelled.
  std::optional<Line> run(const RootTask& task);
  const Network* network() const { return network_; }
  std::uint64_t nodes() const { return nodes_; }
  std::uint64_t take_tablebase_hits() { return std::exchange(tablebase_hits_, 0); }

  // Any thread may call these.
  void cancel() { cancelled_.store(true, std::memory_order_relaxed); }
  void resume() { cancelled_.store(false, std::memory_order_relaxed); }

 private:
  template <NodeType kType>
  Score search(Window window, int depth, bool cut_node);
  template <NodeType kType>
  Score search_moves(Node& node);
  template <NodeType kType>
  Score search_child(Node& node, Move move, int extension);
  template <NodeType kType>
  Score quiesce(Window window);
  template <NodeType kType>
  bool record(Node& node, Move move, Score score);

  // Entering and leaving a node: node_steps.hpp.
  OptionalScore score_without_search(Window& window);
  OptionalScore score_from_tablebases();
  void mark_loop();
  void probe_table(Node& node) const;
  OptionalScore table_cutoff(const Node& node) const;
  void set_static_eval(Node& node);
  bool is_blind_to_repetition() const;
  void store(const Node& node, Move move, Score score, Bound bound, int depth);
  void learn_from_table_cutoff(const Node& node);
  void learn_from_static_eval(const Node& node);
  void learn_from_best_move(const Node& node, const MoveList& failed);
  void learn_from_result(const Node& node, Bound bound);

  // Searching less, or more: selectivity.hpp.
  OptionalScore prune_before_moves(Node& node);
  OptionalScore null_move_cutoff(const Node& node);
  OptionalScore probcut(const Node& node);
  bool is_futile(const Node& node, Move move, MovePicker& picker) const;
  struct Singularity {
    int extension = 0;
    OptionalScore cutoff;
  };
  Singularity test_singularity(const Node& node);
  bool may_extend(const Node& node) const {
    return 100 * node.ply < tuning::kExtendedPliesPercent * root_depth_ && node.depth < kMaxDepth;
  }
  int lmr_plies(const Node& node, Move move, bool is_pv) const;
  int second_search_depth(const Node& node, int depth, Score reduced_score) const;

  void play(Move move);
  Score evaluate_path() { return network_ != nullptr ? (*by_network_)(path_) : (*by_terms_)(path_.position().board()); }
  int ply() const { return path_.plies() - root_ply_; }
  bool cancelled() const { return cancelled_.load(std::memory_order_relaxed); }
  StackEntry& stack(int ply) { return stack_[ply + kEntriesBeforeRoot]; }
  const StackEntry& stack(int ply) const { return stack_[ply + kEntriesBeforeRoot]; }
  RecentMoves recent_moves(int ply) const { return {stack(ply - 1).piece_to, stack(ply - 2).piece_to}; }

  static constexpr int kEntriesBeforeRoot = 2;

  HashTable& table_;
  AbdadaTable* abdada_;
  Overseer overseer_;
  Rules rules_;
  Game path_;
  int root_ply_ = 0;
  bool has_game_repeated_ = false;
  int root_depth_ = 0;
  int deepest_ply_ = 0;
  int first_null_move_ply_ = 0;  // raised while a null move's cut-off is being verified
  std::uint64_t nodes_ = 0;
  std::uint64_t tablebase_hits_ = 0;
  std::uint64_t nodes_reported_ = 0;
  std::uint64_t next_report_ = 0;
  std::atomic<bool> cancelled_{false};
  std::array<StackEntry, kEntriesBeforeRoot + kMaxPly + 2> stack_{};
  const TablebaseProbe* tablebases_ = nullptr;
  const Network* network_ = nullptr;
  std::optional<NetworkEvaluator> by_network_;
  std::unique_ptr<Evaluator> by_terms_;
  MoveHistory history_;
  CorrectionHistory corrections_;
  JudgedLoops judged_loops_;
};

}  // namespace chuhe

#include "search/searcher.hpp"

#include "core/legal_moves.hpp"
#include "core/rules/forfeits.hpp"
#include "eval/evaluate.hpp"
#include "search/deepening.hpp"
#include "search/quick_mate.hpp"
#include "search/rule_score.hpp"
#include "search/table_key.hpp"
#include "search/tablebase_probe.hpp"
#include "search/worker.hpp"

namespace chuhe {
namespace {

bool is_among(std::span<const Move> moves, Move move) { return std::ranges::find(moves, move) != moves.end(); }

bool is_among(std::span<const Forfeit> forfeits, Move move) {
  return std::ranges::find(forfeits, move, &Forfeit::move) != forfeits.end();
}

// A shallow search may miss the reply that closes the loop.
void correct_by_forfeits(Line& line, std::span<const Forfeit> forfeits) {
  const Score loss = -Score::rule_win_in(2);
  for (const Forfeit& forfeit : forfeits) {
    if (forfeit.move != line.moves.front() || !forfeit.reply || line.score <= loss) continue;
    line.moves = {forfeit.move, forfeit.reply};
    line.score = loss;
  }
}

std::vector<Move> root_moves(const SearchRequest& request, std::span<const Forfeit> forfeits, Move hashed) {
  const Position& position = request.game.position();
  const MoveList legal = legal_moves(position.board());
  std::vector<Move> moves;
  std::copy_if(legal.begin(), legal.end(), std::back_inserter(moves),
               [&](Move move) { return request.candidates.empty() || is_among(request.candidates, move); });
  const auto is_forfeit = [&](Move move) { return is_among(forfeits, move); };
  if (std::ssize(moves) - std::ranges::count_if(moves, is_forfeit) >= request.lines) std::erase_if(moves, is_forfeit);
  const auto promise = [&](Move move) {
    return move == hashed ? Score::kLargestEstimate : kSeeValue[position.board().at(move.to()).type()];
  };
  std::stable_sort(moves.begin(), moves.end(), [&](Move a, Move b) { return promise(a) > promise(b); });
  return moves;
}

// Whether the search will touch enough of the table to repay clearing huge pages.
bool is_long(const Limits& limits) {
  return limits.depth.value_or(kMaxDepth) > 8 && limits.soft_nodes.value_or(limits.nodes.value_or(~0ULL)) > 10'000;
}

// In place: new memory would take a page fault for every 4 KB, which is a quarter of a short search. It must not throw,
// or the worker's owner would destroy it a second time.
void renew(Worker& worker, HashTable& table, AbdadaTable* abdada) noexcept {
  std::destroy_at(&worker);
  std::construct_at(&worker, table, abdada);
}

}  // namespace

Score static_evaluation(const SearchRequest& request) {
  const Board& board = request.game.position().board();
  return request.network != nullptr ? evaluate(*request.network, board) : evaluate(board);
}

Searcher::Searcher(int hash_megabytes, std::unique_ptr<Executor> executor)
    : executor_(std::move(executor)),
      table_(hash_megabytes * kMegabyte),
      abdada_(executor_->threads() > 1 ? std::make_unique<AbdadaTable>() : nullptr) {
  for (int index = 0; index < executor_->threads(); ++index) {
    workers_.push_back(std::make_unique<Worker>(table_, abdada_.get()));
  }
}

Searcher::Searcher(int hash_megabytes, int threads)
    : Searcher(hash_megabytes, std::make_unique<TbbExecutor>(threads)) {}

Searcher::~Searcher() = default;

Move Searcher::remembered_move(const Position& position, const Rules& rules) const {
  const auto entry = table_.probe(table_key(position, rules));
  return entry && is_legal(position.board(), entry->move) ? entry->move : Move{};
}

void Searcher::clear() {
  if (std::exchange(is_clear_, true)) return;
  table_.clear();
  for (const auto& worker : workers_) renew(*worker, table_, abdada_.get());
}

Analysis Searcher::search(const SearchRequest& request, const Signals& signals, const AnalysisListener& listener) {
  const Stopwatch stopwatch;  // judging the root's loops takes from the time for the move
  if (request.network != workers_.front()->network()) clear();
  if (is_long(request.limits)) table_.prefer_huge_pages();
  const Position& root = request.game.position();
  const std::vector<Forfeit> forfeits = forfeits_in(request.game, request.rules);
  std::vector<Move> moves = root_moves(request, forfeits, remembered_move(root, request.rules));
  const RootProbe probe = request.tablebases != nullptr ? request.tablebases->probe_root(request, std::move(moves))
                                                        : RootProbe{std::move(moves)};
  if (probe.analysis && listener) listener(*probe.analysis);
  if (probe.analysis || probe.moves.empty()) return probe.analysis.value_or(Analysis{});
  const std::optional<Line> mate = find_quick_mate(request, probe.moves, signals);
  const auto as_known = [&](Analysis analysis) {
    for (Line& line : analysis.lines) {
      correct_by_forfeits(line, forfeits);
      line = as_announced(std::move(line), request.game, request.rules);
      // Among moves that all draw, the evaluation picks the one that gives the opponent most to get wrong.
      line.score = probe.is_drawn && !line.score.is_by_rule() ? Score::draw() : line.score;
    }
    if (mate && !analysis.lines.empty()) add_mate(analysis.lines, *mate);
    // Scores put a loss by rule above being mated, but a mate has yet to be found by the opponent, and a forfeit is
    // certain, so forfeits come last.
    std::stable_partition(analysis.lines.begin(), analysis.lines.end(),
                          [&](const Line& line) { return !is_among(forfeits, line.moves.front()); });
    return analysis;
  };
  const AnalysisListener told = listener ? [&](const Analysis& so_far) { listener(as_known(so_far)); } : listener;
  is_clear_ = false;
  table_.begin_search();
  Deepening deepening(request, probe.moves, workers_, *executor_, table_, signals, told, stopwatch);
  if (mate) deepening.note_known_mate();
  executor_->run([&](int thread) { deepening.work(thread); });
  Analysis analysis = as_known(deepening.analysis());
  if (analysis.lines.empty()) return analysis;
  if (const auto behind = find_mate_behind(request, analysis.lines.front(), signals)) {
    add_mate(analysis.lines, *behind);
    if (listener) listener(analysis);
  }
  // Only the move: the score may rest on the game's history, or on moves that were left out.
  table_.store(table_key(root, request.rules), {.move = analysis.best()});
  return analysis;
}

}  // namespace chuhe

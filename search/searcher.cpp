#include "search/searcher.hpp"

#include "core/legal_moves.hpp"
#include "core/rules/judge.hpp"
#include "eval/evaluate.hpp"
#include "search/deepening.hpp"
#include "search/tablebase/root_probe.hpp"
#include "search/worker.hpp"

namespace chuhe {
namespace {

// Scores put a loss by rule above being mated, but a mate has yet to be found by the opponent, and a forfeit is
// certain.
void drop_forfeits(std::vector<Move>& moves, const SearchRequest& request) {
  const Side winner = opponent(request.game.position().side_to_move());
  Game game = request.game;
  std::vector<Move> others;
  for (const Move move : moves) {
    game.play(move);
    if (const auto verdict = verdict_by_rule(game, request.rules); !verdict || verdict->winner != winner) {
      others.push_back(move);
    }
    game.undo();
  }
  if (static_cast<int>(others.size()) >= request.lines) moves = std::move(others);
}

std::vector<Move> root_moves(const SearchRequest& request, Move hashed) {
  const Position& position = request.game.position();
  const MoveList legal = legal_moves(position.board());
  std::vector<Move> moves;
  std::copy_if(legal.begin(), legal.end(), std::back_inserter(moves), [&](Move move) {
    return request.candidates.empty() || std::count(request.candidates.begin(), request.candidates.end(), move) != 0;
  });
  drop_forfeits(moves, request);
  const auto promise = [&](Move move) {
    return move == hashed ? Score::kLargestEstimate : kExchangeValue[position.board().at(move.to()).type()];
  };
  std::stable_sort(moves.begin(), moves.end(), [&](Move a, Move b) { return promise(a) > promise(b); });
  return moves;
}

// Whether the search will touch enough of the table to repay clearing huge pages.
bool is_long(const Limits& limits) {
  return limits.depth.value_or(kMaxDepth) > 8 && limits.nodes.value_or(~0ULL) > 10'000;
}

}  // namespace

Score static_evaluation(const SearchRequest& request) {
  const Board& board = request.game.position().board();
  return request.network != nullptr ? evaluate(*request.network, board) : evaluate(board);
}

Searcher::Searcher(int hash_megabytes, std::unique_ptr<Executor> executor)
    : executor_(std::move(executor)),
      table_(hash_megabytes * kMegabyte),
      busy_(executor_->threads() > 1 ? std::make_unique<BusyTable>() : nullptr) {
  make_workers();
}

Searcher::Searcher(int hash_megabytes, int threads)
    : Searcher(hash_megabytes, std::make_unique<TbbExecutor>(threads)) {}

Searcher::~Searcher() = default;

void Searcher::make_workers() {
  workers_.clear();
  for (int index = 0; index < executor_->threads(); ++index) {
    workers_.push_back(std::make_unique<Worker>(table_, busy_.get()));
  }
}

Move Searcher::remembered_move(const Position& position) const {
  const auto entry = table_.probe(position.key());
  return entry && is_legal(position.board(), entry->move) ? entry->move : Move{};
}

void Searcher::clear() {
  if (std::exchange(is_clear_, true)) return;
  table_.clear();
  make_workers();
}

Analysis Searcher::search(const SearchRequest& request, const Signals& signals, const AnalysisListener& listener) {
  if (is_clear_ && is_long(request.limits)) table_.prefer_huge_pages();
  const RootProbe probe = probe_root(request, root_moves(request, remembered_move(request.game.position())));
  if (probe.analysis && listener) listener(*probe.analysis);
  if (probe.analysis || probe.moves.empty()) return probe.analysis.value_or(Analysis{});
  // Among moves that all draw, the evaluation picks the one that gives the opponent most to get wrong.
  const auto as_known = [&probe](Analysis analysis) {
    for (Line& line : analysis.lines) {
      line.score = probe.is_drawn && !line.score.is_by_rule() ? Score::draw() : line.score;
    }
    return analysis;
  };
  const AnalysisListener told =
      probe.is_drawn && listener ? [&](const Analysis& so_far) { listener(as_known(so_far)); } : listener;
  is_clear_ = false;
  table_.begin_search();
  Deepening deepening(request, probe.moves, workers_, table_, signals, told);
  executor_->run([&](int thread) { deepening.work(thread); });
  Analysis analysis = as_known(deepening.analysis());
  // Only the move: the score may rest on the game's history, or on moves that were left out.
  const Position& root = request.game.position();
  table_.store(root.key(), {.move = analysis.best()});
  return analysis;
}

}  // namespace chuhe

#include "search/tablebase/root_probe.hpp"

#include <algorithm>

#include "eval/tablebase/pace.hpp"

namespace chuhe {
namespace {

using RatedMove = Tablebases::RatedMove;

Score score_of_decided(TableValue value) {
  // The table's distance to a win by rule is only an order, so any will do.
  constexpr int kPliesToRuleWin = 200;
  const Score win = value.is_mate() ? Score::mate_in(value.rank()) : Score::rule_win_in(kPliesToRuleWin);
  return value.is_win() ? win : -win;
}

// The winner's ranks only fall, so a line can meet a third repetition only in a position that has stood twice already,
// and that ranks below where it starts.
int lowest_repeated_rank(const SearchRequest& request) {
  const Game& game = request.game;
  int lowest = INT32_MAX;
  for (int ply = game.plies(); ply > game.first_repeatable_ply(); --ply) {
    const auto value =
        game.plies_since_same(ply) != 0 ? request.tablebases->probe(game.position_at(ply).board()) : std::nullopt;
    if (value && value->is_decided()) lowest = std::min(lowest, value->rank());
  }
  return lowest;
}

// A line for each move whose value the history and the move limit leave standing, the best first.
std::vector<Line> lines_from_tables(const SearchRequest& request, std::span<const RatedMove> moves) {
  constexpr int kPositionsToJudgePace = 3000;
  constexpr int kProbableWin = 10'000;
  PaceJudge judge(*request.tablebases, request.rules, kPositionsToJudgePace);
  const int repeated_rank = lowest_repeated_rank(request);
  std::vector<Line> lines;
  for (const auto& [move, value] : moves) {
    if (value == TableValue::unknown() || (value.is_decided() && value.rank() > repeated_rank)) continue;
    const Pace pace = judge.pace_of(request.game.position().after(move));
    if (pace == Pace::too_slow) continue;
    // A win that the limit may yet spoil is still the move to play, but no mate is claimed.
    const Score probable = Score(value.is_win() ? kProbableWin - value.rank() : value.rank() - kProbableWin);
    lines.push_back({{move},
                     !value.is_decided()     ? Score::draw()
                     : pace == Pace::in_time ? score_of_decided(value)
                                             : probable});
  }
  std::stable_sort(lines.begin(), lines.end(), [](const Line& a, const Line& b) { return a.score > b.score; });
  return lines;
}

}  // namespace

std::optional<Score> score_of(TableValue value, const Position& position, const Rules& rules) {
  if (value == TableValue::draw()) return Score::draw();
  if (!value.is_decided() || !is_surely_in_time(value, position, rules)) return std::nullopt;
  return score_of_decided(value);
}

RootProbe probe_root(const SearchRequest& request, std::vector<Move> moves) {
  const Board& board = request.game.position().board();
  auto rated = request.tablebases != nullptr ? request.tablebases->rate_moves(board) : std::nullopt;
  if (!rated || moves.empty()) return {std::move(moves)};
  std::erase_if(*rated, [&moves](const RatedMove& each) {
    return std::find(moves.begin(), moves.end(), each.move) == moves.end();
  });
  const std::size_t wanted = std::min<std::size_t>(request.lines, rated->size());
  const TableValue best = rated->front().value;
  const auto is_as_good = [best](const RatedMove& each) {
    return best.is_win() ? each.value.is_win() : best.is_loss() || !each.value.is_decided();
  };
  const std::size_t equals = std::count_if(rated->begin(), rated->end(), is_as_good);

  RootProbe probe;
  for (const RatedMove& each : std::span(*rated).first(std::max(equals, wanted))) probe.moves.push_back(each.move);
  probe.is_drawn = !best.is_decided() && equals >= wanted && (*rated)[equals - 1].value == TableValue::draw();
  if (!best.is_decided() && equals >= wanted) return probe;

  // A winner needs only enough moves that still win; a loser must know that none of its moves gets away.
  const std::size_t considered = probe.moves.size();
  std::vector<Line> lines = lines_from_tables(request, std::span(*rated).first(considered));
  if (lines.size() < (best.is_win() && equals >= wanted ? wanted : considered)) return probe;
  lines.resize(wanted);
  for (Line& line : lines) {
    const std::vector<Move> rest = request.tablebases->main_line(board.after(line.moves.front()));
    line.moves.insert(line.moves.end(), rest.begin(), rest.end());
    line.depth = line.deepest_ply = static_cast<int>(line.moves.size());
  }
  probe.analysis = {.lines = std::move(lines), .nodes = considered, .tablebase_hits = considered};
  return probe;
}

}  // namespace chuhe

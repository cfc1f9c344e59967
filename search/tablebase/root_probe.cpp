#include "search/tablebase/root_probe.hpp"

#include <algorithm>

namespace chuhe {
namespace {

// The table's distance to a win by rule is only an order, so any will do.
constexpr int kPliesToRuleWin = 200;

Line line_from_tables(const SearchRequest& request, Move move, Score score) {
  Line line{request.tablebases->main_line(request.game.position().board().after(move)), score};
  line.moves.insert(line.moves.begin(), move);
  line.depth = line.deepest_ply = static_cast<int>(line.moves.size());
  return line;
}

// Along the main line, which may be in time although the distance alone does not show it.
std::optional<Score> score_at_root(const SearchRequest& request, const Tablebases::RatedMove& rated) {
  const Position next = request.game.position().after(rated.move);
  if (pace_of(*request.tablebases, next, request.rules) == Pace::too_slow) return std::nullopt;
  return score_of(rated.value, next, {request.rules.repetition, 0});
}

}  // namespace

std::optional<Score> score_of(TableValue value, const Position& position, const Rules& rules) {
  if (!value.is_decided()) {
    const bool is_draw = value == TableValue::draw();
    return is_draw ? std::optional(Score::draw()) : std::nullopt;
  }
  if (value.is_mate() && rules.move_limit > 0 && position.counted_plies() + value.rank() > rules.move_limit)
    return std::nullopt;
  const Score win = value.is_mate() ? Score::mate_in(value.rank()) : Score::rule_win_in(kPliesToRuleWin);
  return value.is_win() ? win : -win;
}

RootProbe probe_root(const SearchRequest& request, std::vector<Move> moves) {
  auto rated =
      request.tablebases != nullptr ? request.tablebases->rate_moves(request.game.position().board()) : std::nullopt;
  if (!rated || moves.empty()) return {std::move(moves)};
  std::erase_if(*rated,
                [&moves](const auto& each) { return std::find(moves.begin(), moves.end(), each.move) == moves.end(); });
  const std::size_t wanted = std::min<std::size_t>(request.lines, rated->size());
  const TableValue best = rated->front().value;

  RootProbe probe{.analysis = Analysis{.nodes = rated->size()}};
  for (const auto& each : std::span(*rated).first(wanted)) {
    const auto score = score_at_root(request, each);
    if (score) probe.analysis->lines.push_back(line_from_tables(request, each.move, *score));
  }
  const auto is_as_good = [&](const auto& each) {
    return best.is_decided() ? each.value.is_decided() && each.value.is_win() == best.is_win()
                             : each.value == best || (best == TableValue::unknown() && !each.value.is_decided());
  };
  const std::size_t equals = std::count_if(rated->begin(), rated->end(), is_as_good);
  probe.is_drawn = best == TableValue::draw() && equals >= wanted;
  if (probe.analysis->lines.size() < wanted || probe.is_drawn) probe.analysis.reset();
  for (const auto& each : std::span(*rated).first(std::max(equals, wanted))) probe.moves.push_back(each.move);
  return probe;
}

}  // namespace chuhe

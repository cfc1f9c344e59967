#include "study/worksheet_answers.hpp"

#include "core/notation/move_list.hpp"
#include "core/rules/judge.hpp"
#include "search/solve/solver.hpp"
#include "study/game_words.hpp"

namespace chuhe {
namespace {

bool starts_with_problem(const Record& record) {
  return record.kind == Record::Kind::position ? record.game.plies() == 0
                                               : record.game.start().board() != Position::start().board();
}

}  // namespace

const Position& problem_position(const Record& record) {
  return starts_with_problem(record) ? record.game.start() : record.game.position();
}

WorksheetAnswer WorksheetAnswerer::answer(const Record& record, const Signals& signals) {
  const Board& board = problem_position(record).board();
  std::vector<Move> moves;
  if (starts_with_problem(record)) {
    for (const int node : record.tree.main_line()) moves.push_back(record.tree[node].move);
  }
  std::string text = numbered(board, moves);
  if (const auto best = parse_alternatives(board, record.tags.find("bm").value_or("")); best && moves.empty()) {
    for (const Move move : *best) text += (text.empty() ? "" : " / ") + write_move(board, move, notation_);
  }
  return text.empty() ? worked_out(problem_position(record), signals) : WorksheetAnswer{{text, text}};
}

// A no-break space keeps each number with its move.
std::string WorksheetAnswerer::numbered(const Board& board, std::span<const Move> moves) const {
  std::string text;
  for (int ply = 0; const std::string& move : write_line(board, moves, notation_)) {
    text += (ply % 2 == 0 ? fmt::format("({})\u00A0", ply / 2 + 1) : "") + move + "  ";
    ++ply;
  }
  return text;
}

WorksheetAnswer WorksheetAnswerer::worked_out(const Position& position, const Signals& signals) {
  const Board& board = position.board();
  const Game game(position);
  if (judge(game, Rules{})) return {{"The game is over", "棋局已经结束"}};
  const Solution solution = solve({.game = game, .limits = limits_, .hash_megabytes = kHashMegabytes}, signals);
  if (solution.status == Solution::Status::mate) {
    return {phrase("{}(mate in {})", "{}（{} 步杀）", numbered(board, solution.line), solution.mate)};
  }
  searcher_.clear();
  Line line = searcher_.search({.game = game, .limits = limits_}, signals).lines.at(0);
  const Phrase verdict = describe_score(line, board);
  constexpr std::size_t kPliesShown = 5;  // unless the line leads to a mate, its later moves are little but guesses
  if (!line.score.is_mate() && line.moves.size() > kPliesShown) line.moves.resize(kPliesShown);
  return {phrase("{}(the engine's choice, not proved: {})", "{}（引擎的选择，未经证明：{}）",
                 numbered(board, line.moves), verdict),
          true};
}

}  // namespace chuhe

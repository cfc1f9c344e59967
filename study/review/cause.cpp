#include "study/review/cause.hpp"

#include "core/rules/judge.hpp"
#include "core/text/names.hpp"
#include "endgames/tablebases.hpp"
#include "search/see.hpp"

namespace chuhe {
namespace {

// More than a pawn, and no more than an advisor.
constexpr int kWorthNaming = kSeeValue[PieceType::advisor];

std::optional<Verdict> verdict_along(Game game, const Rules& rules, std::span<const Move> line) {
  for (const Move move : line) {
    game.play(move);
    if (count_legal_moves(game.position().board()) == 0) return verdict_without_moves(game.position());
    if (const auto verdict = verdict_by_rule(game, rules)) return verdict;
  }
  return std::nullopt;
}

Board settled_board(const Position& start, std::span<const Move> line) {
  Board board = start.board();
  for (const Move move : settled_line(start, line)) board.play(move);
  return board;
}

std::optional<Move> gainful_capture_on(const Board& board, Square point) {
  for (const Move move : legal_captures(board)) {
    if (move.to() == point && see_ge(board, move, 1)) return move;
  }
  return std::nullopt;
}

int material_lead(const Board& board, Side side) {
  int lead = 0;
  for (const PieceType type : kPieceTypes) {
    lead += kSeeValue[type] * (board.count(side, type) - board.count(opponent(side), type));
  }
  return lead;
}

// The most valuable kind of which `loser` has lost more than the other side.
Piece greatest_loss(const Board& before, const Board& after, Side loser) {
  PieceType greatest = PieceType::none;
  for (const PieceType type : kPieceTypes) {
    const auto lost_by = [&](Side side) { return before.count(side, type) - after.count(side, type); };
    if (lost_by(loser) > lost_by(opponent(loser)) && kSeeValue[type] > kSeeValue[greatest]) greatest = type;
  }
  return {loser, greatest};
}

}  // namespace

std::vector<Move> settled_line(const Position& start, std::span<const Move> line) {
  constexpr std::size_t kPliesInSight = 8;
  Position position = start;
  std::vector<Move> settled;
  for (const Move move : line) {
    if (settled.size() >= kPliesInSight && !position.in_check() && !position.board().is_capture(move)) return settled;
    position.play(move);
    settled.push_back(move);
  }
  while (const auto recapture = gainful_capture_on(position.board(), line.back().to())) {
    position.play(*recapture);
    settled.push_back(*recapture);
  }
  return settled;
}

Cause cause_of(const Game& game, const Rules& rules, const Line& best, const Line& played) {
  using enum Cause::Kind;
  const Board& board = game.position().board();
  const Side mover = board.side_to_move();
  if (const auto verdict = verdict_along(game, rules, played.moves); verdict && verdict->winner == opponent(mover)) {
    return {is_mate(verdict->termination) ? allows_mate : breaks_repetition_rule};
  }
  if (const auto verdict = verdict_along(game, rules, best.moves); verdict && verdict->winner == mover) {
    if (is_mate(verdict->termination)) return {misses_mate};
  }
  const Board after_played = settled_board(game.position(), played.moves);
  const Board after_best = settled_board(game.position(), best.moves);
  const int by_played = material_lead(after_played, mover) - material_lead(board, mover);
  const int by_best = material_lead(after_best, mover) - material_lead(board, mover);
  if (by_best - by_played < kWorthNaming) return {positional};
  if (by_played <= -kWorthNaming) return {loses_piece, greatest_loss(board, after_played, mover)};
  if (by_best >= kWorthNaming) return {misses_material, greatest_loss(board, after_best, opponent(mover))};
  return {positional};
}

Cause::Theory theory_lost(const Tablebases& tablebases, const Board& board, Move played, Score score) {
  const auto before = tablebases.probe(board);
  const auto after = tablebases.probe(board.after(played));
  if (before && before->is_win() && score == Score::draw()) return Cause::Theory::throws_away_win;
  if (!before || !after || after->is_loss() || *after == TableValue::unknown()) return Cause::Theory::unchanged;
  if (before->is_win()) return Cause::Theory::throws_away_win;
  return *before == TableValue::draw() && after->is_win() ? Cause::Theory::throws_away_draw : Cause::Theory::unchanged;
}

std::string_view keyword_of(Cause::Theory theory) {
  return KeyedArray<Cause::Theory, const char*, 3>{"unchanged", "throws_away_win", "throws_away_draw"}[theory];
}

std::string_view keyword_of(Cause::Kind kind) {
  return KeyedArray<Cause::Kind, const char*, 6>{
      "loses_piece", "allows_mate", "misses_mate", "misses_material", "breaks_repetition_rule", "positional"}[kind];
}

Phrase name_of(Cause::Kind kind) {
  switch (kind) {
    case Cause::Kind::loses_piece: return {"loses a piece", "丢子"};
    case Cause::Kind::allows_mate: return {"allows mate", "被杀"};
    case Cause::Kind::misses_mate: return {"misses a mate", "漏杀"};
    case Cause::Kind::misses_material: return {"misses a win of material", "错过得子"};
    case Cause::Kind::breaks_repetition_rule: return {"breaks a repetition rule", "长将或长捉违例"};
    default: return {"weakens the position", "局面变差"};
  }
}

Phrase describe(const Cause& cause) {
  if (cause.theory == Cause::Theory::throws_away_win) return {"throws away a theoretical win", "走丢了必胜的残局"};
  if (cause.theory == Cause::Theory::throws_away_draw) return {"throws away a theoretical draw", "走输了必和的残局"};
  if (!cause.piece) return name_of(cause.kind);
  const Phrase piece = kind_of(cause.piece);
  const std::string_view article = piece.english.find_first_of("ae") == 0 ? "an" : "a";
  return cause.kind == Cause::Kind::loses_piece ? phrase("loses {1} {0}", "丢{0}", piece, article)
                                                : phrase("misses winning {1} {0}", "错过得{0}的机会", piece, article);
}

}  // namespace chuhe

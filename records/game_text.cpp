#include "records/game_text.hpp"

#include "core/notation/read_move.hpp"
#include "core/notation/write_move.hpp"
#include "core/position_text.hpp"
#include "core/text/names.hpp"
#include "core/text/unicode.hpp"

namespace chuhe {
namespace {

using MoveTexts = std::vector<GameText::MoveText>;

struct Attempt {
  Game game;
  RankBase base;
  std::vector<int> guessed_plies;
};

// Where two pieces could make a move, tries the front one first, and backs up if the game later becomes illegal.
Attempt play_out(const Position& start, const MoveTexts& moves, RankBase base) {
  constexpr int kMostRetries = 64;
  struct Fork {
    int ply;
    int choice;
    int choices;
  };
  const int length = static_cast<int>(moves.size());
  std::optional<Attempt> best;
  std::vector<Fork> forks;
  for (int retries = 0; retries <= kMostRetries; ++retries) {
    Attempt attempt{Game(start), base, {}};
    Game& game = attempt.game;
    game.reserve(length);
    while (game.plies() < length && moves[game.plies()].move) {
      const MoveList matches = matching_moves(game.position().board(), *moves[game.plies()].move, base);
      if (matches.empty()) break;
      int choice = 0;
      if (matches.size() > 1) {
        if (attempt.guessed_plies.size() == forks.size()) forks.push_back({game.plies(), 0, matches.size()});
        choice = forks[attempt.guessed_plies.size()].choice;
        attempt.guessed_plies.push_back(game.plies());
      }
      game.play(matches[choice]);
    }
    if (!best || game.plies() > best->game.plies()) best = std::move(attempt);
    while (!forks.empty() && ++forks.back().choice == forks.back().choices) forks.pop_back();
    if (forks.empty() || best->game.plies() == length) break;
  }
  return std::move(*best);
}

Attempt play_out(const Position& start, const MoveTexts& moves) {
  Attempt from_zero = play_out(start, moves, RankBase::zero);
  if (from_zero.game.plies() == static_cast<int>(moves.size())) return from_zero;
  Attempt from_one = play_out(start, moves, RankBase::one);
  return from_one.game.plies() > from_zero.game.plies() ? std::move(from_one) : std::move(from_zero);
}

Result<Position> with_other_side_to_move(const Position& position) {
  Board turned = position.board();
  turned.pass();
  return Position::from(setup_of(turned, position));
}

Problem problem_at(const Game& game, int ply, const GameText::MoveText& move, const Phrase& words) {
  const Position& position = game.position_at(ply);
  return {move.line, phrase("{}'s move {}, {}, {}", "第 {1} 回合{0}的 {2} {3}", name_of(position.side_to_move()),
                            position.move_number(), excerpt(to_utf8(move.text)), words)};
}

void play_into(Record& record, const Position& start, const MoveTexts& moves) {
  const int length = static_cast<int>(moves.size());
  Attempt attempt = play_out(start, moves);
  // A lone move that suits the other side is more likely a slip than a wrong FEN.
  if (const auto turned = with_other_side_to_move(start); turned && attempt.game.plies() < length && length > 1) {
    if (Attempt other = play_out(*turned, moves); other.game.plies() == length) {
      attempt = std::move(other);
      record.warnings.push_back(
          {record.line, phrase("the moves fit only if {} starts, so they were read that way",
                               "只有{}先走时着法才合规则，已按此读取", name_of(turned->side_to_move()))});
    }
  }
  const auto names_rank_ten = [](const GameText::MoveText& move) {
    return move.text.find(U"10") != std::u32string::npos;
  };
  if (attempt.base == RankBase::one && std::none_of(moves.begin(), moves.end(), names_rank_ten)) {
    record.warnings.push_back({record.line,
                               {"the moves fit only if the ranks run from 1 to 10, so they were read that way",
                                "只有横线按 1 到 10 编号时着法才合规则，已按此读取"}});
  }
  record.game = std::move(attempt.game);
  const Game& game = record.game;
  for (const int ply : attempt.guessed_plies) {
    record.warnings.push_back(problem_at(
        game, ply, moves[ply],
        phrase("fits two pieces, and was read as {}", "两个棋子都能走，已读作 {}", to_iccs(game.moves()[ply]))));
  }
  if (game.plies() == length) return;
  const GameText::MoveText& failed = moves[game.plies()];
  record.error = problem_at(game, game.plies(), failed,
                            failed.move ? read_move(game.position().board(), *failed.move, attempt.base).error()
                                        : why_not_a_move(failed.text));
}

}  // namespace

Record replay(GameText text) {
  Record record{.line = text.first_line,
                .tags = std::move(text.tags),
                .error = std::move(text.error),
                .warnings = std::move(text.warnings)};
  const Tags& tags = record.tags;
  record.result = standard_result(tags.find("Result").value_or("")).value_or("*");
  if (record.result == "*" && text.result) record.result = *text.result;
  if (text.result.value_or("*") != "*" && *text.result != record.result) {
    record.warnings.push_back(
        {record.line, phrase("the Result tag says {}, which is kept, but the moves end with {}",
                             "Result 标签是 {}（以此为准），着法之后却写着 {}", record.result, *text.result)});
  }

  const std::string_view fen = trim(tags.find("FEN").value_or(""));
  const bool has_players = tags.find("Red") || tags.find("White") || tags.find("Black");
  if (!fen.empty() && text.moves.empty() && !has_players) record.kind = Record::Kind::position;
  const auto start = fen.empty() ? Game() : parse_position(fen);
  if (start) {
    play_into(record, start->position(), text.moves);
  } else {
    record.error = {text.fen_line, phrase("in the FEN tag, {}", "FEN 标签有误：{}", start.error())};
  }
  return record;
}

}  // namespace chuhe

#include "records/replay.hpp"

#include <deque>

#include "core/fen.hpp"
#include "core/notation/write_move.hpp"
#include "core/position_text.hpp"
#include "core/text/names.hpp"
#include "core/text/unicode.hpp"
#include "records/line_fit.hpp"

namespace chuhe {
namespace {

Result<Position> with_other_side_to_move(const Position& position) {
  Board turned = position.board();
  turned.pass();
  return Position::from(setup_of(turned, position));
}

std::string_view fen_of(const Draft& draft) {
  return draft.fen.empty() ? trim(draft.tags.find("FEN").value_or("")) : draft.fen;
}

Result<Game> start_of(const Draft& draft) {
  if (draft.is_unplayable) return draft.error->cause;
  if (const std::string_view fen = fen_of(draft); !fen.empty()) {
    auto start = parse_position(fen);
    if (start) return start;
    return phrase("in the FEN tag, {}", "FEN 标签有误：{}", start.error());
  }
  if (!draft.setup && !draft.gives_points) return Game();
  Setup setup = draft.setup.value_or(setup_of(Position::start().board(), Position::start()));
  if (const int first = draft.moves.first_child(kRoot); first != kNoNode && draft.moves[first].move) {
    const auto move = move_between(std::get<CoordinateMove>(*draft.moves[first].move), RankBase::zero);
    if (move && setup.pieces[move->from()]) setup.to_move = setup.pieces[move->from()].side();
  }
  const auto start = Position::from(setup);
  if (start) return Game(*start);
  return phrase("the start position is impossible: {}", "起始局面不可能出现：{}", start.error());
}

// Moves a draft's legal moves into a record's tree, one line at a time.
class TreeReplay {
 public:
  TreeReplay(Draft& draft, Record& record) : draft_(draft), record_(record) {}

  void run(const Position& start) {
    record_.tree.reserve(draft_.moves.size());
    const std::vector<int> line = line_from(draft_.moves.first_child(kRoot), 0);
    LineFit fit = fit_main_line(start, line);
    base_ = fit.base;
    graft(fit, line, {kNoNode, kRoot, 0, start});
    record_.game = std::move(fit.game);
    for (; !waiting_.empty(); waiting_.pop_front()) {
      const std::vector<int> variation = line_from(waiting_.front().first, waiting_.front().plies);
      graft(fit_line(waiting_.front().position, draft_.moves, variation, base_), variation, waiting_.front());
    }
    // If the very first move was illegal, an alternative to it has become the main line.
    if (record_.game.plies() > 0) return;
    for (const int node : record_.tree.main_line()) record_.game.play(record_.tree[node].move);
  }

 private:
  struct Fork {
    int first;  // in the draft; kNoNode for the main line
    int parent;
    int plies;  // before it
    Position position;
  };

  std::vector<int> line_from(int first, int plies_before) {
    std::vector<int> line = draft_.moves.line_from(first);
    if (plies_before + std::ssize(line) <= kMaxGamePlies) return line;
    const int place = draft_.moves[line[kMaxGamePlies - plies_before]].line;
    line.resize(kMaxGamePlies - plies_before);
    if (first != draft_.moves.first_child(kRoot)) {
      warn({place, phrase("a variation goes on past ply {}", "变着超过了第 {} 着", kMaxGamePlies), true});
    } else if (!record_.error) {
      record_.error = {place, phrase("the game is longer than {} plies", "这局棋超过了 {} 着", kMaxGamePlies)};
    }
    return line;
  }

  LineFit fit_either_rank_base(const Position& start, std::span<const int> line) const {
    // Of the writers of algebraic notation, those that name pawns count ranks from 1.
    const bool names_pawns = std::any_of(line.begin(), line.end(), [this](int node) {
      return is_algebraic(draft_.moves[node]) && draft_.moves[node].text.starts_with('P');
    });
    LineFit first = fit_line(start, draft_.moves, line, names_pawns ? RankBase::one : RankBase::zero);
    if (first.game.plies() == std::ssize(line) || draft_.gives_points) return first;
    LineFit second = fit_line(start, draft_.moves, line, names_pawns ? RankBase::zero : RankBase::one);
    return second.game.plies() > first.game.plies() ? std::move(second) : std::move(first);
  }

  LineFit fit_main_line(const Position& start, std::span<const int> line) {
    LineFit fit = fit_either_rank_base(start, line);
    // A lone move that suits the other side is more likely a slip than a wrong FEN.
    if (fit.game.plies() < std::ssize(line) && line.size() > 1) {
      const auto turned = with_other_side_to_move(start);
      auto other = turned ? std::optional(fit_either_rank_base(*turned, line)) : std::nullopt;
      const bool fits = other && other->game.plies() == std::ssize(line);
      // From the usual start, it is far more likely that Red's first move has been lost.
      if (fits && start.board() == Position::start().board() && !draft_.says_black_starts) {
        warn({record_.line,
              {"the moves fit only if Black starts; if Black does, write \"1. ...\" before them",
               "只有黑方先走时着法才合规则；如果确是黑方先走，请在着法前写上“黑先”"}});
      } else if (fits) {
        fit = std::move(*other);
        warn({record_.line, phrase("the moves fit only if {} starts, so they were read that way",
                                   "只有{}先走时着法才合规则，已按此读取", name_of(turned->side_to_move()))});
      }
    }
    const auto shows_base = [this](int node) {
      return is_algebraic(draft_.moves[node]) || draft_.moves[node].text.find("10") != std::string::npos;
    };
    if (fit.base == RankBase::one && std::none_of(line.begin(), line.end(), shows_base)) {
      warn({record_.line,
            {"the moves fit only if the ranks run from 1 to 10, so they were read that way",
             "只有横线按 1 到 10 编号时着法才合规则，已按此读取"}});
    }
    return fit;
  }

  void graft(const LineFit& fit, std::span<const int> line, const Fork& fork) {
    const Game& game = fit.game;
    const bool is_main = fork.first == kNoNode;
    for (const int ply : fit.guessed_plies) {
      warn(problem_at(
          game.position_at(ply), line[ply], is_main,
          phrase("fits two pieces, and was read as {}", "两个棋子都能走，已读作 {}", to_iccs(game.moves()[ply]))));
    }
    int parent = fork.parent;
    for (int ply = 0; ply < game.plies(); ++ply) {
      if (ply > 0 || is_main) queue_alternatives(line[ply], {0, parent, fork.plies + ply, game.position_at(ply)});
      parent = record_.tree.add(parent, {game.moves()[ply], std::move(draft_.moves[line[ply]].remark)});
    }
    if (game.plies() == std::ssize(line)) return;

    const int failed = line[game.plies()];
    report_failure(game.position(), failed, is_main);
    if (draft_.moves.next_sibling(failed) == kNoNode || (game.plies() == 0 && !is_main)) return;
    // Its alternatives must not pass for the game's continuation, so they hang from a copy of the move before.
    if (is_main && parent != kRoot) parent = record_.tree.add(record_.tree.parent(parent), {game.moves().back()});
    queue_alternatives(failed, {0, parent, fork.plies + game.plies(), game.position()});
  }

  void queue_alternatives(int node, const Fork& fork) {
    for (node = draft_.moves.next_sibling(node); node != kNoNode; node = draft_.moves.next_sibling(node)) {
      waiting_.push_back(fork);
      waiting_.back().first = node;
    }
  }

  void report_failure(const Position& position, int node, bool is_main) {
    const DraftMove& failed = draft_.moves[node];
    const Phrase why = failed.move ? read_move(position.board(), *failed.move, base_).error()
                       : failed.text.find("\uFFFD") != std::string::npos
                           ? Phrase{"is garbled: the file mixes encodings, or needs --encoding",
                                    "是乱码：文件混用了几种编码，或需要指定 --encoding"}
                           : why_not_a_move(plain_form(failed.text));
    Problem problem = problem_at(position, node, is_main, why);
    problem.loses_content = true;
    if (is_main) {
      record_.error = std::move(problem);
    } else {
      warn(std::move(problem));
    }
  }

  Problem problem_at(const Position& position, int node, bool is_main, const Phrase& words) const {
    const DraftMove& move = draft_.moves[node];
    return {move.line, phrase("{3}{0}'s move {1}, {2}, {4}", "{3}第 {1} 回合{0}的 {2} {4}",
                              name_of(position.side_to_move()), position.move_number(), shown(move),
                              is_main ? Phrase{} : Phrase{"in a variation, ", "变着中"}, words)};
  }

  void warn(Problem problem) {
    constexpr std::size_t kMostWarnings = 1000;
    if (record_.warnings.size() < kMostWarnings) {
      record_.warnings.push_back(std::move(problem));
    } else if (record_.warnings.size() == kMostWarnings) {
      record_.warnings.push_back({problem.line, {"further problems are not listed", "其余问题不再列出"}, true});
    }
  }

  static bool is_algebraic(const DraftMove& move) {
    return move.move && std::holds_alternative<AlgebraicMove>(*move.move);
  }
  static std::string shown(const DraftMove& move) {
    if (!move.text.empty() || !move.move) return excerpt(move.text);
    const auto& points = std::get<CoordinateMove>(*move.move);
    const auto name = [](int file, int rank) {
      return on_board(file, rank) ? name_of(Square(File{file}, Rank{rank})) : fmt::format("({},{})", file, rank);
    };
    return name(points.from_file, points.from_rank) + name(points.to_file, points.to_rank);
  }

  Draft& draft_;
  Record& record_;
  RankBase base_ = RankBase::zero;
  std::deque<Fork> waiting_;
};

// Some moves, such as P2-5, are both WXF and Vietnamese. Those that are only one of the two decide, or else the board.
void settle_alphabet(Draft& draft, const Position& start) {
  std::vector<std::pair<int, WrittenMove>> as_vietnamese;
  int only_vietnamese = 0;
  int only_wxf = 0;
  for (int node = 1; node < draft.moves.size(); ++node) {
    const DraftMove& move = draft.moves[node];
    if (!move.move || !std::holds_alternative<RelativeMove>(*move.move)) continue;
    const auto scanned = move.text.size() < 8 ? scan_vietnamese(plain_form(move.text)) : std::nullopt;
    if (scanned) as_vietnamese.emplace_back(node, scanned->move);
    only_vietnamese += is_in_vietnamese(*move.move) ? 1 : 0;
    only_wxf += scanned ? 0 : 1;
  }
  if (as_vietnamese.empty()) return;
  const auto swap_alphabets = [&] {
    for (auto& [node, move] : as_vietnamese) std::swap(*draft.moves[node].move, move);
  };
  const auto plies_that_fit = [&] {
    std::vector<int> line = draft.moves.main_line();
    line.resize(std::min<std::size_t>(line.size(), kMaxGamePlies));
    return fit_line(start, draft.moves, line, RankBase::zero).game.plies();
  };
  if (only_vietnamese + only_wxf == 0) {
    const int as_wxf = plies_that_fit();
    swap_alphabets();
    if (plies_that_fit() <= as_wxf) swap_alphabets();
  } else if (only_vietnamese > only_wxf) {
    swap_alphabets();
  } else {
    for (const auto& each : as_vietnamese) {
      if (auto& move = draft.moves[each.first].move; is_in_vietnamese(*move)) move.reset();
    }
  }
}

void settle_result(Record& record, const std::optional<std::string>& after_moves) {
  record.result = standard_result(record.tags.find("Result").value_or("")).value_or("*");
  if (record.result == "*" && after_moves) record.result = *after_moves;
  if (after_moves.value_or("*") == "*" || *after_moves == record.result) return;
  record.warnings.push_back(
      {record.line, phrase("the Result tag says {}, which is kept, but the moves end with {}",
                           "Result 标签是 {}（以此为准），着法之后却写着 {}", record.result, *after_moves)});
}

void enforce_limits(Draft& draft) {
  if (draft.tags.has_overflowed()) {
    draft.fail(draft.first_line, phrase("the game has more than {} tags", "这局棋的标签超过了 {} 个", Tags::kMost));
  }
  for (int node = 0; node < draft.moves.size(); ++node) {
    draft.check_length(draft.moves[node].remark.comment, std::max(draft.moves[node].line, draft.first_line));
  }
}

}  // namespace

Record replay(Draft draft) {
  enforce_limits(draft);
  const auto start = start_of(draft);
  const std::string given_start =
      fen_of(draft).empty() && draft.setup ? to_fen(*draft.setup) : std::string(fen_of(draft));
  Record record{.line = draft.first_line,
                .tags = std::move(draft.tags),
                .error = std::move(draft.error),
                .warnings = std::move(draft.warnings)};
  settle_result(record, draft.result);
  record.tree[kRoot].remark = std::move(draft.moves[kRoot].remark);
  const auto is_named = [&record](Side side) {
    return std::any_of(player_tags(side).begin(), player_tags(side).end(),
                       [&](std::string_view tag) { return record.tags.find(tag); });
  };
  const bool has_players = is_named(Side::red) || is_named(Side::black);
  // Names and the usual start are a game whose moves are missing; a position that was set up is there to be studied.
  const bool is_set_up = start && start->position().board() != Position::start().board();
  if (!given_start.empty() && !draft.has_moves() && (is_set_up || (!has_players && (start || !draft.setup)))) {
    record.kind = Record::Kind::position;
  }
  if (!start) {
    record.error = {std::max(draft.fen_line, draft.first_line), start.error()};
    record.impossible_start = given_start;
  } else if (start->plies() > 0 && !draft.has_moves()) {  // they came with the FEN
    record.game = *start;
    for (const Move move : start->moves()) record.tree.add(record.tree.size() - 1, {move});
  } else {
    settle_alphabet(draft, start->position());
    TreeReplay(draft, record).run(start->position());
  }
  return record;
}

}  // namespace chuhe

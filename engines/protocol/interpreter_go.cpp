// The Interpreter's answers to "go".

#include "core/rules/judge.hpp"
#include "core/text/unicode.hpp"
#include "engines/protocol/interpreter.hpp"
#include "search/perft/perft.hpp"
#include "search/rule_win.hpp"

namespace chuhe {

std::string Interpreter::go(Words arguments, Signals& signals) {
  const GoCommand command(arguments, options_);
  if (!command.unknown_words.empty()) {
    say(fmt::format("'{}' after go is not understood", excerpt(command.unknown_words.front())));
  }
  if (!game_) return replies().best_move({});
  if (command.perft_depth) return perft(*command.perft_depth, signals);

  const Board& board = game_->position().board();
  const bool has_no_move = count_legal_moves(board) == 0;
  if (has_no_move || (protocol_ == Protocol::ucci && command.limits.depth == 0)) {
    transcript_.send(replies().static_info(has_no_move ? Score::mated_in(0) : static_evaluation(request_for({}))));
    return replies().best_move({});
  }
  SearchRequest request = request_for(command.limits);
  request.candidates = candidates_for(command);
  request.limits.may_ponder = options_.ponder != 0;
  if (request.candidates.empty()) {
    say("no legal move is left to choose from");
    return replies().best_move({});
  }
  // The GUI's rules may differ from ours, so it still gets a move.
  if (const auto verdict = judge(*game_, request.rules)) say("the game is already over. " + describe(*verdict).english);
  if (const Move move = command.is_infinite ? Move{} : book_move(request)) {
    say("book move");
    return replies().best_move(std::vector{move});
  }
  return search(request, signals);
}

Move Interpreter::book_move(const SearchRequest& request) {
  // A book could go round in a circle.
  if (options_.uses_book == 0 || !settings_.open_book || request.game.previous_occurrence(request.game.plies())) {
    return {};
  }
  if (!books_) open_books();
  for (const BookChooser& choose : *books_) {
    const Move move = choose(request.game.position().board(), options_.book_variety, random_);
    if (std::count(request.candidates.begin(), request.candidates.end(), move) > 0) return move;
  }
  return {};
}

std::vector<Move> Interpreter::candidates_for(const GoCommand& command) {
  const MoveList legal = legal_moves(game_->position().board());
  std::vector<Move> moves;
  for (const std::string& word : command.only_moves.value_or(std::vector<std::string>{})) {
    if (const auto move = read_wire_move(word, base()); move && legal.contains(*move)) moves.push_back(*move);
  }
  if (!command.only_moves || command.only_moves->empty()) moves.assign(legal.begin(), legal.end());
  for (const Move move : banned_) std::erase(moves, move);
  return moves;
}

std::string Interpreter::search(const SearchRequest& request, Signals& signals) {
  const Replies dialect = replies();
  const Skill skill = options_.skill();
  std::uint64_t nodes_reported = 0;
  const auto report = [&](Analysis analysis) {
    analysis.lines.resize(std::min<std::size_t>(analysis.lines.size(), request.lines));
    nodes_reported = analysis.nodes;
    for (const std::string& line : dialect.info(analysis, request.game.position().board())) {
      if (!transcript_.send(line)) signals.stop = true;
    }
  };
  Analysis analysis = searcher().search(skill.weakened(request), signals, report);
  skill.choose(analysis, random_);
  for (const auto faults = tablebases_ ? tablebases_->faults() : std::vector<Phrase>();
       table_faults_said_ < faults.size();) {
    say(faults[table_faults_said_++].english);
  }
  const Line& best = analysis.lines.front();
  if (best.score.is_by_rule()) say("not a checkmate. " + describe_rule_win(request.game, best, request.rules)->english);
  if (analysis.nodes != nodes_reported || !skill.is_full()) report(analysis);
  return dialect.best_move(best.moves);
}

std::string Interpreter::perft(int depth, const Signals& signals) {
  Perft counter({}, std::make_unique<TbbExecutor>(options_.threads));
  // Only a failed write shows that a client on the network has gone, and this count writes nothing until it ends.
  constexpr int kDeepestRemotePerft = 6;
  if (settings_.is_remote && depth > kDeepestRemotePerft) {
    return replies().message(fmt::format("over the network, perft goes to depth {} at most", kDeepestRemotePerft));
  }
  const auto result = counter.count(game_->position().board(), depth, signals);
  if (!result) return replies().message("perft was stopped");
  for (const auto& [move, counts] : result->by_move) {
    transcript_.send(fmt::format("{}: {}", write_wire_move(move, base()), counts.nodes));
  }
  return fmt::format("\nNodes searched: {}", result->total.nodes);
}

}  // namespace chuhe

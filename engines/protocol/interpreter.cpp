#include "engines/protocol/interpreter.hpp"

#include "core/diagram.hpp"
#include "core/fen.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"
#include "engines/network_file.hpp"
#include "engines/protocol/position_command.hpp"
#include "search/benchmark.hpp"

namespace chuhe {

Interpreter::Interpreter(const SessionSettings& settings, Transcript& transcript)
    : transcript_(transcript), options_(settings.options), settings_(settings) {
  load_tablebases();
}

void Interpreter::execute(std::string_view command, Words arguments) {
  if (command == "uci" || command == "ucci" || command == "ucicyclone") {
    greet(command == "ucci" ? Protocol::ucci : Protocol::uci);
    if (command == "ucicyclone") suggest_numbering(RankBase::zero);
  } else if (command == "isready") {
    searcher();
    transcript_.send("readyok");
  } else if (command == "setoption") {
    set_option(arguments);
  } else if (command == "ucinewgame" || command == "uccinewgame" || command == "newgame") {
    if (searcher_) searcher_->clear();
  } else if (command == "position") {
    set_position(arguments);
  } else if (command == "fen" || command == "startpos") {
    if (command == "fen") suggest_numbering(RankBase::zero);
    std::vector<std::string_view> whole{command};
    whole.insert(whole.end(), arguments.begin(), arguments.end());
    set_position(whole);
  } else if (command == "banmoves") {
    for (const std::string_view word : arguments) banned_.push_back(read_wire_move(word, base()).value_or(Move{}));
  } else if (command == "probe") {
    probe(arguments);
  } else if (command == "stop" || command == "quit") {
    if (protocol_ == Protocol::ucci) transcript_.send(command == "stop" ? "nobestmove" : "bye");
  } else if (command != "ponderhit" && command != "debug" && command != "register" && !execute_extension(command)) {
    say(fmt::format("there is no command '{}'", excerpt(command)));
  }
}

void Interpreter::greet(Protocol protocol) {
  protocol_ = protocol;
  transcript_.send("id name chuhe " CHUHE_VERSION);
  transcript_.send("id author the chuhe authors");
  for (const std::string& line : advertise(options_, protocol)) transcript_.send(line);
  transcript_.send(protocol == Protocol::uci ? "uciok" : "ucciok");
}

void Interpreter::set_option(Words arguments) {
  const OptionChange change(arguments);
  if (change.is("UCI_Variant")) {
    if (ascii_lower(change.value) == "xiangqi") return suggest_numbering(RankBase::one);
    return say("the only variant is xiangqi");
  }
  const EngineOptions before = options_;
  if (const auto complaint = apply(change, options_)) return say(*complaint);
  if (options_.threads != before.threads || options_.hash_megabytes != before.hash_megabytes) searcher_.reset();
  if (settings_.is_remote && options_.names_a_file()) {
    options_ = before;
    return say("a client on the network may not name a file");
  }
  // Hashed scores hold only under the rules and the evaluation that they were found with.
  const bool is_new_network = options_.network_path != before.network_path;
  const bool are_new_tables =
      options_.tablebase_path != before.tablebase_path || options_.uses_tablebases != before.uses_tablebases;
  const bool is_stale = are_new_tables || is_new_network || options_.uses_network != before.uses_network ||
                        options_.rules() != before.rules();
  if (searcher_ && (is_stale || options_.clear_hash != before.clear_hash)) searcher_->clear();
  if (is_new_network) load_network();
  if (are_new_tables) load_tablebases();
  if (options_.book_path != before.book_path) books_.reset();
  if (options_.log_path != before.log_path && !transcript_.log_to(options_.log_path.value_or(""))) {
    say("cannot write " + options_.log_path.value_or(""));
  }
}

void Interpreter::load_network() {
  loaded_network_.reset();
  if (options_.network_path.value_or("").empty()) return;
  if (auto network = read_network_file(*options_.network_path)) {
    loaded_network_ = std::move(*network);
  } else {
    say(network.error().english + "; the built-in network is used instead");
  }
}

// An empty path stands for the usual one. UCCI separates several by ";", and by an empty value means none at all.
std::vector<std::string> Interpreter::paths_in(const std::optional<std::string>& value) const {
  if (!value || protocol_ == Protocol::uci) return {value.value_or("")};
  std::vector<std::string> paths;
  for (const std::string_view path : split_words(*value, ";")) {
    if (!trim(path).empty()) paths.emplace_back(trim(path));
  }
  return paths;
}

void Interpreter::load_tablebases() {
  table_faults_said_ = 0;
  tablebases_.reset();
  std::vector<Path> folders;
  for (const std::string& path : paths_in(options_.tablebase_path)) {
    folders.emplace_back(path.empty() ? settings_.usual_tablebase_folder : Path(path));
    if (!path.empty() && Tablebases(path).endgames().empty()) say("there is no tablebase in " + path);
  }
  if (options_.uses_tablebases == 0 || folders.empty()) return;
  tablebases_.emplace(folders);
  if (tablebases_->endgames().empty()) tablebases_.reset();
}

void Interpreter::open_books() {
  books_.emplace();
  for (const std::string& path : paths_in(options_.book_path)) {
    if (auto book = settings_.open_book(path)) {
      books_->push_back(std::move(*book));
    } else {
      say(book.error().english);
    }
  }
}

SearchRequest Interpreter::request_for(const Limits& limits) const {
  const Network* network = loaded_network_ ? &*loaded_network_ : &Network::builtin();
  return {*game_,
          limits,
          options_.lines,
          {},
          options_.rules(),
          options_.uses_network != 0 ? network : nullptr,
          tablebases_ ? &*tablebases_ : nullptr};
}

RankBase Interpreter::base() const {
  if (protocol_ == Protocol::ucci) return RankBase::zero;
  return options_.fixed_numbering().value_or(proven_base_.value_or(suggested_base_));
}

void Interpreter::suggest_numbering(RankBase suggestion) {
  const RankBase before = base();
  suggested_base_ = suggestion;
  if (base() != before) say(base() == RankBase::one ? "ranks are now numbered 1-10" : "ranks are now numbered 0-9");
}

void Interpreter::set_position(Words arguments) {
  banned_.clear();
  auto given = read_position_command(arguments, base(), protocol_ == Protocol::ucci || options_.fixed_numbering());
  if (!given) {
    game_.reset();
    return say("the position is refused: " + given.error().english);
  }
  game_ = std::move(given->game);
  if (given->base == base()) return;
  proven_base_.reset();
  suggest_numbering(given->base);
  proven_base_ = given->base;
}

void Interpreter::probe(Words arguments) {
  const auto given = read_position_command(arguments, base(), true);
  const Move move = given ? searcher().remembered_move(given->game.position(), options_.rules()) : Move{};
  transcript_.send(move ? "pophash bestmove " + write_wire_move(move, base()) : "pophash");
}

// The commands that scripts written for other engines expect.
bool Interpreter::execute_extension(std::string_view command) {
  if (command == "bench") {
    const BenchmarkResult result = run_benchmark();
    transcript_.send(fmt::format("Nodes searched: {}\nNodes/second: {:.0f}", result.nodes,
                                 static_cast<double>(result.nodes) / result.seconds));
    return true;
  }
  if (command != "d" && command != "eval" && command != "flip") return false;
  if (!game_) {
    say("there is no valid position");
    return true;
  }
  const Position& position = game_->position();
  if (command == "d") {
    transcript_.send(draw_board(position.board(), {.first_rank = static_cast<int>(base())}) +
                     "Fen: " + to_fen(position));
  } else if (command == "eval") {
    const Score score = static_evaluation(request_for({})).flipped_for(position.side_to_move());
    transcript_.send(fmt::format("Final evaluation {:+.2f} (Red's side)", score.value() / 100.0));
  } else {
    game_ = Game(*Position::from(setup_of(position.board().colours_swapped(), position)));
    banned_.clear();
  }
  return true;
}

Searcher& Interpreter::searcher() {
  if (const int threads = obtainable_threads(options_.threads); threads < options_.threads) {
    options_.threads = threads;
    say(fmt::format("the system will not start so many threads, so the search has {}", threads));
  }
  while (!searcher_) {
    try {
      searcher_.emplace(options_.hash_megabytes, options_.threads);
    } catch (const std::bad_alloc&) {
      if (options_.hash_megabytes == 1) throw;
      options_.hash_megabytes =
          options_.hash_megabytes > EngineOptions{}.hash_megabytes ? EngineOptions{}.hash_megabytes : 1;
      say(fmt::format("there is not enough memory for that hash table, so it has {} MB", options_.hash_megabytes));
    }
  }
  return *searcher_;
}

}  // namespace chuhe

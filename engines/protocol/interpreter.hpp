#pragma once

#include <optional>
#include <random>
#include <string>
#include <vector>

#include "endgames/tablebases.hpp"
#include "engines/protocol/go_command.hpp"
#include "engines/protocol/options.hpp"
#include "engines/protocol/replies.hpp"
#include "engines/protocol/transcript.hpp"
#include "platform/path.hpp"
#include "search/searcher.hpp"

namespace chuhe {

// A book's move for a board, at a variety from 0 to 100; or Move{}.
using BookChooser = std::function<Move(const Board&, int variety, std::mt19937_64& random)>;

struct SessionSettings {
  EngineOptions options;
  bool is_remote = false;  // a client on the network may not name files
  Path usual_tablebase_folder;
  std::function<Result<BookChooser>(const std::string& path)> open_book;  // an empty path means the usual book
};

// Carries out UCI and UCCI commands, one after another. When each runs is ProtocolSession's concern.
class Interpreter {
 public:
  Interpreter(const SessionSettings& settings, Transcript& transcript);

  const EngineOptions& options() const { return options_; }
  void execute(std::string_view command, Words arguments);
  // Returns the last reply unsent, since it may have to be held back.
  std::string go(Words arguments, Signals& signals);

 private:
  void greet(Protocol protocol);
  void set_option(Words arguments);
  void set_position(Words arguments);
  void suggest_numbering(RankBase suggestion);
  void probe(Words arguments);
  bool execute_extension(std::string_view command);
  void load_network();
  void load_tablebases();
  void open_books();
  std::vector<std::string> paths_in(const std::optional<std::string>& value) const;
  Move book_move(const SearchRequest& request);
  Searcher& searcher();
  SearchRequest request_for(const Limits& limits) const;

  std::vector<Move> candidates_for(const GoCommand& command);
  std::string search(const SearchRequest& request, Signals& signals);
  std::string perft(int depth, const Signals& signals);

  RankBase base() const;
  Replies replies() const { return {protocol_, base(), options_.show_wdl != 0}; }
  void say(std::string_view text) { transcript_.send(replies().message(text)); }

  Transcript& transcript_;
  EngineOptions options_;
  const SessionSettings settings_;
  std::optional<Tablebases> tablebases_;
  std::size_t table_faults_said_ = 0;
  std::optional<std::vector<BookChooser>> books_;  // opened when first needed
  Protocol protocol_ = Protocol::uci;
  RankBase suggested_base_ = RankBase::zero;
  std::optional<RankBase> proven_base_;
  std::optional<Game> game_{std::in_place};  // none after a bad position, so that no move is given for the wrong one
  std::vector<Move> banned_;
  std::optional<Network> loaded_network_;
  std::optional<Searcher> searcher_;  // made when first needed, so that the handshake is quick
  std::mt19937_64 random_{std::random_device{}()};
};

}  // namespace chuhe

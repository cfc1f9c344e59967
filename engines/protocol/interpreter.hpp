#pragma once

#include <optional>
#include <random>
#include <string>
#include <vector>

#include "engines/protocol/go_command.hpp"
#include "engines/protocol/options.hpp"
#include "engines/protocol/replies.hpp"
#include "engines/protocol/transcript.hpp"
#include "search/searcher.hpp"

namespace chuhe {

struct SessionSettings {
  EngineOptions options;
  bool is_remote = false;  // a client on the network may not name files
};

// Carries out UCI and UCCI commands, one after another. When each runs is Session's concern.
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
  const bool is_remote_;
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

#pragma once

// The routes behind Session, and what they share. Only api/ includes this.

#include "api/searcher_pool.hpp"
#include "api/session.hpp"
#include "api/tablebase_watch.hpp"
#include "play/live/game_registry.hpp"
#include "records/collection.hpp"
#include "records/record_writer.hpp"

namespace chuhe::api {

struct Context {
  explicit Context(Settings given);

  const Network& network() const { return settings.network ? *settings.network : Network::builtin(); }
  const Book& book() const { return settings.book ? *settings.book : Book::builtin(); }

  const Settings settings;
  mutable TablebaseWatch tablebases;
  SearcherPool searchers;
  std::optional<GameRegistry> games;
};

// A front end that serves others sets `guest` for all but its own computer.
inline bool is_from_host(const Request& request) { return !request.is_set("guest"); }
inline void refuse_guest(const Request& request) {
  if (is_from_host(request)) return;
  throw Refusal{Refusal::Kind::forbidden, {"only the serving computer may do that", "只有运行楚河的电脑才能这样做"}};
}

// position.cpp
Json answer_position(Context& context, const Request& request);
Json answer_judge(Context& context, const Request& request);
// `motifs` and `motif_names`: what the moves show for the side that starts.
Json motifs_json(const Board& start, std::span<const Move> moves, const Request& request);
// All that it takes to show a position and to accept a move in it, without a verdict.
Json board_json(const Game& game, const Rules& rules, const Request& request);

// analysis.cpp
Task prepare_analysis(Context& context, const Request& request);

// move_questions.cpp
// The move of the field `why`, if it is there.
std::optional<Move> questioned_move(const Request& request, const Board& board);
// Each follows the analysis of `search`, which must have a line. There is no threat, and so null, in check.
Json threat_json(Context& context, const SearchRequest& search, const Analysis& analysis, const Request& request,
                 const Signals& signals);
Json why_json(Context& context, SearchRequest search, const Analysis& analysis, Move move, const Request& request,
              const Signals& signals);

// book.cpp
Json answer_book(Context& context, const Request& request);

// tablebase.cpp
Json answer_tablebase(Context& context, const Request& request);
// The position's result and every move's. Null if a table is missing.
Json probe_json(const Tablebases& tablebases, const Position& position, const Rules& rules, const Request& request);

// solve.cpp
Task prepare_solve(Context& context, const Request& request);

// review.cpp
Task prepare_review(Context& context, const Request& request);
// The items of `batch`, for `items`: each has the fields of a position, or `game`. It has no address in HTTP.
Task prepare_batch(Context& context, const Request& request);
Task prepare_annotate(Context& context, const Request& request);

// files.cpp
Task prepare_import(Context& context, const Request& request);
Task prepare_export(Context& context, const Request& request);
// The fields `bytes` or `text`, `name` and `encoding`.
inline void check_encoding(const Request& request) { request.encoding(); }
Collection uploaded_collection(const Request& request);
// What `convert` writes of a record, and what a page needs beside that to show it.
Json shown_item_json(const Record& record, const Request& request);
// `text`, or `bytes` for a binary format and for GBK.
Json file_json(Record record, RecordFormat format, const Request& request);

// pictures.cpp
Task prepare_diagram(Context& context, const Request& request);
Task prepare_scan(Context& context, const Request& request);

// library.cpp
Task prepare_library_find(Context& context, const Request& request);
Task prepare_library_tree(Context& context, const Request& request);
Task prepare_library_players(Context& context, const Request& request);
Task prepare_library_game(Context& context, const Request& request);
Task prepare_library_remove(Context& context, const Request& request);
Task prepare_library_import(Context& context, const Request& request);
// A batch of games as JSON Lines, from the id `after` on. It has no address in HTTP.
Task prepare_library_backup(Context& context, const Request& request);

// puzzles.cpp
Json answer_puzzles(Context& context, const Request& request);
Task prepare_puzzle_check(Context& context, const Request& request);

// games.cpp
Json answer_about(Context& context, const Request& request);
Json create_game(Context& context, const Request& request);
Json list_games(Context& context, const Request& request);
Task prepare_watch(Context& context, const Request& request);
Json join_game(Context& context, const Request& request);
Json make_move(Context& context, const Request& request);
Json take_back(Context& context, const Request& request);
Json delete_game(Context& context, const Request& request);
Json free_name(Context& context, const Request& request);
Json resign_game(Context& context, const Request& request);
Task prepare_draw(Context& context, const Request& request);
Task prepare_hint(Context& context, const Request& request);
Json answer_leaderboard(Context& context, const Request& request);
// These serve the page where it has no server, and have no address in HTTP.
Task prepare_tending(Context& context, const Request& request);
Json back_up_games(Context& context, const Request& request);
Json restore_games(Context& context, const Request& request);

}  // namespace chuhe::api

#pragma once

#include "cli/output/console.hpp"
#include "core/notation/write_move.hpp"
#include "play/live/live_game.hpp"

namespace chuhe {

// A game at the keyboard: it draws the board, reads moves and commands, and lets the engine answer.
class TerminalGame {
 public:
  struct Settings {
    Notation notation;
    Milliseconds thought;
    std::optional<Script> pieces;
  };

  TerminalGame(LiveGame game, Opponent& engine, const Settings& settings, Console& console);

  // Until `quit`, or the end of the input.
  void run();

 private:
  using Objection = LiveGame::Objection;

  Objection obey(std::string_view line);
  Objection after_change(Objection objection);
  void make_engine_move();
  void show();
  void show_help();
  void list_moves();
  Objection give_hint();
  Objection offer_draw();
  Objection save(const std::string& path);
  Objection load(const std::string& path);
  Side acting_side() const { return game_.player(game_.to_move()).level ? opponent(game_.to_move()) : game_.to_move(); }

  LiveGame game_;
  Opponent& engine_;
  Settings settings_;
  Console& console_;
  bool is_flipped_;
  bool has_quit_ = false;
  std::string own_file_;  // which `save` may replace
};

}  // namespace chuhe

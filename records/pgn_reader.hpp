#pragma once

#include <optional>
#include <string>

#include "records/game_text.hpp"
#include "records/line_reader.hpp"
#include "records/pgn_tag.hpp"

namespace chuhe {

// Cuts PGN text into games, and finds each one's tags and main line. Comments and variations are passed over.
class PgnReader {
 public:
  static constexpr std::size_t kMostTags = 1000;

  explicit PgnReader(LineReader& lines) : lines_(lines) {}
  std::optional<GameText> next();

 private:
  // Each returns false on meeting the start of the next game.
  bool read_line();
  bool read_tag(ScannedTag tag);
  bool read_comment();
  bool read_element();

  bool starts_untagged_game() const;
  void read_word();
  void add_move(std::optional<WrittenMove> move, std::size_t length);
  bool comment_closes_ahead();
  void warn(int line, Phrase cause);
  void fail(int line, Phrase cause);
  bool load_line();
  std::u32string_view rest() const { return std::u32string_view(plain_).substr(at_); }

  // What is known only within one game.
  struct Progress {
    GameText game;
    int comment_line = 0;  // where the open comment began, or 0
    bool comment_will_close = false;
    int variation_line = 0;
    int variation_depth = 0;
    bool follows_move_number = false;
    bool has_moves_after_result = false;
  };

  LineReader& lines_;
  std::u32string written_;  // the current line
  std::u32string plain_;    // the same through plain_form()
  std::size_t at_ = 0;
  bool has_line_ = false;
  Progress now_;
};

}  // namespace chuhe

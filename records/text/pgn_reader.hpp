#pragma once

#include <optional>
#include <span>
#include <string>

#include "records/draft.hpp"
#include "records/io/line_reader.hpp"
#include "records/text/headings.hpp"
#include "records/text/move_numbers.hpp"
#include "records/text/pgn_tag.hpp"

namespace chuhe {

// Cuts text into games, and finds their tags, moves, comments and variations. Real files mix the habits of PGN, of WXF
// files and of text pasted from a page, so one reader knows them all.
class PgnReader {
 public:
  // A table's cell has no headings and no prose, so every word in it must be a move.
  enum class Dialect : std::uint8_t { text, wxf, cell };

  PgnReader(LineReader& lines, Dialect dialect) : lines_(lines), dialect_(dialect) {}
  std::optional<Draft> next();

 private:
  // Each of these returns false on meeting the start of the next game.
  bool read_line();
  bool read_element();
  // Tags and what stands for them: pgn_reader_tags.cpp.
  bool read_line_start();
  bool read_tag(ScannedTag tag);
  bool read_headings(const std::vector<Heading>& headings);
  // Comments and variations: pgn_reader_remarks.cpp.
  bool read_comment();
  void open_comment(std::u32string_view closer, std::size_t opener_length);
  bool comment_closes_ahead();
  void add_comment(std::string_view text, bool continues_last = false);
  void read_mark();
  void read_aside();
  void open_variation();
  void close_variation();
  void close_all();
  // Titles and sentences: pgn_reader_prose.cpp.
  bool line_opens_another_game();
  bool paragraph_opens_another_game();
  bool cannot_go_on_with(std::span<const WrittenMove> moves) const;
  void note_line_end();
  void take_title();
  bool opens_sentence(const ScannedMove& move) const;
  bool is_mentioned_in_prose(const ScannedMove& move);
  void pass_mention(const ScannedMove& move);

  bool starts_untagged_game() const;
  std::optional<ScannedMove> scan_any_move() const;
  void join_wrapped_move();
  void read_word();
  void read_other_word();
  void add_move(std::optional<WrittenMove> move, std::size_t length);
  void warn(int line, Phrase cause) { now_.game.warnings.push_back({line, std::move(cause)}); }
  bool load_line();
  std::u32string_view rest() const { return std::u32string_view(plain_).substr(at_); }
  bool has_begun() const { return !now_.game.tags.all().empty() || now_.game.has_moves() || now_.game.error; }

  struct OpenVariation {
    int replaced_node;
    int line;
  };
  // What is known only within one game.
  struct Progress {
    Draft game;
    int node = kRoot;  // the latest move
    int main_plies = 0;
    int plies_since_number = 0;
    std::vector<OpenVariation> variations;
    bool awaits_variations_move = false;
    std::string comment;         // being read
    std::string early_comment;   // that came before its variation's first move
    int comment_line = 0;        // where the open comment began, or 0
    std::u32string_view closer;  // of the open comment
    bool comment_will_close = false;
    int last_remark_line = 0;  // of a ";" comment
    bool has_pgn_tags = false;
    bool is_algebraic = false;
    bool follows_move_number = false;
    bool has_moves_after_result = false;
    std::optional<int> number;  // that the next move follows
    MoveNumbers numbers;
    bool is_numbered = false;
    int blank_after_ply = 0;  // the first blank line among the moves, or 0
    bool has_words_since_move = false;
  };

  LineReader& lines_;
  Dialect dialect_;
  std::string title_;       // the line of words since the last move, if it could be one
  std::u32string written_;  // the current line
  std::u32string plain_;    // the same through plain_form()
  std::size_t at_ = 0;
  bool has_line_ = false;
  // On the current line, since its start or its last move number.
  bool has_move_on_line_ = false;
  bool is_in_sentence_ = false;   // words came before any move
  std::size_t end_of_prose_ = 0;  // where the last such word ended
  bool follows_side_label_ = false;
  bool has_reported_mention_ = false;
  Progress now_;
};

// The moves in a table's cell, in any notation, or the whole PGN game in it. Every problem gets `line`.
Draft read_move_cell(std::string_view cell, int line);

}  // namespace chuhe

#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/game.hpp"
#include "core/text/phrase.hpp"
#include "records/tree.hpp"

namespace chuhe {

// Binary files and JSON can put them in a tag or a comment, but a text file that holds them is taken for no text.
inline void drop_zero_bytes(std::string& text) { std::erase(text, '\0'); }

// A game's headings, in the order of the file.
class Tags {
 public:
  using Tag = std::pair<std::string, std::string>;
  static constexpr std::size_t kMost = 1000;

  // Past the limit it is dropped, which has_overflowed() tells.
  void add(std::string name, std::string value);
  // Replaces a tag of that name. A blank value changes nothing, as it means that a form's field was not filled in.
  void set(std::string_view name, std::string_view value);
  // Names match in either case.
  std::optional<std::string_view> find(std::string_view name) const;
  const std::vector<Tag>& all() const { return tags_; }
  bool has_overflowed() const { return has_overflowed_; }
  // What to call a game or a problem; empty if no tag says.
  std::string_view title() const;

 private:
  std::vector<Tag> tags_;
  bool has_overflowed_ = false;
};

struct Problem {
  int line;  // 0 in a file that has no lines
  Phrase cause;
  bool loses_content = false;  // said of a warning; an error always does
};

// One item of a collection.
struct Record {
  enum class Kind : std::uint8_t { game, position };
  enum class Status : std::uint8_t { read, partly_read, refused };

  Kind kind = Kind::game;
  std::string source;
  int index = 0;  // in its source, from 1
  int line = 0;
  Tags tags;
  Game game;                      // the main line, as far as it could be read; a position is the end of one
  MoveTree tree = tree_of(game);  // a position that has no moves before it may have its solution here
  std::string result = "*";
  std::optional<Problem> error;  // why the main line stops short, or has no start
  std::vector<Problem> warnings;
  std::string impossible_start;  // as a FEN, if that is the error
  bool is_table_row = false;     // so its tags are columns

  std::string_view player(Side side) const;
  Status status() const;
  // Empty if the result is not known.
  std::optional<int> half_points_of(Side side) const;
  // Without those that a writer works out for itself: the result, the start, and how the file was written.
  std::vector<Tags::Tag> descriptive_tags() const;
};

// The tags that may name a player, the best first.
std::span<const std::string_view> player_tags(Side side);

// Gives a source's records one after another, and then nothing.
using RecordSource = std::function<std::optional<Record>()>;

Record position_record(Result<Game> position, int line);
// Stands for something that is not a game at all, such as a file that cannot be opened.
Record unreadable(Phrase cause, int line = 0);

// "games.pgn, line 31, game 2: " and the cause.
Phrase describe(const Record& record, const Problem& problem);

// "1-0", "0-1", "1/2-1/2" or "*", from any of the ways in which files say so.
std::optional<std::string_view> standard_result(std::string_view text);

}  // namespace chuhe

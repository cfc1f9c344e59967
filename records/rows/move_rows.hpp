#pragma once

#include <deque>
#include <map>

#include "records/record.hpp"
#include "records/rows/columns.hpp"

namespace chuhe {

// Puts games together from a table that has a move, or a pair of moves, in each row. The rows may come in any order, so
// all are held until the table ends.
class MoveRows {
 public:
  static constexpr std::size_t kMostRows = 5'000'000;

  explicit MoveRows(Columns columns) : columns_(std::move(columns)), title_column_(columns_.find_tag("Title")) {}

  // False once the limit is passed.
  bool add(const Cells& row, int line);
  // For a row that may be a title or headings. False if it may be a move, which is for add().
  bool note_headings(const Cells& row);
  std::optional<Record> next();

 private:
  struct Step {
    std::pair<int, int> place;  // its number, and then its side
    int line;
    bool has_red;  // these are false unless each side has a column
    bool has_black;
    std::string moves;
  };
  struct Rows {
    Cells first;
    std::vector<Step> steps;
    std::optional<Problem> fault;
    Tags headings;
    bool has_one_title = true;  // or else that column names each move, or who made it
  };

  std::string key_of_game(const Cells& row) const;
  bool has_other_title(const Cells& row, const Rows& game) const;
  bool starts_another_game(const Cells& row, const Step& step, bool is_numbered, const Rows& game) const;
  Record game_of(Rows rows) const;

  Columns columns_;
  std::optional<std::size_t> title_column_;
  std::deque<Rows> games_;
  std::map<std::string, std::size_t> game_by_key_;
  Tags next_headings_;
  bool is_next_game_due_ = false;  // a mere title may be a remark on a move
  std::size_t rows_ = 0;
  std::optional<int> line_past_limit_;
};

}  // namespace chuhe

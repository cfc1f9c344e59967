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

  explicit MoveRows(Columns columns) : columns_(std::move(columns)) {}

  // False once the limit is passed.
  bool add(const Cells& row, int line);
  std::optional<Record> next();

 private:
  struct Step {
    std::pair<int, int> place;  // its number, and then its side
    int line;
    std::string moves;
  };
  struct Rows {
    Cells first;
    std::vector<Step> steps;
    std::optional<Problem> fault;
  };

  std::string key_of_game(const Cells& row) const;
  Record game_of(Rows rows) const;

  Columns columns_;
  std::deque<Rows> games_;
  std::map<std::string, std::size_t> game_by_key_;
  std::size_t rows_ = 0;
  std::optional<int> line_past_limit_;
};

}  // namespace chuhe

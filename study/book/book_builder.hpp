#pragma once

#include <functional>

#include "records/key_set.hpp"
#include "records/record.hpp"
#include "search/signals.hpp"
#include "study/book/book_file.hpp"

namespace chuhe {

// Makes a book from the main lines of games.
class BookBuilder {
 public:
  explicit BookBuilder(int plies) : plies_(plies) {}

  // A game whose moves, or their mirror image, have come before is dropped.
  void add(const Record& record);
  std::size_t games() const { return games_.size(); }
  // Of the moves that were played in at least `fewest_games`.
  std::vector<BookEntry> entries(std::uint32_t fewest_games);
  std::span<const std::string> game_texts() const { return games_; }

 private:
  struct Occurrence {
    Key key;
    std::uint32_t game;
    Move move;
    std::int8_t half_points;  // the mover's; negative with no result
  };

  int plies_;
  KeySet seen_;
  std::vector<Occurrence> occurrences_;
  std::vector<std::string> games_;
};

// A book from analysis alone. It searches the `positions` that play by its own weights would reach most often, and
// keeps the moves that are nearly as good as the best.
std::vector<BookEntry> grow_book(int positions, std::uint64_t nodes, int threads, const Signals& signals,
                                 const std::function<void(double)>& listener);

}  // namespace chuhe

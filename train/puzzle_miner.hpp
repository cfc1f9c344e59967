#pragma once

#include <array>
#include <string>
#include <vector>

#include "core/game.hpp"

namespace chuhe {

// Finds mates in one to four that make fair puzzles, in games that ended in mate.
class PuzzleMiner {
 public:
  explicit PuzzleMiner(std::size_t wanted_of_each_length) : wanted_(wanted_of_each_length) {}

  // Takes at most one puzzle from it, the longest.
  void add(const Game& game);
  // The shortest first.
  std::string csv() const;

 private:
  static constexpr int kLongestMate = 4;

  std::size_t wanted_;
  std::array<std::vector<std::string>, kLongestMate + 1> fens_by_length_;
};

}  // namespace chuhe

#pragma once

// Where the games of a match start. Engines repeat themselves, so no opening is given twice.

#include <cstdint>
#include <functional>
#include <random>
#include <unordered_set>
#include <vector>

#include "records/collection.hpp"
#include "search/searcher.hpp"

namespace chuhe {

// Makes openings from random moves, and keeps those that leave the game open.
class OpeningGenerator {
 public:
  static constexpr int kUsualPlies = 6;

  explicit OpeningGenerator(std::uint64_t seed) : random_(seed) {}

  // `start` with `plies` more moves; with more than that if too few such openings are left.
  Game next(const Game& start = Game(), int plies = kUsualPlies);

 private:
  std::mt19937_64 random_;
  Searcher searcher_{1};
  std::unordered_set<Key> given_;
};

// A seeded choice of up to `count` different openings: the collection's positions, and its games cut at `plies`.
// Memory grows with `count`, not with the collection. Items that cannot be read go to `on_error`.
std::vector<Game> sample_openings(Collection& collection, int plies, std::size_t count, std::uint64_t seed,
                                  const std::function<void(const Record&)>& on_error);

// Gives the book's games in turn, and then again with random moves added. With no book, it makes them all.
std::function<Game()> opening_source(std::vector<Game> book, std::uint64_t seed);

}  // namespace chuhe

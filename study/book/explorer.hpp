#pragma once

#include "study/book/book.hpp"
#include "study/json.hpp"

namespace chuhe {

// `fen`, `opening`, and the book's `moves`, each with its share of the games, or else of the weight, from 0 to 100.
Json explorer_json(const Book& book, const Game& game);

}  // namespace chuhe

#pragma once

#include "study/book/book.hpp"
#include "study/json.hpp"

namespace chuhe {

// `fen`, `opening`, `players`, and the book's `moves`. Each has its share of the games, or else of the weight, and the
// mover's score in them, from 0 to 100.
Json explorer_json(const Book& book, const Game& game);

}  // namespace chuhe

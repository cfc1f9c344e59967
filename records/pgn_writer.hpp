#pragma once

#include <span>
#include <string>

#include "core/notation/write_move.hpp"
#include "records/record.hpp"

namespace chuhe {

// The record's own tags, then Result, FEN and Format, then the moves. `comments` go with the plies of the same index.
std::string to_pgn(const Record& record, Notation notation, std::span<const std::string> comments = {});

}  // namespace chuhe

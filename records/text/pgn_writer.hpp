#pragma once

#include <string>

#include "core/notation/write_move.hpp"
#include "records/record.hpp"

namespace chuhe {

// The record's own tags, then Result, FEN and Format, then the moves with their marks, comments and variations.
std::string to_pgn(const Record& record, Notation notation);

}  // namespace chuhe

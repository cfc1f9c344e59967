#pragma once

#include <span>
#include <vector>

#include "core/board.hpp"
#include "study/motifs/motif.hpp"

namespace chuhe {

// What `moves` show for the side that starts: at most three mates and tactics, the most telling first. Of a whole
// game, only the last twenty moves count.
std::vector<Motif> telling_motifs(const Board& start, std::span<const Move> moves);

}  // namespace chuhe

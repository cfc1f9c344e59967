#pragma once

#include "core/notation/write_move.hpp"
#include "records/record.hpp"
#include "study/review/review.hpp"

namespace chuhe {

// The record with a score after each move; a mark and a remark for each bad or fine one; two variations for each bad
// one; and the summary at the end. They replace an earlier review's. All that the author wrote stays, and comes first.
Record annotated(Record record, const GameReview& review, Notation notation, Language language);

// A position, with the best line as its continuation, and any others as variations.
Record annotated(Record record, const Analysis& analysis);

}  // namespace chuhe

#pragma once

#include "core/notation/write_move.hpp"
#include "records/record.hpp"
#include "study/review/review.hpp"

namespace chuhe {

// The record with a score after each move, and with a mark, a cause and two variations for each bad one. What the
// author wrote comes first, and the author's marks stay.
Record annotated(Record record, const GameReview& review, Notation notation, Language language);
// Whether annotated() has written into it; and if so, the end of a comment that is not the author's.
bool has_review(const Record& record);
std::string_view reviews_part(const std::string& comment);

// A position, with the best line as its continuation, and any others as variations.
Record annotated(Record record, const Analysis& analysis);

}  // namespace chuhe

#pragma once

// Who played a row's game, and how it ended.

#include "records/draft.hpp"
#include "records/rows/columns.hpp"

namespace chuhe {

// As PGN writes it. Empty if the cell is, or holds a number, or is not understood.
std::optional<std::string> result_of_row(const Columns& columns, const Cells& row);

// Gives a game its result, and the players that no column names as Red and Black. What stays open gets a warning.
void add_outcome(const Columns& columns, const Cells& row, Draft& game);

// With no header, the players are told only by where their columns stand, which the user should know.
std::optional<Phrase> guess_at_players(const Columns& columns);

// A result of 0 is a draw beside -1, but a loss beside 0.5, so only the other games tell. add_outcome() leaves such a
// number in the tag RedScore or BlackScore, and this looks ahead to turn it into a result.
RecordSource with_scores_settled(RecordSource games);

}  // namespace chuhe

#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engines/dialect.hpp"
#include "search/analysis.hpp"

namespace chuhe {

// The lines that an engine sends, in one dialect.
struct Replies {
  Protocol protocol = Protocol::uci;
  RankBase base = RankBase::zero;
  bool shows_wdl = false;

  // One for each line of the analysis of `board`.
  std::vector<std::string> info(const Analysis& analysis, const Board& board) const;
  // A score that comes with no search.
  std::string static_info(Score score) const;
  // With no moves, the protocol's way of saying that there is none.
  std::string best_move(std::span<const Move> line) const;
  std::string message(std::string_view text) const;
};

}  // namespace chuhe

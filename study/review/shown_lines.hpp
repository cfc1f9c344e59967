#pragma once

// How much of an engine's line a person is shown.

#include <span>

#include "study/review/review.hpp"

namespace chuhe {

inline constexpr std::size_t kUsualPliesShown = 10;

// The start of a line; or all of it, if it is a proof.
std::span<const Move> worth_showing(std::span<const Move> line, Score score, std::size_t plies = kUsualPliesShown);

struct ShownLines {
  std::span<const Move> better;
  std::span<const Move> refutation;
};

// For a move with a critique. The line behind its cause goes past `plies` if it must, to reach what the cause claims.
ShownLines lines_to_show(const Position& before, const PlyReview& ply, std::size_t plies = kUsualPliesShown);

}  // namespace chuhe

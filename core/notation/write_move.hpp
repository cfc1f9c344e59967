#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/board.hpp"
#include "core/move.hpp"

namespace chuhe {

enum class Notation : std::uint8_t { iccs, wxf, chinese, traditional };
inline constexpr std::array kNotations{Notation::iccs, Notation::wxf, Notation::chinese, Notation::traditional};
constexpr std::string_view keyword_of(Notation notation) {
  return KeyedArray<Notation, std::string_view, kNotations.size()>{"iccs", "wxf", "chinese", "traditional"}[notation];
}

std::string to_iccs(Move move);

// The move must be legal on `board`.
std::string write_move(const Board& board, Move move, Notation notation);

// Moves played one after another from `board`.
std::vector<std::string> write_line(const Board& board, std::span<const Move> line, Notation notation);

}  // namespace chuhe

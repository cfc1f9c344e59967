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
inline constexpr KeyedArray<Notation, std::string_view, 4> kNotationKeywords{"iccs", "wxf", "chinese", "traditional"};

std::string to_iccs(Move move);

// The move must be legal on `board`.
std::string write_move(const Board& board, Move move, Notation notation);

// Moves played one after another from `board`.
std::vector<std::string> write_line(const Board& board, std::span<const Move> line, Notation notation);

}  // namespace chuhe

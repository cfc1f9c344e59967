#pragma once

// What sides, pieces and points are called.

#include <cstdint>
#include <optional>
#include <string>

#include "core/text/phrase.hpp"
#include "tables/piece.hpp"
#include "tables/square.hpp"

namespace chuhe {

enum class Script : std::uint8_t { simplified, traditional };

std::string name_of(Square square);  // "e5"
Phrase name_of(Side side);           // "Red"
Phrase kind_of(Piece piece);         // "elephant"
Phrase name_of(Piece piece);         // "Red's elephant"
// As players point one out: "the horse on c2", 七路马, 中炮, 过河卒.
Phrase name_at(Piece piece, Square point);

// For programs.
constexpr const char* keyword_of(Side side) { return side == Side::red ? "red" : "black"; }

char32_t chinese_character(Piece piece, Script script);
char fen_letter(Piece piece);

// Either case of K, A, B or E, N or H, R, C, P.
std::optional<PieceType> piece_type_of_letter(char32_t letter);
// That, or any of the Chinese characters for a piece.
std::optional<PieceType> piece_type_of(char32_t symbol);

}  // namespace chuhe

#pragma once

#include <array>
#include <cstdint>

#include "tables/keyed_array.hpp"

namespace chuhe {

enum class Side : std::uint8_t { red, black };
inline constexpr std::array kSides{Side::red, Side::black};

constexpr Side opponent(Side side) { return static_cast<Side>(static_cast<unsigned>(side) ^ 1U); }

// `none` is the type of an empty point, so that a table can be asked about a move's victim without a branch.
enum class PieceType : std::uint8_t { king, advisor, elephant, horse, chariot, cannon, pawn, none };
inline constexpr std::array kPieceTypes{PieceType::king,    PieceType::advisor, PieceType::elephant, PieceType::horse,
                                        PieceType::chariot, PieceType::cannon,  PieceType::pawn};

constexpr bool is_guard(PieceType type) { return type == PieceType::advisor || type == PieceType::elephant; }

// What stands on a point: a piece of one side or, by default, nothing.
class Piece {
 public:
  constexpr Piece() = default;
  constexpr Piece(Side side, PieceType type)
      : code_(static_cast<std::uint8_t>(2 * static_cast<unsigned>(type) + static_cast<unsigned>(side))) {}

  constexpr Side side() const { return static_cast<Side>(code_ & 1U); }
  constexpr PieceType type() const { return static_cast<PieceType>(code_ >> 1U); }
  constexpr int index() const { return code_; }
  constexpr explicit operator bool() const { return code_ != kNothing; }
  constexpr bool operator==(const Piece&) const = default;

 private:
  static constexpr std::uint8_t kNothing = 14;
  std::uint8_t code_ = kNothing;
};

template <class Value>
using PerSide = KeyedArray<Side, Value, 2>;
template <class Value>
using PerPieceType = KeyedArray<PieceType, Value, 8>;
template <class Value>
using PerPiece = KeyedArray<Piece, Value, 15>;

inline constexpr PerPieceType<int> kStartingCount{1, 2, 2, 2, 2, 2, 5};

}  // namespace chuhe

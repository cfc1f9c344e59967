#pragma once

// What people call the columns of a table and the fields of a JSON object.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "tables/piece.hpp"

namespace chuhe {

enum class Role : std::uint8_t {
  other,
  position,
  side,
  moves,
  move,          // the same, unless there is a position: beside one, it is only a note on it
  continuation,  // moves that go on from those in an earlier column
  solution,
  red,
  black,
  player,  // whose games a log holds
  opponent,
  own_side,  // that the player had
  result,
  game,    // which game a row belongs to
  number,  // of a row's move
};

// "Red_Player" and "着法 (ICCS)" become "redplayer" and "着法".
std::string bare_name(std::string_view name);

// By the usual names, in English and Chinese, whatever their case and punctuation.
Role role_named(std::string_view name);
// The PGN tag that a column's name stands for, or else the name itself.
std::string tag_named(std::string_view name);

// Whose moves a column such as `red_move` or 黑方着法 holds.
std::optional<Side> side_of_moves_named(std::string_view name);

std::optional<Side> side_named(std::string_view cell);

}  // namespace chuhe

#include "support/positions.hpp"

#include <random>
#include <stdexcept>

#include "core/legal_moves.hpp"
#include "core/position_text.hpp"

namespace chuhe {
namespace {

Position scattered_position(std::mt19937_64& random) {
  constexpr PerPieceType<int> kMost{1, 2, 2, 2, 2, 2, 5};
  while (true) {
    Setup setup{.to_move = kSides[random() % 2]};
    for (const PieceType type : kPieceTypes) {
      for (const Side side : kSides) {
        for (int placed = 0; placed < kMost[type] && (type == PieceType::king || random() % 5 != 0);) {
          const Square square = kSquares[random() % kSquareCount];
          // Crowding the middle files puts more pieces in line with the generals.
          if (setup.pieces[square] || !can_stand_on({side, type}, square) ||
              (distance(square.file(), 4) > 1 && random() % 2 == 0)) {
            continue;
          }
          setup.pieces[square] = {side, type};
          ++placed;
        }
      }
    }
    if (const auto position = Position::from(setup)) return *position;
  }
}

}  // namespace

Game game_of(const std::string& text) {
  auto game = parse_position(text);
  if (!game) throw std::invalid_argument(text + ": " + game.error().english);
  return std::move(*game);
}

Position position_of(const std::string& text) { return game_of(text).position(); }
Board board_of(const std::string& text) { return position_of(text).board(); }
Move move_of(const std::string& iccs) { return {operator""_sq(iccs.data(), 2), operator""_sq(&iccs.at(2), 2)}; }

std::vector<Position> random_positions(std::uint64_t seed, int count) {
  std::mt19937_64 random(seed);
  std::vector<Position> positions;
  for (Position walker = Position::start(); static_cast<int>(positions.size()) < count;) {
    const MoveList moves = legal_moves(walker.board());
    walker = moves.empty() || walker.move_number() > 100
                 ? Position::start()
                 : walker.after(moves[static_cast<int>(random() % moves.size())]);
    positions.push_back(positions.size() % 2 == 0 ? walker : scattered_position(random));
  }
  return positions;
}

}  // namespace chuhe

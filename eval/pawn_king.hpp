#pragma once

// The slow-changing part of a position: where the generals, guards and pawns stand, and how many major pieces (horses,
// chariots and cannons) there are. A search meets the same structure again and again.

#include "eval/tally.hpp"
#include "tables/step_attacks.hpp"

namespace chuhe {

// Equal for boards with the same structure.
inline Key pawn_king_key(const Board& board) {
  const auto mix = [](std::uint64_t a, std::uint64_t b) {
    __extension__ const auto product = static_cast<unsigned __int128>(a ^ scramble(1)) * (b ^ scramble(2));
    return static_cast<Key>(product) ^ static_cast<Key>(product >> 64U);
  };
  const auto mix_halves = [&mix](Bitboard pieces) { return mix(pieces.half(Side::red), pieces.half(Side::black)); };
  // Apart from the pawns, which can stand where an elephant can.
  const Bitboard guards = board.pieces(PieceType::advisor) | board.pieces(PieceType::elephant);
  const std::uint64_t kings = board.king(Side::red).index() * kSquareCount + board.king(Side::black).index();
  return mix(mix_halves(board.pieces(Side::red, PieceType::pawn)) + (kings << 32U | board.material_key()),
             mix_halves(board.pieces(Side::black, PieceType::pawn))) +
         mix_halves(guards);
}

// "Short of an advisor, fear the chariots; short of an elephant, fear the cannons."
void survey_shelter(const Board& board, Side us, Tally auto& tally) {
  using enum PieceType;
  for (const PieceType attacker : {horse, chariot, cannon, pawn}) {
    const int attackers = board.count(opponent(us), attacker);
    for (const PieceType guard : {advisor, elephant}) {
      const int guards = board.count(us, guard);
      if (guards == 2) continue;
      note(tally, us, guard == advisor ? Feature::advisors_against : Feature::elephants_against,
           4 * (1 - guards) + attacker_slot(attacker), attackers);
    }
    if (attacker != pawn && board.king(us) != "e0"_sq.seen_by(us)) {
      note(tally, us, Feature::exposed_king, attacker_slot(attacker), attackers);
    }
  }
}

void survey_material(const Board& board, Side us, Tally auto& tally) {
  using enum PieceType;
  for (const PieceType type : {advisor, elephant, horse, chariot, cannon, pawn}) {
    note(tally, us, Feature::material, piece_slot(type), board.count(us, type));
  }
  for (const auto& [type, partner] : {std::pair{horse, chariot}, {chariot, cannon}, {cannon, horse}}) {
    note(tally, us, Feature::partners, attacker_slot(type), board.count(us, type) / 2);
    note(tally, us, Feature::partners, 3 + attacker_slot(type),
         board.count(us, type) * board.count(us, partner) != 0 ? 1 : 0);
  }
  for (const PieceType guard : {advisor, elephant}) {
    note(tally, us, Feature::cannon_with_guards, piece_slot(guard), board.count(us, cannon) * board.count(us, guard));
  }
}

// Returns the points that the side's pawns, advisors and elephants bear on, as if no eye were blocked.
template <Side kUs>
Bitboard survey_pawn_king(const Board& board, Tally auto& tally) {
  using enum PieceType;
  survey_material(board, kUs, tally);
  survey_shelter(board, kUs, tally);
  PerPieceType<Bitboard> attacks{};
  for (const PieceType type : {king, advisor, elephant, pawn}) {
    for (const Square from : board.pieces(kUs, type)) {
      tally.add(kUs, kPlacementWeight[Piece(kUs, type)][from], 1);
      if (type == advisor) attacks[advisor] |= advisor_attacks(kUs, from);
      if (type == elephant) attacks[elephant] |= elephant_attacks(kUs, from, 0U);
    }
  }
  attacks[pawn] = pawn_attacks<kUs>(board.pieces(kUs, pawn));
  for (const PieceType type : {advisor, elephant, pawn}) note_link(tally, board, Piece(kUs, type), attacks[type]);
  note(tally, kUs, Feature::palace_attacks, attacker_slot(pawn), (attacks[pawn] & palace(opponent(kUs))).count());
  return attacks[advisor] | attacks[elephant] | attacks[pawn];
}

PerSide<Bitboard> survey_pawn_king(const Board& board, Tally auto& tally) {
  return {survey_pawn_king<Side::red>(board, tally), survey_pawn_king<Side::black>(board, tally)};
}

}  // namespace chuhe

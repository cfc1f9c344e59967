#include "eval/evaluate.hpp"

#include "eval/activity.hpp"
#include "eval/evaluator.hpp"
#include "eval/material.hpp"
#include "eval/weights.hpp"

namespace chuhe {
namespace {

struct BalanceTally {
  Weight balance;

  void add(Side side, int index, int count) { balance.add(kWeights[index], side == Side::red ? count : -count); }
};

struct TermTally {
  KeyedArray<Term, PerSide<Weight>, kTerms.size()> sums{};

  void add(Side side, int index, int count) {
    std::size_t feature = 0;
    while (kFirstWeight.values[feature + 1] <= index) ++feature;
    sums[kFeatures[feature].term][side].add(kWeights[index], count);
  }
};

int tapered(Weight weight, int phase) {
  return (weight.opening() * phase + weight.ending() * (kFullPhase - phase)) / kFullPhase;
}

Score scaled(int balance, const Evaluator::PawnKingEntry& entry) {
  return Score::estimate(balance * entry.scale[balance > 0 ? Side::red : Side::black] / kFullScale);
}

[[gnu::noinline]] Evaluator::PawnKingEntry pawn_king_entry_of(const Board& board) {
  BalanceTally tally;
  Evaluator::PawnKingEntry entry{survey_pawn_king(board, tally), pawn_king_key(board), tally.balance,
                                 static_cast<std::uint8_t>(phase_of(board))};
  for (const Side side : kSides) entry.scale[side] = static_cast<std::uint8_t>(scale_factor(board, side));
  return entry;
}

Score evaluate_with(const Evaluator::PawnKingEntry& entry, const Board& board) {
  BalanceTally tally{entry.balance};
  ActivitySurvey(board, entry.cheap_attacks, tally).run();
  return scaled(tapered(tally.balance, entry.phase), entry).flipped_for(board.side_to_move());
}

}  // namespace

Score evaluate(const Board& board) { return evaluate_with(pawn_king_entry_of(board), board); }

Score Evaluator::operator()(const Board& board) {
  const Key key = pawn_king_key(board);
  PawnKingEntry& entry = pawn_king_table_[key % pawn_king_table_.size()];
  if (entry.key != key) entry = pawn_king_entry_of(board);
  return evaluate_with(entry, board);
}

Explanation explain(const Board& board) {
  TermTally tally;
  survey(board, tally);
  Explanation explanation;
  int balance = 0;
  for (const Term term : kTerms) {
    for (const Side side : kSides) explanation.terms[term][side] = tapered(tally.sums[term][side], phase_of(board));
    balance += explanation.terms[term][Side::red] - explanation.terms[term][Side::black];
  }
  explanation.total = scaled(balance, pawn_king_entry_of(board));
  explanation.drawn_material = explanation.total.value() - balance;
  return explanation;
}

}  // namespace chuhe

#include "eval/evaluate.hpp"

#include "eval/material.hpp"
#include "eval/survey.hpp"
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

int scaled_by_chances(const Board& board, int balance) {
  return balance * winning_chances(board, balance > 0 ? Side::red : Side::black) / kFullChances;
}

}  // namespace

Score evaluate(const Board& board) {
  BalanceTally tally;
  Survey(board, tally).run();
  const int balance = scaled_by_chances(board, tapered(tally.balance, phase_of(board)));
  return Score::estimate(balance).flipped_for(board.side_to_move());
}

Explanation explain(const Board& board) {
  TermTally tally;
  Survey(board, tally).run();
  Explanation explanation;
  int balance = 0;
  for (const Term term : kTerms) {
    for (const Side side : kSides) explanation.terms[term][side] = tapered(tally.sums[term][side], phase_of(board));
    balance += explanation.terms[term][Side::red] - explanation.terms[term][Side::black];
  }
  explanation.total = Score::estimate(scaled_by_chances(board, balance));
  explanation.drawn_material = explanation.total.value() - balance;
  return explanation;
}

}  // namespace chuhe

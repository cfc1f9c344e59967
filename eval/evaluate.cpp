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

Score scaled_by_chances(int balance, const Evaluator::Skeleton& skeleton) {
  return Score::estimate(balance * skeleton.chances[balance > 0 ? Side::red : Side::black] / kFullChances);
}

[[gnu::noinline]] Evaluator::Skeleton skeleton_of(const Board& board) {
  BalanceTally tally;
  Evaluator::Skeleton skeleton{survey_skeleton(board, tally), skeleton_key(board), tally.balance,
                               static_cast<std::uint8_t>(phase_of(board))};
  for (const Side side : kSides) skeleton.chances[side] = static_cast<std::uint8_t>(winning_chances(board, side));
  return skeleton;
}

Score evaluate_with(const Evaluator::Skeleton& skeleton, const Board& board) {
  BalanceTally tally{skeleton.balance};
  ActivitySurvey(board, skeleton.cheap_attacks, tally).run();
  return scaled_by_chances(tapered(tally.balance, skeleton.phase), skeleton).flipped_for(board.side_to_move());
}

}  // namespace

Score evaluate(const Board& board) { return evaluate_with(skeleton_of(board), board); }

Score Evaluator::operator()(const Board& board) {
  const Key key = skeleton_key(board);
  Skeleton& skeleton = skeletons_[key % skeletons_.size()];
  if (skeleton.key != key) skeleton = skeleton_of(board);
  return evaluate_with(skeleton, board);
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
  explanation.total = scaled_by_chances(balance, skeleton_of(board));
  explanation.drawn_material = explanation.total.value() - balance;
  return explanation;
}

}  // namespace chuhe

#pragma once

#include <array>
#include <map>

#include "play/match/engine_game.hpp"
#include "play/match/statistics.hpp"

namespace chuhe {

// A finished game of a match. Games 2n and 2n + 1 share an opening, and the first player has Red in the even one.
struct MatchGame {
  int number;  // from 0
  EngineGame play;

  Side side_of_first_player() const { return number % 2 == 0 ? Side::red : Side::black; }
};

// From the first player's side.
struct Tallies {
  int wins = 0;
  int draws = 0;
  int losses = 0;

  int games() const { return wins + draws + losses; }
};

class Standings {
 public:
  struct Effort {
    std::uint64_t nodes = 0;
    Seconds time{};

    std::uint64_t nodes_a_second() const {
      return static_cast<std::uint64_t>(static_cast<double>(nodes) / std::max(time.count(), 1e-6));
    }
  };

  void add(const MatchGame& game);

  const Tallies& total() const { return total_; }
  const Tallies& by(MatchTermination termination) const { return by_termination_[termination]; }
  const PairTally& pairs() const { return pairs_; }
  // Engines judge chases differently, so a result should also stand without the pairs that a repetition rule decided.
  const PairTally& pairs_without_rule_wins() const { return pairs_without_rule_wins_; }
  const Effort& effort(int player) const { return effort_[player]; }

 private:
  struct HalfPair {
    int half_points;
    bool by_rule;
  };

  Tallies total_;
  KeyedArray<MatchTermination, Tallies, kTerminations.size()> by_termination_{};
  PairTally pairs_;
  PairTally pairs_without_rule_wins_;
  std::array<Effort, 2> effort_{};
  std::map<int, HalfPair> awaiting_partner_;
};

}  // namespace chuhe

#include "play/match/engine_game.hpp"

#include "core/rules/judge.hpp"
#include "core/text/names.hpp"

namespace chuhe {
namespace {

MatchTermination termination_of(const Verdict& verdict) {
  if (!verdict.winner) return MatchTermination::drawn_by_rule;
  return is_mate(verdict.termination) ? MatchTermination::mate : MatchTermination::repetition_rule;
}

MatchTermination termination_of(const EngineFault& fault) {
  if (fault.kind == EngineFault::Kind::resigned) return MatchTermination::adjudication;
  return fault.kind == EngineFault::Kind::illegal_move ? MatchTermination::illegal_move
                                                       : MatchTermination::engine_failure;
}

class Referee {
 public:
  Referee(const Game& opening, const Seat& red, const Seat& black, const GameConditions& conditions)
      : seats_{&red, &black},
        request_{.game = opening, .rules = conditions.rules, .network = conditions.network},
        adjudicates_(conditions.adjudicates),
        adjudicator_(conditions.adjudication) {
    for (const Side side : kSides) {
      if (const auto& control = seats_[side]->allowance.clock) clocks_[side].emplace(*control);
    }
    for (const Side side : kSides) {
      if (const auto fault = is_over_ ? std::nullopt : seats_[side]->engine.new_game()) forfeit(side, *fault);
    }
    judge_position();
  }

  bool is_over() const { return is_over_; }
  EngineGame record() && {
    record_.game = std::move(request_.game);
    return std::move(record_);
  }

  void play_move(const Signals& signals) {
    const Side mover = request_.game.position().side_to_move();
    request_.limits = limits_for(mover);
    const Stopwatch stopwatch;
    const auto analysis = seats_[mover]->engine.analyse(request_, signals);
    const Seconds taken = stopwatch.elapsed();
    if (!analysis) return forfeit(mover, analysis.error());
    if (clocks_[mover] && !clocks_[mover]->complete_move(taken)) {
      return end(opponent(mover), MatchTermination::time,
                 phrase("{} wins: {} ran out of time", "{}胜：{}超时", name_of(opponent(mover)), name_of(mover)));
    }
    const Line& line = analysis->lines.front();
    record_.thoughts.push_back(
        {line.has_score() ? std::optional(line.score) : std::nullopt, line.depth, analysis->nodes, taken});
    adjudicator_.hear(line.has_score() ? std::optional(line.score.flipped_for(mover)) : std::nullopt);
    request_.game.play(analysis->best());
    judge_position();
  }

 private:
  Limits limits_for(Side mover) const {
    Limits limits = seats_[mover]->allowance.limits;
    if (!clocks_[mover]) return limits;
    limits.clocks.emplace();
    for (const Side side : kSides) (*limits.clocks)[side] = clocks_[clocks_[side] ? side : mover]->reading();
    return limits;
  }

  void judge_position() {
    constexpr int kLongestGame = 2000;  // for games without the move limit
    if (is_over_) return;
    if (const auto verdict = judge(request_.game, request_.rules)) {
      end(verdict->winner, termination_of(*verdict), describe(*verdict));
    } else if (const auto winner = adjudicator_.winner(); winner && adjudicates_) {
      end(winner, MatchTermination::adjudication, phrase("{} wins by adjudication", "判{}胜", name_of(*winner)));
    } else if ((adjudicator_.is_drawn(request_.game.position().counted_plies()) && adjudicates_) ||
               request_.game.plies() >= kLongestGame) {
      end(std::nullopt, MatchTermination::adjudication, {"Draw by adjudication", "判和"});
    }
  }

  void forfeit(Side loser, const EngineFault& fault) {
    end(opponent(loser), termination_of(fault),
        phrase("{} wins: {}", "{}胜：{}", name_of(opponent(loser)), fault.message));
  }

  void end(std::optional<Side> winner, MatchTermination termination, Phrase reason) {
    record_.winner = winner;
    record_.termination = termination;
    record_.reason = std::move(reason);
    is_over_ = true;
  }

  PerSide<const Seat*> seats_;
  PerSide<std::optional<RunningClock>> clocks_{};
  SearchRequest request_;
  bool adjudicates_;
  Adjudicator adjudicator_;
  EngineGame record_;
  bool is_over_ = false;
};

}  // namespace

std::string_view keyword_of(MatchTermination termination) {
  return KeyedArray<MatchTermination, const char*, kTerminations.size()>{"mate",          "repetition_rule",
                                                                         "drawn_by_rule", "adjudication",
                                                                         "time",          "illegal_move",
                                                                         "engine_failure"}[termination];
}

std::optional<EngineGame> play_game(const Game& opening, const Seat& red, const Seat& black,
                                    const GameConditions& conditions, const Signals& signals) {
  Referee referee(opening, red, black, conditions);
  while (!referee.is_over() && !signals.stop) referee.play_move(signals);
  if (signals.stop) return std::nullopt;
  return std::move(referee).record();
}

}  // namespace chuhe

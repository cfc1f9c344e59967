#include "play/match/match.hpp"

#include <mutex>

#include "platform/executor.hpp"

namespace chuhe {
namespace {

class MatchRunner {
 public:
  MatchRunner(const Match& match, const Signals& signals) : match_(match), signals_(signals) {}

  // Each table plays one game after another, with engines of its own.
  void run_table() {
    std::array<std::unique_ptr<Engine>, 2> engines;
    while (auto pairing = next_pairing()) {
      if (!start_missing(engines)) return;
      const int red = pairing->number % 2;
      const int black = 1 - red;
      auto play = play_game(pairing->opening, {*engines[red], match_.players[red].allowance},
                            {*engines[black], match_.players[black].allowance}, match_.conditions, signals_);
      if (!play) return;
      if (is_engine_fault(play->termination)) {
        engines[play->winner == Side::red ? black : red].reset();
      }
      report({pairing->number, std::move(*play)});
    }
  }

  const MatchResult& result() const { return result_; }

 private:
  struct Pairing {
    int number;
    Game opening;
  };

  std::optional<Pairing> next_pairing() {
    const std::lock_guard lock(mutex_);
    const bool completes_pair = started_ % 2 == 1;
    if (started_ == match_.games || is_abandoned_ ||
        (result_.decision != Sprt::Decision::undecided && !completes_pair)) {
      return std::nullopt;
    }
    if (!completes_pair) opening_ = match_.next_opening();
    return Pairing{started_++, opening_};
  }

  bool start_missing(std::array<std::unique_ptr<Engine>, 2>& engines) {
    for (std::size_t player = 0; player < engines.size(); ++player) {
      if (engines[player]) continue;
      auto engine = match_.players[player].make_engine();
      if (!engine) {
        const std::lock_guard lock(mutex_);
        result_.fault = engine.error();
        is_abandoned_ = true;
        return false;
      }
      engines[player] = std::move(*engine);
    }
    return true;
  }

  void report(const MatchGame& game) {
    const std::lock_guard lock(mutex_);
    result_.standings.add(game);
    if (match_.sprt && result_.decision == Sprt::Decision::undecided) {
      result_.decision = match_.sprt->decide(result_.standings.pairs());
    }
    // Set meanwhile, so that the other tables stop if this throws.
    const bool was_abandoned = std::exchange(is_abandoned_, true);
    if (match_.on_game) match_.on_game(game, result_.standings);
    is_abandoned_ = was_abandoned;
  }

  const Match& match_;
  const Signals& signals_;
  std::mutex mutex_;  // guards all below
  MatchResult result_;
  Game opening_;
  int started_ = 0;
  bool is_abandoned_ = false;
};

}  // namespace

MatchResult run_match(const Match& match, const Signals& signals) {
  MatchRunner runner(match, signals);
  TbbExecutor(match.concurrency).run([&runner](int /*table*/) { runner.run_table(); });
  return runner.result();
}

}  // namespace chuhe

#include "train/selfplay.hpp"

#include <mutex>
#include <random>

#include "core/rules/judge.hpp"
#include "engines/builtin_engine.hpp"
#include "play/match/engine_game.hpp"
#include "play/match/openings.hpp"

namespace chuhe {
namespace {

Square random_member(Bitboard squares, std::mt19937_64& random) {
  for (auto skipped = random() % squares.count(); skipped > 0; --skipped) ++squares;
  return squares.first();
}

// Takes off `pairs` like pieces of both sides, and then `odd` more of either. Games between equals seldom show what a
// piece is worth, or reach the endings that decide it.
Position thinned(const Position& position, int pairs, int odd, std::mt19937_64& random) {
  Position thinner = position;
  for (int step = 0; step < pairs + odd; ++step) {
    const Board& board = thinner.board();
    const Bitboard removable = board.occupied().without(board.pieces(PieceType::king));
    if (!removable) break;
    const Square square = random_member(removable, random);
    Setup setup = setup_of(board, thinner);
    setup.pieces[square] = {};
    const Bitboard counterparts = board.pieces(opponent(board.at(square).side()), board.at(square).type());
    if (step < pairs && counterparts) setup.pieces[random_member(counterparts, random)] = {};
    if (const auto next = Position::from(setup); next && !judge(Game(*next))) thinner = *next;
  }
  return thinner;
}

Game random_start(const Selfplay& selfplay, std::uint64_t number) {
  std::mt19937_64 random(scramble(selfplay.seed) ^ number);
  const bool uses_opening = !selfplay.openings.empty() && random() % 4 != 0;
  Position position =
      uses_opening ? selfplay.openings[random() % selfplay.openings.size()].position() : Position::start();
  if (random() % 3 == 0) {
    const int pairs = static_cast<int>(random() % 11);
    position = thinned(position, pairs, static_cast<int>(random() % 3), random);
  }
  const int plies = (uses_opening ? 2 : 6) + static_cast<int>(random() % 2);
  return Game(OpeningGenerator(random()).next(Game(position), plies).position());
}

TrainingGame to_training_game(EngineGame played) {
  TrainingGame game{std::move(played.game), {}, half_points_of(played.winner, Side::red)};
  for (const EngineGame::Thought& thought : played.thoughts) game.scores.push_back(*thought.score);
  return game;
}

}  // namespace

void run_selfplay(const Selfplay& selfplay, const Signals& signals) {
  constexpr int kHashMegabytes = 2;
  std::mutex mutex;
  std::vector<std::optional<BuiltinEngine>> engines(selfplay.threads);
  TbbExecutor(selfplay.threads).share_out(selfplay.games, [&](int thread, std::size_t number) {
    if (!engines[thread]) engines[thread].emplace(kHashMegabytes);
    const Seat seat{*engines[thread], {.limits = {.nodes = selfplay.nodes}}};
    // Some games are played to the end, so that won and drawn endings are seen too.
    const GameConditions conditions{.adjudicates = number % 4 != 0, .network = selfplay.network};
    auto played = play_game(random_start(selfplay, number), seat, seat, conditions, signals);
    const std::lock_guard lock(mutex);
    if (played) selfplay.on_game(to_training_game(std::move(*played)));
    return played.has_value();
  });
}

}  // namespace chuhe

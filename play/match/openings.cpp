#include "play/match/openings.hpp"

#include <map>

#include "core/rules/judge.hpp"

namespace chuhe {
namespace {

// The same for an opening and its mirror image.
Key identity_of(const Game& opening) { return opening.position().board().key_of_either_image(); }

}  // namespace

Game OpeningGenerator::next(const Game& start, int plies) {
  constexpr int kTriesPerLength = 200;
  constexpr int kLargestSwing = 150;
  const auto red_score = [this](const Game& game) {
    const Analysis analysis = searcher_.search({.game = game, .limits = {.nodes = 2000}});
    return analysis.lines.front().score.flipped_for(game.position().side_to_move());
  };
  const Score before = red_score(start);
  for (int tries = 0;; ++tries) {
    const int length = start.plies() + plies + tries / kTriesPerLength;
    Game game = start;
    while (game.plies() < length && !judge(game)) {
      const MoveList moves = legal_moves(game.position().board());
      game.play(moves[static_cast<int>(random_() % moves.size())]);
    }
    // From a start that is all but over, no continuation may qualify.
    if (tries > 5 * kTriesPerLength) return game;
    if (judge(game) || given_.contains(identity_of(game)) || std::abs(red_score(game) - before) > kLargestSwing) {
      continue;
    }
    given_.insert(identity_of(game));
    return game;
  }
}

std::vector<Game> sample_openings(Collection& collection, int plies, std::size_t count, std::uint64_t seed,
                                  const std::function<void(const Record&)>& on_error) {
  // Keeping the smallest of the scrambled keys both shuffles and drops duplicates.
  std::map<Key, Game> chosen;
  while (auto record = collection.next()) {
    if (record->error) {
      on_error(*record);
      continue;
    }
    const int length =
        record->kind == Record::Kind::game ? std::min(plies, record->game.plies()) : record->game.plies();
    Game opening(record->game.start());
    for (const Move move : record->game.moves().first(length)) opening.play(move);
    if (judge(opening)) continue;
    const Key lot = scramble(identity_of(opening) ^ scramble(seed));
    chosen.emplace(lot, std::move(opening));
    if (chosen.size() > count) chosen.erase(std::prev(chosen.end()));
  }
  std::vector<Game> openings;
  for (auto& entry : chosen) openings.push_back(std::move(entry.second));
  return openings;
}

std::function<Game()> opening_source(std::vector<Game> book, std::uint64_t seed) {
  return
      [book = std::move(book), given = std::size_t{0}, generator = std::make_shared<OpeningGenerator>(seed)]() mutable {
        if (book.empty()) return generator->next();
        const Game& opening = book[given % book.size()];
        return given++ < book.size() ? opening : generator->next(opening, 2);
      };
}

}  // namespace chuhe

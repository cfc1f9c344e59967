#include "train/rescore.hpp"

namespace chuhe {

Rescorer::Rescorer(const Network* network, std::uint64_t nodes, int threads)
    : network_(network), nodes_(nodes), executor_(threads) {}

void Rescorer::rescore(std::span<TrainingGame> games) {
  constexpr int kHashMegabytes = 2;
  std::vector<std::optional<Searcher>> searchers(executor_.threads());
  executor_.share_out(games.size(), [&](int thread, std::size_t index) {
    if (!searchers[thread]) searchers[thread].emplace(kHashMegabytes);
    rescore(games[index], *searchers[thread]);
    return true;
  });
}

// Backwards, so that the table carries what the players went on to find.
void Rescorer::rescore(TrainingGame& game, Searcher& searcher) const {
  searcher.clear();
  game.scores.resize(game.game.plies());
  SearchRequest request{.game = game.game, .limits = {.nodes = nodes_}, .network = network_};
  while (request.game.plies() > 0) {
    request.game.undo();
    game.scores[request.game.plies()] = searcher.search(request).lines.front().score;
  }
}

}  // namespace chuhe

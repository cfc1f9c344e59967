#include "train/gpu/players.hpp"

#include "train/gpu/warp_search.hpp"

namespace chuhe::gpu {
namespace {

struct Counters {
  unsigned long long starts;
  unsigned long long games;
  unsigned long long moves;
  unsigned long long nodes;
};

// Returns the count before.
GPU_CODE int count_up(unsigned long long& counter, int amount = 1) {
  return shuffle(lane() == 0 ? static_cast<int>(fetch_add(&counter, amount)) : 0, 0);
}

constexpr int kHopelessScore = 700;
constexpr int kGoesOn = -1;

// The half points of the side that made the last move, if the game is not worth going on with.
GPU_CODE int adjudicate(const PlayedGame& game, int length, int plies_since_capture) {
  constexpr int kLevelScore = 15;
  const int score = game.plies[length - 1].score;
  const int outcome = score > 0 ? 2 : 0;
  if (is_mate(score)) return outcome;
  if (length == PlayedGame::kMaxPlies) return magnitude(score) >= kHopelessScore / 2 ? outcome : 1;
  // A larger lead gets more time to make progress.
  if (plies_since_capture >= std::min(40 + magnitude(score) / 4, 120)) return 1;

  // Each lane looks at one of the last plies.
  const bool has_ply = lane() < length;
  const int earlier = has_ply ? game.plies[length - 1 - lane()].score * (lane() % 2 == 0 ? 1 : -1) : 0;
  const auto held_for = [has_ply](int plies, bool holds) {
    return (~ballot(has_ply && holds) << (kLanes - plies)) == 0;
  };
  const bool is_played_out = game.start.is_played_out;
  if (!is_played_out && held_for(4, (score > 0 ? earlier : -earlier) >= kHopelessScore)) return outcome;
  const int level_plies = is_played_out ? 20 : 12;
  return plies_since_capture >= level_plies && held_for(level_plies, magnitude(earlier) <= kLevelScore) ? 1 : kGoesOn;
}

struct PlayRound {
  const Tables* tables;
  const PackedNetwork* network;
  const GameStart* starts;
  WarpSearch::Memory* memories;
  PlayedGame* games;
  PlayedGame* finished;
  Counters* counters;
  int start_count;
  int soft_nodes;
  int moves;
  unsigned salt;

  GPU_CODE void operator()(int warp, WarpSearch::Shared& shared) const {
    WarpSearch search(*tables, *network, shared, memories[warp], salt);
    PlayedGame& game = games[warp];
    while (take_up(game) && play_on(game, search)) {
      const auto* from = reinterpret_cast<const std::uint32_t*>(&game);
      auto* to = reinterpret_cast<std::uint32_t*>(&finished[count_up(counters->games)]);
      for (std::size_t word = lane(); word < sizeof(game) / sizeof(*to); word += kLanes) to[word] = from[word];
      sync_warp();
    }
  }

  GPU_CODE bool take_up(PlayedGame& game) const {
    if (game.is_under_way) return true;
    const int number = count_up(counters->starts);
    if (number >= start_count) return false;
    game.start = starts[number];
    game.length = 0;
    game.is_under_way = true;
    sync_warp();
    return true;
  }

  // False if the round ended first.
  GPU_CODE bool play_on(PlayedGame& game, WarpSearch& search) const {
    search.set_up(game.start.board);
    for (int ply = 0;; search.play(game.plies[ply++].move)) {
      if (ply < game.length) continue;
      if (count_up(counters->moves) >= moves) return false;
      const bool is_decided = ply > 0 && magnitude(game.plies[ply - 1].score) >= kHopelessScore;
      const WarpSearch::Result result = search.think(is_decided ? soft_nodes / 3 + 1 : soft_nodes);
      count_up(counters->nodes, result.nodes);
      int half_points = result.score > 0 ? 2 : result.score < 0 ? 0 : 1;
      if (result.move != 0) {
        game.plies[ply] = {static_cast<std::uint16_t>(result.move), static_cast<std::int16_t>(result.score)};
        game.length = ply + 1;
        sync_warp();
        half_points = adjudicate(game, ply + 1, search.plies_since_capture());
      }
      if (half_points == kGoesOn) continue;
      game.red_half_points = static_cast<std::uint8_t>(search.side() == 0 ? half_points : 2 - half_points);
      game.is_under_way = false;
      sync_warp();
      return true;
    }
  }
};

}  // namespace

struct Players::State {
  explicit State(int most_starts) : starts(most_starts), finished(most_starts + games.size()) {}

  DeviceArray<Tables> tables{1};
  DeviceArray<PackedNetwork> network{1};
  DeviceArray<Counters> counters{1};
  DeviceArray<PlayedGame> games{static_cast<std::size_t>(resident_warps())};
  DeviceArray<WarpSearch::Memory> memories{games.size()};
  DeviceArray<GameStart> starts;
  DeviceArray<PlayedGame> finished;
  int moves = 0;
  unsigned salt = 0;
};

Players::Players(const Tables& tables, int most_starts) : state_(std::make_unique<State>(most_starts)) {
  state_->tables.upload({&tables, 1});
}

Players::~Players() = default;

int Players::count() const { return static_cast<int>(state_->games.size()); }

void Players::begin(const PackedNetwork& network, const Round& round) {
  State& state = *state_;
  const auto starts = round.starts.first(std::min(round.starts.size(), state.starts.size()));
  state.network.upload({&network, 1});
  state.starts.upload(starts);
  state.counters.clear();
  state.moves = round.moves;
  state.salt += 0x9E37'79B9U;
  for_each_warp<WarpSearch::Shared>(
      count(), PlayRound{state.tables.data(), state.network.data(), state.starts.data(), state.memories.data(),
                         state.games.data(), state.finished.data(), state.counters.data(),
                         static_cast<int>(starts.size()), round.soft_nodes, round.moves, state.salt});
}

Players::Results Players::finish() {
  Counters counters{};
  state_->counters.download({&counters, 1});
  Results results{std::vector<PlayedGame>(counters.games), std::min<std::uint64_t>(counters.moves, state_->moves),
                  counters.nodes};
  state_->finished.download(results.games);
  return results;
}

}  // namespace chuhe::gpu

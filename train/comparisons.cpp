#include "train/comparisons.hpp"

#include <algorithm>
#include <atomic>
#include <bit>
#include <cmath>
#include <numeric>
#include <random>

#include "core/fen.hpp"
#include "search/searcher.hpp"

namespace chuhe {
namespace {

std::optional<MoveComparison> compare_with_rivals(const Board& board, Move chosen, const Network& network,
                                                  Searcher& searcher) {
  constexpr int kLargestLead = 500;
  constexpr int kLargestSoundLoss = 150;
  const Game game(*Position::from(setup_of(board, Position::start())));
  const Analysis analysis =
      searcher.search({.game = game, .limits = {.depth = 1}, .lines = kMaxMoves, .network = &network});
  const Score best = analysis.lines.front().score;
  if (std::abs(best.value()) > kLargestLead) return std::nullopt;

  MoveComparison comparison{board.side_to_move()};
  bool is_chosen_sound = false;
  for (const Line& line : analysis.lines) {
    if (best - line.score > kLargestSoundLoss) break;
    Board outcome = board;
    for (const Move move : line.moves) outcome.play(move);
    comparison.outcomes.emplace_back(outcome);
    if (line.moves.front() != chosen) continue;
    is_chosen_sound = true;
    std::swap(comparison.outcomes.front(), comparison.outcomes.back());
  }
  if (!is_chosen_sound || comparison.outcomes.size() == 1) return std::nullopt;
  comparison.outcomes.shrink_to_fit();
  return comparison;
}

}  // namespace

void ChosenMoves::add(const Game& game) {
  for (int ply = 0; ply < game.plies(); ++ply) {
    const Position& position = game.position_at(ply);
    const Move move = game.moves()[ply];
    // Only its 1st, 2nd, 4th, 8th... time counts, or the usual openings would drown all else.
    if (std::has_single_bit(++times_played_[position.key() + move.bits()])) {
      moves_.push_back({PackedBoard(position.board()), move});
    }
  }
}

std::optional<std::vector<MoveComparison>> ChosenMoves::compare(const Network& network, Executor& executor,
                                                                const std::function<bool(double)>& goes_on) const {
  constexpr std::size_t kMovesPerPart = 1024;
  std::vector<std::optional<MoveComparison>> found(moves_.size());
  std::atomic<bool> is_stopped{false};
  executor.share_out((moves_.size() + kMovesPerPart - 1) / kMovesPerPart, [&](int thread, std::size_t part) {
    Searcher searcher(1);
    const std::size_t end = std::min((part + 1) * kMovesPerPart, moves_.size());
    for (std::size_t index = part * kMovesPerPart; index < end; ++index) {
      found[index] = compare_with_rivals(moves_[index].board.unpacked(), moves_[index].move, network, searcher);
    }
    if (thread == 0 && !goes_on(static_cast<double>(end) / static_cast<double>(moves_.size()))) is_stopped = true;
    return !is_stopped;
  });
  if (is_stopped) return std::nullopt;

  std::vector<MoveComparison> comparisons;
  for (std::optional<MoveComparison>& each : found) {
    if (each) comparisons.push_back(std::move(*each));
  }
  std::shuffle(comparisons.begin(), comparisons.end(), std::mt19937_64(comparisons.size()));
  return comparisons;
}

void add_comparison_gradient(const FloatNetwork& network, const MoveComparison& comparison, std::uint64_t seed,
                             AlignedVector<float>& gradient) {
  constexpr std::size_t kMostRivals = 7;
  // A move that is worth this much more is taken to be chosen e times as often.
  constexpr float kTemperature = 20;
  // The share of choices that no value explains. It keeps one that looks very bad from teaching much.
  constexpr float kWhims = 0.05F;
  // Beside the squared error of one position's value. With much more, the network learns habits and loses its
  // judgement.
  constexpr float kWeight = 0.025F;

  std::minstd_rand random(static_cast<std::uint32_t>(scramble(seed)));
  std::array<std::uint8_t, kMaxMoves> order;
  const std::size_t outcomes = comparison.outcomes.size();
  std::iota(order.begin(), order.begin() + outcomes, 0);
  const std::size_t count = std::min(outcomes, 1 + kMostRivals);
  for (std::size_t index = 1; index < count; ++index) {
    std::swap(order[index], order[index + random() % (outcomes - index)]);
  }

  std::array<Board, 1 + kMostRivals> boards;
  std::array<float, 1 + kMostRivals> shares{};
  const auto sign_of = [&](std::size_t index) {
    return boards[index].side_to_move() == comparison.chooser ? 1.0F : -1.0F;
  };
  for (std::size_t index = 0; index < count; ++index) {
    boards[index] = comparison.outcomes[order[index]].unpacked();
    shares[index] = sign_of(index) * network.evaluate(boards[index]) / kTemperature;
  }
  const std::span used = std::span(shares).first(count);
  const float highest = std::ranges::max(used);
  float sum = 0;
  for (float& share : used) sum += share = std::exp(share - highest);
  for (float& share : used) share /= sum;

  const float explained = (1 - kWhims) * shares[0];
  const float slope =
      kWeight * explained / (explained + kWhims / static_cast<float>(count)) * (1 - shares[0]) / kTemperature;
  network.add_slope(boards[0], -slope * sign_of(0), gradient);
  // Two rivals, drawn by their shares, stand for them all.
  const float offset = std::uniform_real_distribution<float>()(random);
  for (const float point : {offset / 2, (offset + 1) / 2}) {
    float left = point * (1 - shares[0]);
    std::size_t rival = 1;
    while (rival + 1 < count && (left -= shares[rival]) > 0) ++rival;
    network.add_slope(boards[rival], slope / 2 * sign_of(rival), gradient);
  }
}

}  // namespace chuhe

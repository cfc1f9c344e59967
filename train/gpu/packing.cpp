#include "train/gpu/packing.hpp"

#include <cmath>
#include <cstring>
#include <stdexcept>

#include "core/fen.hpp"
#include "core/legal_moves.hpp"
#include "eval/network/piece_inputs.hpp"
#include "search/damping.hpp"

namespace chuhe::gpu {
namespace {

static_assert(kBiasInput == kPlacementCount && kOutputs == Network::kOutputs && kFullPhase == 16);
static_assert(Score::mate_in(0).value() == kMate && Score::rule_win_in(0).value() == kRuleWin &&
              Score::kLargestEstimate == kLargestEstimate);

constexpr int kRankStride = 16;

int point_of(Square square) { return kRankStride * (square.rank() + kBorder) + square.file() + kBorder; }
Square square_of(int point) { return {File{file_of(point) - kBorder}, Rank{rank_of(point) - kBorder}}; }
Piece piece_of(int lane) { return {kSides[side_in(lane)], kPieceTypes[type_in(lane)]}; }

// Where a piece may stand keeps a pawn from stepping sideways before the river, and the guards at home.
std::vector<Tables::Step> steps_of(int lane) {
  std::vector<Tables::Step> steps;
  for (int ranks = -2; ranks <= 2; ++ranks) {
    for (int files = -2; files <= 2; ++files) {
      const int type = type_in(lane);
      constexpr std::array kSquaredLength{1, 2, 8, 5, -1, -1, 1};
      const bool retreats = ranks == (side_in(lane) == 0 ? -1 : 1);
      if (ranks * ranks + files * files != kSquaredLength[type] || (type == kPawn && retreats)) continue;
      steps.push_back({static_cast<std::uint8_t>(lane), static_cast<std::uint8_t>(piece_in(lane)),
                       static_cast<std::int8_t>(kRankStride * ranks + files),
                       static_cast<std::int8_t>(kRankStride * (ranks / 2) + files / 2)});
    }
  }
  return steps;
}

void add_placements(Tables& made, Piece piece) {
  made.placements[piece.index()][kCaptured] = {{}, {kNoInput * 0x1'0001U, kNoInput * 0x1'0001U}};
  for (const Square square : kReachable[piece]) {
    made.standers[point_of(square)] |= 1U << piece.index();
    Tables::Placement& placement = made.placements[piece.index()][point_of(square)];
    for (const Side viewer : kSides) {
      const auto& inputs = kViewedPlacement[viewer];
      placement.leans[static_cast<int>(viewer)] = lean_of(viewer, piece, square);
      placement.inputs[static_cast<int>(viewer)] = inputs[0][piece][square] | inputs[1][piece][square] << 16U;
    }
  }
}

Tables make_tables() {
  Tables made{};
  std::array<int, 2> step_counts{};
  for (auto& steps : made.steps) std::fill(std::begin(steps), std::end(steps), Tables::Step{.piece = kPieceCount});
  for (int lane = 0; lane < kLanes; ++lane) {
    add_placements(made, piece_of(lane));
    for (const Tables::Step step : steps_of(lane)) {
      made.steps[side_in(lane)][step_counts[side_in(lane)]++] = step;
      Tables::Leap& leap = made.leaps[kPointCount + step.offset];
      leap.pieces |= 1U << step.piece;
      leap.block = step.block;  // NOLINT(bugprone-signed-char-misuse): it is a number
    }
  }
  for (std::size_t n = 1; n < std::size(made.logarithms); ++n) {
    made.logarithms[n] = static_cast<std::uint8_t>(32 * std::log(n));
  }
  return made;
}

template <class Number>
void set_number(Words& words, int index, Number number) {
  std::memcpy(reinterpret_cast<char*>(&words) + index * sizeof(Number), &number, sizeof(Number));
}

PackedNetwork::Head packed_head(const Network& network, std::size_t output) {
  constexpr int kWidth = PackedNetwork::kWidth;
  const std::int8_t* second_weights = &network.second_weights[output * deep_head::kSecondUnits * kWidth];
  const std::int16_t* third_weights = &network.third_weights[output * deep_head::kThirdUnits * deep_head::kThirdInputs];
  PackedNetwork::Head head{.output_bias = network.output_biases[output]};
  for (int lane = 0; lane < kLanes; ++lane) {
    for (int product = 0; product < kWidth / 2; ++product) {
      const int index = deep_head::second_weight_index(lane % deep_head::kSecondUnits,
                                                       lane / deep_head::kSecondUnits * kWidth / 2 + product);
      set_number(head.second_weights[product / 16][lane], product % 16, second_weights[index]);
    }
    for (int input = 0; input < deep_head::kThirdInputs; ++input) {
      set_number(head.third_weights[input / 8][lane], input % 8,
                 third_weights[deep_head::third_weight_index(lane, input)]);
    }
    head.second_biases[lane] =
        lane < deep_head::kSecondUnits ? network.second_biases[output * deep_head::kSecondUnits + lane] : 0;
    head.third_biases[lane] = network.third_biases[output * deep_head::kThirdUnits + lane];
    for (const int half : {0, 1}) {
      head.output_weights[half][lane] = network.output_weights[(2 * output + half) * kLanes + lane];
    }
  }
  return head;
}

// Calls visit(layer, index in it, index among the network's parameters) for each weight and bias.
void for_each_parameter(const FloatNetwork& network, const auto& visit) {
  const auto shapes = layer_shapes(network.shape().width);
  for (int index = 0; index < (kBiasInput + 1) * shapes[0].units; ++index) visit(0, index, index);
  for (int layer = 1; layer < kLayerCount; ++layer) {
    const auto& dense = network.head().layers()[layer - 1];
    for (std::size_t unit = 0; unit < dense.units(); ++unit) {
      for (std::size_t input = 0; input <= dense.inputs; ++input) {
        visit(layer, input * shapes[layer].units + unit,
              input < dense.inputs ? dense.weights_of(unit) + input : dense.bias_of(unit));
      }
    }
  }
}

}  // namespace

const Tables& tables() {
  static const Tables kTables = make_tables();
  return kTables;
}

PackedBoard packed(const Board& board) {
  PackedBoard made{.side = static_cast<std::uint8_t>(board.side_to_move())};
  for (const Square square : board.occupied()) {
    const Piece piece = board.at(square);
    int lane = kLanesPerSide * static_cast<int>(piece.side()) + std::max(2 * static_cast<int>(piece.type()) - 1, 0);
    while (made.points[lane] != kCaptured) ++lane;
    made.points[lane] = static_cast<std::uint8_t>(point_of(square));
  }
  return made;
}

Sample packed(const NetworkSample& sample) {
  const Board board = sample.board();
  return {packed(board), static_cast<std::uint8_t>(Network::output_for(board)),
          static_cast<std::uint16_t>(std::lround(sample.target() * 0xFFFF))};
}

Move unpacked_move(int move) { return {square_of(origin_of(move)), square_of(target_of(move))}; }

TrainingGame unpacked(const PlayedGame& game) {
  Setup setup{.to_move = kSides[game.start.board.side]};
  for (int lane = 0; lane < kLanes; ++lane) {
    if (const int point = game.start.board.points[lane]; point != kCaptured) {
      setup.pieces[square_of(point)] = piece_of(lane);
    }
  }
  TrainingGame made{Game(*Position::from(setup)), {}, game.red_half_points};
  made.game.reserve(game.length);
  for (const PlayedGame::Ply ply : std::span(game.plies, game.length)) {
    const Position& position = made.game.position();
    const Move move = unpacked_move(ply.move);
    if (!is_legal(position.board(), move)) {
      throw std::logic_error("the GPU made an illegal move in " + to_fen(position));
    }
    // Training games hold scores as chuhe's search gives them.
    made.scores.emplace_back(is_estimate(ply.score) ? damped(ply.score, position, Rules{}) : ply.score);
    made.game.play(move);
  }
  return made;
}

std::unique_ptr<PackedNetwork> packed(const Network& network) {
  constexpr int kWidth = PackedNetwork::kWidth;
  assert(network.shape == NetworkShape{kWidth});
  auto made = std::make_unique<PackedNetwork>();
  for (std::size_t input = 0; input <= kBiasInput; ++input) {
    const std::int16_t* row =
        input == kBiasInput ? network.hidden_biases.data() : &network.hidden_weights[input * kWidth];
    for (int pair = 0; pair < kWidth / 2; ++pair) {
      const int unit = deep_head::first_factor_of(pair);
      made->rows[input][pair / 4 / kLanes][pair / 4 % kLanes].at[pair % 4] =
          row[unit] + row[unit + deep_head::kPairDistance] * 0x1'0000U;
    }
  }
  for (std::size_t output = 0; output < kOutputs; ++output) made->heads[output] = packed_head(network, output);
  made->score_unit = network.score_unit;
  return made;
}

LayerWeights layer_weights(const FloatNetwork& network) {
  LayerWeights weights;
  for (int layer = 0; const LayerShape shape : layer_shapes(network.shape().width)) {
    weights[layer++].resize(std::size_t{1} * shape.inputs * shape.units);
  }
  for_each_parameter(network, [&](int layer, std::size_t index, std::size_t parameter) {
    weights[layer][index] = network.parameters()[parameter];
  });
  return weights;
}

void set_weights(FloatNetwork& network, const LayerWeights& weights) {
  for_each_parameter(network, [&](int layer, std::size_t index, std::size_t parameter) {
    network.parameters()[parameter] = weights[layer][index];
  });
}

Trainer::Setup trainer_setup(int width, int batch_size, std::size_t most_samples) {
  constexpr float kLargest = FloatNetwork::kLargestParameter;
  return {width,
          batch_size,
          most_samples,
          kFloatScoreUnit,
          {kLargest, FloatHead::kLargestSecondWeight, kLargest, kLargest}};
}

}  // namespace chuhe::gpu

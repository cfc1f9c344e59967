#pragma once

#include "train/gpu/warp_board.hpp"

namespace chuhe::gpu {

// This lane's piece in one side's view, as in eval/network/piece_inputs.hpp.
struct ViewedPiece {
  GPU_CODE ViewedPiece(const Tables::Placement& placement, int viewer)
      : is_mirrored(warp_sum(placement.leans[viewer]) < 0),
        input(static_cast<int>(is_mirrored ? placement.inputs[viewer] >> 16U : placement.inputs[viewer] & 0xFFFFU)) {}

  bool is_mirrored;
  int input;
};

// Gives exactly the values of eval/network/network_evaluator.hpp. There is no stack of accumulators: each lane knows
// which input it last added, and the accumulator is brought up to date from whatever position was evaluated before.
class WarpEvaluator {
  static constexpr int kChunks = PackedNetwork::kChunks;

 public:
  struct Accumulator {
    Words sums[kChunks][kLanes];
    int inputs[kLanes];
  };
  struct Shared {
    Accumulator accumulators[2];                      // [viewer]
    Words products[2][PackedNetwork::kProductWords];  // the mover's first
    Words values[2];
  };
  // Each view's accumulator for the other wing waits here.
  struct Spare {
    Accumulator accumulators[2];
  };

  GPU_CODE WarpEvaluator(const PackedNetwork& network, Shared& shared, Spare& spare)
      : network_(network), shared_(shared), spare_(spare) {
    for (int viewer = 0; viewer < 2; ++viewer) {
      for (Accumulator* accumulator : {&shared.accumulators[viewer], &spare.accumulators[viewer]}) {
        for (int chunk = 0; chunk < kChunks; ++chunk) {
          accumulator->sums[chunk][lane()] = network.rows[kBiasInput][chunk][lane()];
        }
        accumulator->inputs[lane()] = kNoInput;
      }
    }
  }

  GPU_CODE int operator()(const WarpBoard& board) {
    const Tables::Placement placement = board.tables().placements[piece_in(lane())][board.point()];
    multiply_pairs(0, ViewedPiece(placement, 0), board.side());
    multiply_pairs(1, ViewedPiece(placement, 1), board.side());
    const unsigned living = board.living();
    const int phase = count_bits(living & kOfficerLanes) + count_bits(living & kChariotLanes);
    const PackedNetwork::Head& head = network_.heads[phase * kOutputs / 17];

    int sum = head.second_biases[lane()];
    for (int index = 0; index < PackedNetwork::kProductWords; ++index) {
      const Words products = shared_.products[lane() / deep_head::kSecondUnits][index];
      const Words weights = load_constant(&head.second_weights[index][lane()]);
      for (int word = 0; word < 4; ++word) sum = add_dot_of_signed_bytes(sum, products.at[word], weights.at[word]);
    }
    sum += shuffle(sum, lane() ^ deep_head::kSecondUnits);
    const int value = lane() < deep_head::kSecondUnits ? deep_head::clipped_value(sum) : deep_head::squared_value(sum);
    reinterpret_cast<std::uint8_t*>(shared_.values)[lane()] = static_cast<std::uint8_t>(value);
    sync_warp();

    sum = head.third_biases[lane()];
    for (int index = 0; index < 4; ++index) {
      const Words weights = load_constant(&head.third_weights[index][lane()]);
      const std::uint32_t* values = &shared_.values[index / 2].at[index % 2 * 2];
      sum = add_dot_of_halves_and_bytes(sum, weights.at[0], weights.at[1], values[0]);
      sum = add_dot_of_halves_and_bytes(sum, weights.at[2], weights.at[3], values[1]);
    }
    sum =
        warp_sum(value * head.output_weights[0][lane()] + deep_head::third_value(sum) * head.output_weights[1][lane()]);
    return std::clamp(deep_head::score_of(sum, network_.score_unit) + head.output_bias, -kLargestEstimate,
                      +kLargestEstimate);
  }

 private:
  GPU_CODE void multiply_pairs(int viewer, ViewedPiece piece, int mover) {
    Accumulator& kept = shared_.accumulators[viewer];
    Words sums[kChunks];
    for (int chunk = 0; chunk < kChunks; ++chunk) sums[chunk] = kept.sums[chunk][lane()];
    int old_input = kept.inputs[lane()];
    if (piece.is_mirrored != ((mirrored_views_ >> viewer & 1) != 0)) {
      mirrored_views_ ^= 1 << viewer;
      Accumulator& spare = spare_.accumulators[viewer];
      for (int chunk = 0; chunk < kChunks; ++chunk) {
        const Words other = spare.sums[chunk][lane()];
        spare.sums[chunk][lane()] = sums[chunk];
        sums[chunk] = other;
      }
      old_input = spare.inputs[lane()];
      spare.inputs[lane()] = kept.inputs[lane()];
    }

    for (unsigned changed = ballot(piece.input != old_input); changed != 0;) {
      const int changer = highest_bit(changed);
      changed ^= 1U << changer;
      const int added = shuffle(piece.input, changer);
      const int removed = shuffle(old_input, changer);
      for (int chunk = 0; chunk < kChunks; ++chunk) {
        const Words plus = load_once(&network_.rows[added][chunk][lane()]);
        const Words minus = load_once(&network_.rows[removed][chunk][lane()]);
        for (int word = 0; word < 4; ++word) sums[chunk].at[word] += plus.at[word] - minus.at[word];
      }
    }

    kept.inputs[lane()] = piece.input;
    auto* products = reinterpret_cast<std::uint32_t*>(shared_.products[viewer ^ mover]);
    for (int chunk = 0; chunk < kChunks; ++chunk) {
      kept.sums[chunk][lane()] = sums[chunk];
      products[kLanes * chunk + lane()] = products_of(sums[chunk]);
    }
    sync_warp();
  }

  // Four of deep_head::product_of(). A negative low half borrows one from the high half, but then the product is zero.
  GPU_CODE static unsigned products_of(const Words& pairs) {
    unsigned scaled[4];
    for (int word = 0; word < 4; ++word) {
      const unsigned clipped = clip_halves_to_255(pairs.at[word]);
      scaled[word] = clipped * (clipped >> 16U) + 256;
    }
    const unsigned doubled =
        pick_bytes(pick_bytes(scaled[0], scaled[1], 0x51), pick_bytes(scaled[2], scaled[3], 0x51), 0x5410);
    return doubled >> 1U & 0x7F7F'7F7FU;
  }

  const PackedNetwork& network_;
  Shared& shared_;
  Spare& spare_;
  int mirrored_views_ = 0;  // a bit for each
};

}  // namespace chuhe::gpu

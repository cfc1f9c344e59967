#pragma once

// From chuhe's own types to those of the GPU, and back.

#include <memory>

#include "train/float_network.hpp"
#include "train/gpu/trainer.hpp"
#include "train/network_samples.hpp"

namespace chuhe::gpu {

const Tables& tables();

PackedBoard packed(const Board& board);
Sample packed(const NetworkSample& sample);
Move unpacked_move(int move);
// Throws if a move is illegal: the GPU has a move generator of its own.
TrainingGame unpacked(const PlayedGame& game);

// Both need a deep, mirrored network with no buckets; the first also needs PackedNetwork's width.
std::unique_ptr<PackedNetwork> packed(const Network& network);
LayerWeights layer_weights(const FloatNetwork& network);
void set_weights(FloatNetwork& network, const LayerWeights& weights);

Trainer::Setup trainer_setup(int width, int batch_size, std::size_t most_samples);

}  // namespace chuhe::gpu

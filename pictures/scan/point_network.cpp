#include "pictures/scan/point_network.hpp"

#include <algorithm>
#include <bit>

#include "core/refusal.hpp"
#include "embedded/point_network.hpp"
#include "platform/checksummed_format.hpp"

namespace chuhe {
namespace {

// After the header come a u32 count of layers, and for each: its five numbers as bytes, an f32 scale for each output,
// the f32 biases, and the weights as signed bytes.
constexpr ChecksummedFormat kPointNetworkFormat{"CHUHESCN", 1, 16};

// As inputs_of() in train.py: the colours, and the brightness with its contrast evened out.
std::vector<float> network_inputs(const Patch& patch) {
  const auto grey = [](const Patch::Pixel& pixel) { return (pixel[0] + pixel[1] + pixel[2]) / 3; };
  constexpr float kCount = Patch::kSize * Patch::kSize;
  float mean = 0;
  for (const Patch::Pixel& pixel : patch.pixels) mean += grey(pixel) / kCount;
  float variance = 0;
  for (const Patch::Pixel& pixel : patch.pixels) variance += (grey(pixel) - mean) * (grey(pixel) - mean) / kCount;
  const float spread = std::sqrt(variance) + 0.03F;
  std::vector<float> values;
  for (const Patch::Pixel& pixel : patch.pixels) {
    values.insert(values.end(), {2 * pixel[0] - 1, 2 * pixel[1] - 1, 2 * pixel[2] - 1, (grey(pixel) - mean) / spread});
  }
  return values;
}

// An input that is not zero, with its weight for each output.
struct ActiveInput {
  float value;
  const float* weights;
};

// Four at a time, so that the sums go to memory less often.
void add_four(float* __restrict sums, int outputs, const ActiveInput* four) {
  const ActiveInput a = four[0];
  const ActiveInput b = four[1];
  const ActiveInput c = four[2];
  const ActiveInput d = four[3];
  for (int at = 0; at < outputs; ++at) {
    sums[at] +=
        (a.value * a.weights[at] + b.value * b.weights[at]) + (c.value * c.weights[at] + d.value * d.weights[at]);
  }
}

}  // namespace

PointNetwork::PointNetwork(std::string_view file) {
  refuse_on(kPointNetworkFormat.fault_of(file, damaged_file()), Refusal::Kind::internal);
  std::size_t at = kPointNetworkFormat.header_size - 4;
  const auto number = [&](int size) { return get_number(file, (at += size) - size, size); };
  const auto byte = [&] { return static_cast<int>(number(1)); };
  for (std::uint32_t left = number(4); left > 0; --left) {
    Layer layer{byte(), byte(), byte(), byte(), byte()};
    std::vector<float> scales;
    for (std::vector<float>* list : {&scales, &layer.biases}) {
      for (int output = 0; output < layer.outputs; ++output) list->push_back(std::bit_cast<float>(number(4)));
    }
    for (int input = 0; input < layer.kernel * layer.kernel * layer.inputs; ++input) {
      for (const float scale : scales) layer.weights.push_back(scale * static_cast<std::int8_t>(file[at++]));
    }
    layers_.push_back(std::move(layer));
  }
}

const PointNetwork& PointNetwork::builtin() {
  static const PointNetwork kNetwork(embedded::point_network());
  return kNetwork;
}

std::vector<float> PointNetwork::Layer::apply(const std::vector<float>& values, int size) const {
  const int new_size = size_after(size);
  std::vector<float> result(new_size * new_size * outputs);
  std::vector<ActiveInput> room(kernel * kernel * inputs + 4);
  for (int place = 0; place < new_size * new_size; ++place) {
    ActiveInput* end = room.data();
    for (int tap = 0; tap < kernel * kernel; ++tap) {
      const int x = place % new_size * stride - padding + tap % kernel;
      const int y = place / new_size * stride - padding + tap / kernel;
      if (x < 0 || y < 0 || x >= size || y >= size) continue;
      const float* value = &values[(y * size + x) * inputs];
      const float* row = &weights[tap * inputs * outputs];
      for (int input = 0; input < inputs; ++input) {
        *end = {value[input], row + input * outputs};
        end += static_cast<int>(value[input] != 0);  // half are zero, so a branch would be guessed wrongly
      }
    }
    std::fill_n(end, 4, ActiveInput{0, weights.data()});
    float* sums = &result[place * outputs];
    std::copy(biases.begin(), biases.end(), sums);
    for (const ActiveInput* four = room.data(); four < end; four += 4) add_four(sums, outputs, four);
  }
  return result;
}

PointGuess PointNetwork::operator()(const Patch& patch) const {
  std::vector<float> values = network_inputs(patch);
  for (int size = Patch::kSize; const Layer& layer : layers_) {
    values = layer.apply(values, size);
    size = layer.size_after(size);
    if (&layer == &layers_.back()) break;
    for (float& value : values) value = std::max(value, 0.0F);
  }
  PointGuess guess{.is_black = values[PointGuess::kForeign + 1], .is_upright = values[PointGuess::kForeign + 2]};
  std::copy_n(values.begin(), guess.kinds.size(), guess.kinds.begin());
  return guess;
}

}  // namespace chuhe

#include "eval/network/network.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <numeric>

#include "eval/network/activity_inputs.hpp"
#include "platform/checksummed_format.hpp"
#include "tables/geometry.hpp"

namespace chuhe {
namespace {

static_assert(std::endian::native == std::endian::little, "weights are copied from the file as they are");

constexpr ChecksummedFormat kNetworkFormat{.magic = "CHUHENET", .version = 2, .header_size = 16};
constexpr std::size_t kFullHeaderSize = 32;
constexpr int kLargestScoreUnit = 10'000;

constexpr std::array kLayers{&Network::hidden_weights, &Network::hidden_biases, &Network::output_weights,
                             &Network::output_biases, &Network::activity_weights};

std::array<int, kLayers.size()> layer_sizes(const NetworkShape& shape) {
  return {shape.input_buckets * kPlacementCount * shape.width, shape.width, Network::kOutputs * 2 * shape.width,
          Network::kOutputs, shape.has_activity ? kActivityInputCount * Network::kActivityWidth : 0};
}

std::string header_of(const Network& network) {
  const NetworkShape& shape = network.shape;
  std::string bytes = kNetworkFormat.header();
  for (const int number :
       {shape.width, shape.input_buckets, int{shape.is_mirrored}, int{shape.has_activity}, network.score_unit}) {
    put_number(bytes, number, 4);
  }
  return bytes;
}

}  // namespace

Result<Network> Network::parse(std::string_view bytes, Checksum checksum) {
  const Phrase is_foreign{"it is not a chuhe network; other engines' networks cannot be used",
                          "这不是 chuhe 的网络文件；其他引擎的网络不能通用"};
  if (auto fault = kNetworkFormat.fault_of(bytes, is_foreign, checksum)) return *fault;
  std::size_t at = kNetworkFormat.header().size();
  const auto next = [&] { return static_cast<int>(get_number(bytes, std::exchange(at, at + 4), 4)); };

  Network network{.shape = {.width = next(), .is_mirrored = false, .has_activity = false}};
  if (!network.shape.is_valid()) {
    return phrase("its width of {} is not a multiple of {} up to {}", "它的宽度 {} 不是 {} 的倍数，或超过了 {}",
                  network.shape.width, NetworkShape::kWidthStep, NetworkShape::kMaxWidth);
  }
  if (kNetworkFormat.version_of(bytes) > 1) {
    if (bytes.size() < kFullHeaderSize) return damaged_file();
    network.shape = {network.shape.width, next(), next() != 0, next() != 0};
    network.score_unit = next();
    if (!network.shape.is_valid() || network.score_unit < 1 || network.score_unit > kLargestScoreUnit) {
      return damaged_file();
    }
  }
  const auto sizes = layer_sizes(network.shape);
  if (bytes.size() != at + sizeof(std::int16_t) * std::reduce(sizes.begin(), sizes.end()) + kChecksumSize) {
    return damaged_file();
  }
  for (std::size_t layer = 0; layer < kLayers.size(); ++layer) {
    auto& weights = network.*kLayers[layer];
    weights.resize(sizes[layer]);
    at += bytes.copy(reinterpret_cast<char*>(weights.data()), sizeof(std::int16_t) * weights.size(), at);
  }
  const auto is_too_large = [](int weight) { return std::abs(weight) > kLargestOutputWeight; };
  if (std::any_of(network.output_weights.begin(), network.output_weights.end(), is_too_large)) {
    return damaged_file();
  }
  return network;
}

// Four weights at a time, and with no step waiting for the last, since every start of the program asks for the name.
std::string Network::name() const {
  Key hash = fnv1a(header_of(*this));
  Key place = 0;
  for (const auto layer : kLayers) {
    for (std::size_t index = 0; index < (this->*layer).size(); index += sizeof(Key) / sizeof(std::int16_t)) {
      Key weights = 0;
      std::memcpy(&weights, &(this->*layer)[index], sizeof(Key));
      hash += scramble(weights ^ scramble(++place));
    }
  }
  return fmt::format("{}-{:08x}", shape.width, static_cast<std::uint32_t>(hash));
}

std::string Network::serialise() const {
  std::string bytes = header_of(*this);
  for (const auto layer : kLayers) {
    for (const std::int16_t weight : this->*layer) put_number(bytes, weight, 2);
  }
  return with_checksum(std::move(bytes));
}

}  // namespace chuhe

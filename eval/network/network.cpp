#include "eval/network/network.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <span>

#include "eval/network/activity_inputs.hpp"
#include "platform/checksummed_format.hpp"
#include "tables/geometry.hpp"

namespace chuhe {
namespace {

static_assert(std::endian::native == std::endian::little, "weights are copied from the file as they are");

constexpr ChecksummedFormat kNetworkFormat{.magic = "CHUHENET", .version = 2, .header_size = 16};
constexpr std::size_t kFullHeaderSize = 32;
constexpr int kLargestScoreUnit = 10'000;

// The bytes of each array, in the order of the file.
auto arrays_of(auto& network) {
  constexpr bool kIsConst = std::is_const_v<std::remove_reference_t<decltype(network)>>;
  const auto bytes = [](auto& array) {
    return std::span(reinterpret_cast<std::conditional_t<kIsConst, const char, char>*>(array.data()),
                     std::span(array).size_bytes());
  };
  return std::array{bytes(network.hidden_weights), bytes(network.hidden_biases), bytes(network.output_weights),
                    bytes(network.output_biases), bytes(network.activity_weights)};
}

std::string header_of(const Network& network) {
  const NetworkShape& shape = network.shape;
  std::string bytes = kNetworkFormat.header();
  for (const int number :
       {shape.width, shape.input_buckets, int{shape.is_mirrored}, int{shape.sees_activity}, network.score_unit}) {
    put_number(bytes, number, 4);
  }
  return bytes;
}

bool could_overflow(const Network& network) {
  return std::ranges::any_of(network.output_weights,
                             [](int weight) { return std::abs(weight) > Network::kLargestOutputWeight; });
}

}  // namespace

Network::Network(const NetworkShape& wanted) : shape(wanted), hidden_biases(shape.width), output_biases(kOutputs) {
  const std::size_t width = shape.width;
  hidden_weights.resize(width * shape.input_buckets * kPlacementCount);
  output_weights.resize(2 * width * kOutputs);
  if (shape.sees_activity) activity_weights.resize(std::size_t{kActivityInputCount} * kActivityWidth);
}

Result<Network> Network::parse(std::string_view bytes, Checksum checksum) {
  const Phrase is_foreign{"it is not a chuhe network; other engines' networks cannot be used",
                          "这不是 chuhe 的网络文件；其他引擎的网络不能通用"};
  if (auto fault = kNetworkFormat.fault_of(bytes, is_foreign, checksum)) return *fault;
  std::size_t at = kNetworkFormat.header().size();
  const auto next = [&] { return static_cast<int>(get_number(bytes, std::exchange(at, at + 4), 4)); };

  NetworkShape shape{.width = next(), .is_mirrored = false};
  if (!shape.is_valid()) {
    return phrase("its width of {} is not a multiple of {} up to {}", "它的宽度 {} 不是 {} 的倍数，或超过了 {}",
                  shape.width, NetworkShape::kWidthStep, NetworkShape::kMaxWidth);
  }
  const bool has_full_header = kNetworkFormat.version_of(bytes) > 1;
  if (has_full_header) {
    if (bytes.size() < kFullHeaderSize) return damaged_file();
    shape = {shape.width, next(), next() != 0, next() != 0};
    if (!shape.is_valid()) return damaged_file();
  }
  Network network(shape);
  if (has_full_header) network.score_unit = next();
  for (const std::span<char> array : arrays_of(network)) {
    if (at + array.size() + kChecksumSize > bytes.size()) return damaged_file();
    at += bytes.copy(array.data(), array.size(), at);
  }
  const bool has_sound_unit = network.score_unit >= 1 && network.score_unit <= kLargestScoreUnit;
  if (at + kChecksumSize != bytes.size() || !has_sound_unit || could_overflow(network)) return damaged_file();
  return network;
}

// Eight bytes at a time, and with no step waiting for the last, since every start of the program asks for the name.
std::string Network::name() const {
  Key hash = fnv1a(header_of(*this));
  Key place = 0;
  for (const std::span<const char> array : arrays_of(*this)) {
    for (std::size_t at = 0; at < array.size(); at += sizeof(Key)) {
      Key weights = 0;
      std::memcpy(&weights, &array[at], sizeof(Key));
      hash += scramble(weights ^ scramble(++place));
    }
  }
  return fmt::format("{}-{:08x}", shape.width, static_cast<std::uint32_t>(hash));
}

std::string Network::serialise() const {
  std::string bytes = header_of(*this);
  for (const std::span<const char> array : arrays_of(*this)) bytes.append(array.begin(), array.end());
  return with_checksum(std::move(bytes));
}

}  // namespace chuhe

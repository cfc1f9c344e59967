#include "eval/network/network.hpp"

#include <algorithm>

#include "core/sealed_format.hpp"

namespace chuhe {
namespace {

constexpr SealedFormat kNetworkFormat{.magic = "CHUHENET", .version = 1, .header_size = 16};

constexpr std::array kLayers{&Network::hidden_weights, &Network::hidden_biases, &Network::output_weights,
                             &Network::output_biases};

}  // namespace

Result<Network> Network::parse(std::string_view bytes) {
  const Phrase is_foreign{"it is not a chuhe network; other engines' networks cannot be used",
                          "这不是 chuhe 的网络文件；其他引擎的网络不能通用"};
  if (auto fault = kNetworkFormat.fault_of(bytes, is_foreign)) return *fault;
  const std::size_t units = get_number(bytes, 12, 4);
  if (!is_width(units)) {
    return phrase("its width of {} is not a multiple of {} up to {}", "它的宽度 {} 不是 {} 的倍数，或超过了 {}", units,
                  kWidthStep, kMaxWidth);
  }
  const std::array<std::size_t, kLayers.size()> sizes{kPlacementCount * units, units, kOutputs * 2 * units, kOutputs};
  const std::size_t body = kNetworkFormat.header_size + 2 * (sizes[0] + sizes[1] + sizes[2] + sizes[3]);
  if (bytes.size() != body + kSealSize) return damaged_file();

  Network network{.width = static_cast<int>(units)};
  std::size_t at = kNetworkFormat.header_size;
  for (std::size_t layer = 0; layer < kLayers.size(); ++layer) {
    (network.*kLayers[layer]).resize(sizes[layer]);
    for (std::int16_t& weight : network.*kLayers[layer]) {
      weight = static_cast<std::int16_t>(get_number(bytes, std::exchange(at, at + 2), 2));
    }
  }
  const auto is_too_large = [](int weight) { return std::abs(weight) > kLargestOutputWeight; };
  if (std::any_of(network.output_weights.begin(), network.output_weights.end(), is_too_large)) {
    return damaged_file();
  }
  return network;
}

std::string Network::name() const { return fmt::format("{}-{:08x}", width, checksum(serialise())); }

std::string Network::serialise() const {
  std::string bytes = kNetworkFormat.opening();
  put_number(bytes, width, 4);
  for (const auto layer : kLayers) {
    for (const std::int16_t weight : this->*layer) put_number(bytes, weight, 2);
  }
  return sealed(std::move(bytes));
}

}  // namespace chuhe

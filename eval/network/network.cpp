#include "eval/network/network.hpp"

#include <algorithm>

#include "core/bytes.hpp"

namespace chuhe {
namespace {

constexpr std::string_view kNetworkMagic = "CHUHENET";
constexpr std::uint32_t kNetworkVersion = 1;
constexpr std::size_t kNetworkHeaderSize = 16;

constexpr std::array kLayers{&Network::hidden_weights, &Network::hidden_biases, &Network::output_weights,
                             &Network::output_biases};

}  // namespace

Result<Network> Network::parse(std::string_view bytes) {
  if (bytes.size() < kNetworkHeaderSize || !bytes.starts_with(kNetworkMagic)) {
    return Phrase{"it is not a chuhe network; other engines' networks cannot be used",
                  "这不是 chuhe 的网络文件；其他引擎的网络不能通用"};
  }
  if (const std::uint32_t version = get_number(bytes, 8, 4); version != kNetworkVersion) {
    return unknown_format_version(version, kNetworkVersion);
  }
  const std::size_t units = get_number(bytes, 12, 4);
  if (!is_width(units)) {
    return phrase("its width of {} is not a multiple of {} up to {}", "它的宽度 {} 不是 {} 的倍数，或超过了 {}", units,
                  kWidthStep, kMaxWidth);
  }
  const std::array<std::size_t, kLayers.size()> sizes{kPlacementCount * units, units, kOutputs * 2 * units, kOutputs};
  const std::size_t body = kNetworkHeaderSize + 2 * (sizes[0] + sizes[1] + sizes[2] + sizes[3]);
  if (bytes.size() != body + 4) {
    return phrase("it has {} bytes, not {}", "它有 {} 字节，应为 {} 字节", bytes.size(), body + 4);
  }

  Network network{.width = static_cast<int>(units)};
  std::size_t at = kNetworkHeaderSize;
  for (std::size_t layer = 0; layer < kLayers.size(); ++layer) {
    (network.*kLayers[layer]).resize(sizes[layer]);
    for (std::int16_t& weight : network.*kLayers[layer]) {
      weight = static_cast<std::int16_t>(get_number(bytes, std::exchange(at, at + 2), 2));
    }
  }
  const auto is_too_large = [](int weight) { return std::abs(weight) > kLargestOutputWeight; };
  if (get_number(bytes, body, 4) != checksum(bytes.substr(0, body)) ||
      std::any_of(network.output_weights.begin(), network.output_weights.end(), is_too_large)) {
    return Phrase{"it is damaged", "文件已损坏"};
  }
  return network;
}

std::string Network::name() const { return fmt::format("{}-{:08x}", width, checksum(serialise())); }

std::string Network::serialise() const {
  std::string bytes(kNetworkMagic);
  put_number(bytes, kNetworkVersion, 4);
  put_number(bytes, width, 4);
  for (const auto layer : kLayers) {
    for (const std::int16_t weight : this->*layer) put_number(bytes, weight, 2);
  }
  put_number(bytes, checksum(bytes), 4);
  return bytes;
}

}  // namespace chuhe

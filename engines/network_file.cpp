#include "engines/network_file.hpp"

#include <fstream>

#include "core/text/system_error.hpp"

namespace chuhe {

Result<Network> read_network_file(const std::string& path) {
  constexpr std::size_t kMoreThanAnyNetwork = 1 << 20;
  std::ifstream file(path, std::ios::binary);
  const int open_error = errno;
  std::string bytes(kMoreThanAnyNetwork, '\0');
  bytes.resize(file.read(bytes.data(), kMoreThanAnyNetwork).gcount());
  auto network = file.is_open() ? Network::parse(bytes) : describe_system_error(open_error);
  if (network) return network;
  return phrase("cannot use the network {}: {}", "无法使用网络文件 {}：{}", path, network.error());
}

}  // namespace chuhe

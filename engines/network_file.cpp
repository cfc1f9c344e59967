#include "engines/network_file.hpp"

#include <filesystem>
#include <fstream>

#include "platform/system_error.hpp"

namespace chuhe {
namespace {

Result<Network> network_in(const std::string& path) {
  constexpr std::size_t kMoreThanAnyNetwork = 1 << 23;
  if (std::error_code ignored; std::filesystem::is_directory(path, ignored)) {
    return Phrase{"it is a folder", "这是文件夹"};
  }
  std::ifstream file(path, std::ios::binary);
  if (!file.is_open()) return describe_system_error(errno);
  std::string bytes(kMoreThanAnyNetwork, '\0');
  bytes.resize(file.read(bytes.data(), kMoreThanAnyNetwork).gcount());
  return Network::parse(bytes);
}

}  // namespace

Result<Network> read_network_file(const std::string& path) {
  auto network = path == "builtin" ? Network::builtin() : network_in(path);
  if (network) return network;
  return phrase("cannot use the network {}: {}", "无法使用网络文件 {}：{}", path, network.error());
}

}  // namespace chuhe

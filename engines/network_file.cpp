#include "engines/network_file.hpp"

#include <filesystem>
#include <fstream>

#include "core/text/system_error.hpp"

namespace chuhe {

Result<Network> read_network_file(const std::string& path) {
  if (path == "builtin") return Network::builtin();
  constexpr std::size_t kMoreThanAnyNetwork = 1 << 20;
  std::ifstream file(path, std::ios::binary);
  const int open_error = errno;
  std::string bytes(kMoreThanAnyNetwork, '\0');
  bytes.resize(file.read(bytes.data(), kMoreThanAnyNetwork).gcount());
  std::error_code ignored;
  auto network = std::filesystem::is_directory(path, ignored) ? Phrase{"it is a folder", "这是文件夹"}
                 : file.is_open()                             ? Network::parse(bytes)
                                                              : describe_system_error(open_error);
  if (network) return network;
  return phrase("cannot use the network {}: {}", "无法使用网络文件 {}：{}", path, network.error());
}

}  // namespace chuhe

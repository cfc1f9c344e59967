#include "engines/network_file.hpp"

#include "platform/byte_source.hpp"

namespace chuhe {
namespace {

Result<Network> network_in(const Path& path) {
  constexpr std::size_t kMoreThanAnyNetwork = 1 << 28;
  if (std::error_code ignored; std::filesystem::is_directory(path, ignored)) {
    return Phrase{"it is a folder", "这是文件夹"};
  }
  const auto source = open_file(path);
  if (!source) return source.error();
  const auto bytes = read_whole(**source, kMoreThanAnyNetwork);
  if (!bytes) return bytes.error();
  auto network = Network::parse(*bytes);
  if (!network && (path.extension() == ".floats" || path.extension() == ".checkpoint")) {
    return phrase("it is for going on with training; the network to play with is {}",
                  "这个文件用于继续训练；对弈用的网络是 {}", path.stem());
  }
  return network;
}

}  // namespace

Result<Network> read_network_file(const Path& path) {
  auto network = path == "builtin" ? Network::builtin() : network_in(path);
  if (network) return network;
  return phrase("cannot use the network {}: {}", "无法使用网络文件 {}：{}", path, network.error());
}

}  // namespace chuhe

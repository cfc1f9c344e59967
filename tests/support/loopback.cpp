#include "support/loopback.hpp"

#include <asio/ip/tcp.hpp>

#include "platform/asio_connection.hpp"

namespace chuhe {

std::unique_ptr<Connection> connect_on_loopback(int port) {
  auto connection = std::make_unique<AsioConnection<asio::ip::tcp::socket>>();
  connection->stream().connect({asio::ip::address_v4::loopback(), static_cast<std::uint16_t>(port)});
  return connection;
}

}  // namespace chuhe

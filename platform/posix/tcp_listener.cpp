#include "platform/tcp_listener.hpp"

#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>

#include <memory>

#include "platform/system_error.hpp"

namespace chuhe {
namespace {

void switch_on(const Descriptor& socket, int level, int option) {
  const int on = 1;
  setsockopt(socket.number(), level, option, &on, sizeof on);
}

}  // namespace

Result<TcpListener> TcpListener::open(const std::string& host, int port) {
  const auto failure = [&](const Phrase& cause) {
    return phrase("cannot listen on {}, port {}: {}", "无法监听 {} 的 {} 端口：{}", host, port, cause);
  };
  addrinfo hints{};
  hints.ai_socktype = SOCK_STREAM;
  addrinfo* found = nullptr;
  if (getaddrinfo(host.c_str(), std::to_string(port).c_str(), &hints, &found) != 0) {
    return failure({"there is no such address", "没有这个地址"});
  }
  const std::unique_ptr<addrinfo, void (*)(addrinfo*)> address(found, freeaddrinfo);

  Descriptor socket(::socket(address->ai_family, SOCK_STREAM | SOCK_CLOEXEC, 0));
  switch_on(socket, SOL_SOCKET, SO_REUSEADDR);
  if (bind(socket.number(), address->ai_addr, address->ai_addrlen) != 0 || listen(socket.number(), SOMAXCONN) != 0) {
    return failure(describe_system_error(errno));
  }
  return TcpListener(std::move(socket));
}

int TcpListener::port() const {
  sockaddr_in6 address{};  // the port is at the same place in both families
  socklen_t size = sizeof address;
  getsockname(socket_.number(), reinterpret_cast<sockaddr*>(&address), &size);
  return ntohs(address.sin6_port);
}

Result<Descriptor> TcpListener::accept() const {
  while (true) {
    Descriptor client(accept4(socket_.number(), nullptr, nullptr, SOCK_CLOEXEC));
    if (client.number() >= 0) {
      switch_on(client, IPPROTO_TCP, TCP_NODELAY);  // a move must not wait for a fuller packet
      switch_on(client, SOL_SOCKET, SO_KEEPALIVE);
      return client;
    }
    if (errno != EINTR && errno != ECONNABORTED) return describe_system_error(errno);
  }
}

}  // namespace chuhe

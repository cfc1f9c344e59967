#pragma once

#include <memory>
#include <string>

#include "core/result.hpp"
#include "platform/connection.hpp"

namespace chuhe {

class TcpListener {
 public:
  // Port 0 takes any free one.
  static Result<TcpListener> open(const std::string& host, int port);

  int port() const;
  // Waits for the next client.
  Result<std::unique_ptr<Connection>> accept() const;

 private:
  struct Socket;
  explicit TcpListener(std::shared_ptr<Socket> socket) : socket_(std::move(socket)) {}

  std::shared_ptr<Socket> socket_;
};

}  // namespace chuhe

#pragma once

#include <string>

#include "core/result.hpp"
#include "platform/descriptor.hpp"

namespace chuhe {

class TcpListener {
 public:
  // Port 0 takes any free one.
  static Result<TcpListener> open(const std::string& host, int port);

  int port() const;
  // Waits for the next client.
  Result<Descriptor> accept() const;

 private:
  explicit TcpListener(Descriptor socket) : socket_(std::move(socket)) {}

  Descriptor socket_;
};

}  // namespace chuhe

#pragma once

#include <memory>

#include "web/server/api.hpp"

namespace chuhe {

// The page and its API over HTTP.
class Server {
 public:
  explicit Server(const ServerSettings& settings);
  ~Server();

  // Returns the page's address. With no port it tries the usual one, and then any.
  Result<std::string> listen(const std::string& host, std::optional<int> port);
  void run(const Signals& signals);

 private:
  class Http;
  std::unique_ptr<Http> http_;
};

}  // namespace chuhe

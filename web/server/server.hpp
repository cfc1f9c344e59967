#pragma once

#include <memory>

#include "api/session.hpp"

namespace chuhe {

// The page, and an api::Session over HTTP.
class Server {
 public:
  static constexpr int kUsualSearches = 4;

  // The server sets the ceilings. Only `searches` analyses run at once.
  explicit Server(api::Settings settings, int searches = kUsualSearches);
  ~Server();

  // Returns the page's address. With no port it tries the usual one, and then any.
  Result<std::string> listen(const std::string& host, std::optional<int> port);
  void run(const Signals& signals);

 private:
  class Http;
  std::unique_ptr<Http> http_;
};

}  // namespace chuhe

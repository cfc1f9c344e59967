#pragma once

// An HTTP server in plain types. Each connection has a thread to itself, and carries one request.

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <system_error>
#include <vector>

#include "core/result.hpp"

namespace chuhe {

struct HttpRequest {
  using Fields = std::map<std::string, std::string, std::less<>>;  // of a repeated name, the first value

  std::string path;
  Fields query;
  Fields headers;                     // by their names in lower case
  std::vector<std::string> captures;  // the groups of the route's pattern
  std::string_view body;
  std::string client_address;
  std::string own_address;  // the one that the client reached

  // Empty if it is not there.
  std::string header(std::string_view name) const {
    const auto found = headers.find(name);
    return found != headers.end() ? found->second : "";
  }
};

// The body of a response, sent piece by piece.
struct HttpStream {
  std::function<bool(std::string_view)> write;
  std::function<bool()> is_open;
};

struct HttpResponse {
  int status = 200;
  std::string content_type;
  std::string body;
  // If set, it writes the body once the headers have gone. It returns false to break the connection off.
  std::function<bool(const HttpStream&)> stream;
};

struct HttpService {
  struct Route {
    std::string method;   // GET or POST
    std::string pattern;  // a regular expression for the whole path
    std::function<HttpResponse(const HttpRequest&)> answer;
  };

  std::vector<Route> routes;
  // May answer a request from its headers alone, so that its body is never read.
  std::function<std::optional<HttpResponse>(const HttpRequest&)> screen;
  // For a failing status that has no body, such as one that the server sets by itself.
  std::function<HttpResponse(const HttpRequest&, int status)> explain;
  std::map<std::string, std::string> headers;  // of every response
  std::size_t most_connections = 1;
};

class HttpServer {
 public:
  // It fails if the plug-in that holds the server cannot be loaded.
  static Result<std::unique_ptr<HttpServer>> make(const HttpService& service);
  virtual ~HttpServer() = default;

  // Port 0 takes any free one. Returns the port.
  virtual Result<int, std::error_code> take_port(const std::string& host, int port) = 0;
  // Serves until another thread calls stop(), which does nothing before is_running().
  virtual void run() = 0;
  virtual bool is_running() const = 0;
  virtual void stop() = 0;
};

}  // namespace chuhe

// The plug-in's entry point. The caller owns the server.
extern "C" chuhe::HttpServer* chuhe_make_http_server(const chuhe::HttpService& service);

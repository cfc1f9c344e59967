#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>

namespace chuhe {

// Bytes in both directions, to a GUI or to another engine.
class Connection {
 public:
  using Wait = std::optional<std::chrono::milliseconds>;  // empty for no limit

  virtual ~Connection() = default;
  // Whatever is ready, which may be no bytes at all. Empty at the end.
  virtual std::optional<std::string> read(Wait wait) = 0;
  // Another thread may call it during a read() that has no limit.
  virtual std::error_code write(std::string_view bytes) = 0;
};

std::unique_ptr<Connection> standard_connection();

}  // namespace chuhe

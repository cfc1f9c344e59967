#pragma once

#include <string_view>

#include "core/bytes.hpp"

namespace chuhe {

// Reads through bytes that may be cut short. Past their end it gives zeros, and remembers that it did.
class Cursor {
 public:
  explicit Cursor(std::string_view bytes, std::size_t at = 0) : rest_(bytes) { take(at); }

  std::string_view take(std::size_t size) {
    has_overrun_ |= size > rest_.size();
    const std::string_view taken = rest_.substr(0, size);
    rest_.remove_prefix(taken.size());
    return taken;
  }
  std::uint32_t number(int size) {
    const std::string_view taken = take(size);
    return has_overrun_ ? 0 : get_number(taken, 0, size);
  }
  int byte() { return static_cast<int>(number(1)); }

  std::string_view rest() const { return rest_; }
  bool has_overrun() const { return has_overrun_; }

 private:
  std::string_view rest_;
  bool has_overrun_ = false;
};

}  // namespace chuhe

#pragma once

#include <string>
#include <utility>

#include "records/text/json_lines.hpp"

namespace chuhe {

// The text of items that come one by one: JSON Lines, or one JSON array with an item on each line.
class JsonList {
 public:
  explicit JsonList(bool is_array, bool has_items = false) : is_array_(is_array), has_items_(has_items) {}

  std::string item(const Json& json) {
    std::string line = to_line(json);
    if (!is_array_) return line;
    line.pop_back();
    return (std::exchange(has_items_, true) ? ",\n" : "[\n") + line;
  }
  std::string end() const { return !is_array_ ? "" : has_items_ ? "\n]\n" : "[]\n"; }

 private:
  bool is_array_;
  bool has_items_;
};

}  // namespace chuhe

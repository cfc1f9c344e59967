#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace chuhe {

struct ScannedTag {
  std::string name;
  std::string value;
  std::size_t length;  // in characters, with the blanks before it
  bool is_closed;      // one writer lets a value run on to the next line
};

// The tag that `text` starts with, if any. Files do not escape the quotes inside a value, so it runs to the last quote
// before the closing bracket.
std::optional<ScannedTag> scan_tag(std::u32string_view text);

// With its line end. What a name cannot hold becomes an underscore.
std::string tag_line(std::string_view name, std::string_view value);
std::string tag_name(std::string_view name);

}  // namespace chuhe

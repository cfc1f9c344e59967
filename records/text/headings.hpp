#pragma once

// What stands for tags in text that is not PGN: "红方：某某" in pasted text, and "RED name ; 1500 ;;" in WXF files.

#include <string>
#include <string_view>
#include <vector>

namespace chuhe {

struct Heading {
  std::string name;  // PGN's, if it has one
  std::string value;
  bool is_known = false;

  // The other headings open a game.
  bool may_follow_game() const { return name == "Result" || name == "Date" || name == "Site"; }
};

// With no value.
Heading heading_named(std::string_view label);

// A line may hold several. It has none if it is not a heading, or is a label for moves.
std::vector<Heading> scan_headings(std::u32string_view written, std::u32string_view plain);
std::vector<Heading> scan_wxf_heading(std::string_view line);
// "甲 (先胜) 乙", or "2002年3月17日弈于东城".
std::vector<Heading> scan_magazine_heading(std::u32string_view plain);
bool has_known_heading(std::string_view line);

// The length of "START{" or of "}END" at the start of `plain`, or 0.
std::size_t wxf_start_length(std::u32string_view plain);
std::size_t wxf_end_length(std::u32string_view plain);

}  // namespace chuhe

#pragma once

#include <string>

namespace chuhe {

// Whether the text is an address written in numbers, as opposed to a name.
bool is_ipv4_address(const std::string& text);
bool is_ipv6_address(const std::string& text);

}  // namespace chuhe

#pragma once

#include <optional>
#include <string_view>

namespace chuhe {

// A file of web/page, which is inside the program, by its path there.
std::optional<std::string_view> page_file(std::string_view name);

}  // namespace chuhe

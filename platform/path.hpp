#pragma once

// Text is UTF-8 everywhere, while the system's own paths may be wide. So text may become a Path at any time, but a Path
// becomes text only through path_text() or by being formatted.

#include <fmt/format.h>

#include <filesystem>
#include <string>

namespace chuhe {

using Path = std::filesystem::path;

inline std::string path_text(const Path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

}  // namespace chuhe

template <>
struct fmt::formatter<chuhe::Path> : fmt::formatter<fmt::string_view> {
  auto format(const chuhe::Path& path, fmt::format_context& context) const {
    return fmt::formatter<fmt::string_view>::format(chuhe::path_text(path), context);
  }
};

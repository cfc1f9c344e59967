#pragma once

// A path stays a Path until a person reads it. Text is UTF-8 everywhere, while the system's own paths may be wide.

#include <filesystem>
#include <string>

namespace chuhe {

using Path = std::filesystem::path;

inline std::string path_text(const Path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

}  // namespace chuhe

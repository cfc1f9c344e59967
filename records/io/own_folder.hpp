#pragma once

#include <cstdint>
#include <cstdlib>
#include <filesystem>

namespace chuhe {

enum class Keeping : std::uint8_t { data, state };

// Where chuhe keeps files of its own: CHUHE_HOME if that is set, and otherwise as XDG says. It may not exist yet.
inline std::filesystem::path own_folder(Keeping keeping) {
  const auto variable = [](const char* name) {
    const char* value = std::getenv(name);
    return std::filesystem::path(value != nullptr ? value : "");
  };
  if (!variable("CHUHE_HOME").empty()) return variable("CHUHE_HOME");
  const bool is_data = keeping == Keeping::data;
  const std::filesystem::path chosen = variable(is_data ? "XDG_DATA_HOME" : "XDG_STATE_HOME");
  return (chosen.is_absolute() ? chosen : variable("HOME") / ".local" / (is_data ? "share" : "state")) / "chuhe";
}

}  // namespace chuhe

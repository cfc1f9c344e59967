#pragma once

#include <cstdint>

#include "platform/path.hpp"

namespace chuhe {

enum class FolderKind : std::uint8_t { data, state };

// Where chuhe keeps files of its own: CHUHE_HOME if that is set, and otherwise the system's usual place. It may not
// exist yet.
Path own_folder(FolderKind kind);

}  // namespace chuhe

#pragma once

#include <string>
#include <vector>

#include "core/result.hpp"
#include "platform/path.hpp"

namespace chuhe {

// The paths, with each folder replaced by all the files below it, in the order of their names. It fails if a path that
// was named cannot be read, or is a folder with no file. They are text, because records are cited by them.
Result<std::vector<std::string>> files_in(const std::vector<std::string>& paths);

// In lower case, with its dot.
std::string extension_of(const Path& path);

// Hidden files, and what operating systems leave lying in folders and archives.
bool is_litter(const Path& relative_path);

}  // namespace chuhe

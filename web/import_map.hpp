#pragma once

#include <string>

namespace chuhe {

// A page that is opened from a disk cannot fetch modules. This import map holds a module of web/page and all that it
// imports, each as a data: URL under its path there. It has no "<", and so can stand inside a <script>.
std::string import_map(const std::string& entry);

}  // namespace chuhe

#pragma once

#include <string>

#include "records/record.hpp"

namespace chuhe {

// A whole file, in the version that every program reads.
std::string to_xqf(const Record& record);

}  // namespace chuhe

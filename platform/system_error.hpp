#pragma once

#include <system_error>

#include "core/text/phrase.hpp"

namespace chuhe {

Phrase describe_system_error(std::error_code error);
inline Phrase describe_system_error(std::errc error) { return describe_system_error(std::make_error_code(error)); }

// Why this thread's last call to the system failed.
std::error_code last_system_error();

}  // namespace chuhe

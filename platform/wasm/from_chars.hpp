#pragma once

// libc++ has this only from version 20 on, and Emscripten's is 19. Every file of chuhe's is compiled with this header.

#include <charconv>

namespace std {
from_chars_result from_chars(const char* first, const char* last, double& value);
}

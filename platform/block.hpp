#pragma once

// Memory that its owner fills at once, such as a network's weights. A block is aligned to a cache line. A large one
// gets huge pages where the system has them, and then fills in a quarter of the time.

#include <cstddef>

namespace chuhe {

// Throws std::bad_alloc.
void* allocate_block(std::size_t bytes);
// `bytes` is what was asked for.
void free_block(void* block, std::size_t bytes);

}  // namespace chuhe

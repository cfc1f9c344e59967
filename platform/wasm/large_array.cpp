#include "platform/large_array.hpp"

#include <emscripten/heap.h>

#include <cstring>

#include "platform/block.hpp"

namespace chuhe {

std::size_t installed_memory() { return emscripten_get_heap_max(); }

// WebAssembly has one flat memory, and no pages to ask for.
ZeroedPages::ZeroedPages(std::size_t bytes) : pages_(allocate_block(bytes), Unmap{bytes}) { zero(); }

void ZeroedPages::zero() { std::memset(data(), 0, pages_.get_deleter().bytes); }

void ZeroedPages::prefer_huge_pages() { prefers_huge_pages_ = true; }

void ZeroedPages::Unmap::operator()(void* pages) const { free_block(pages, bytes); }

}  // namespace chuhe

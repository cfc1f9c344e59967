#include "platform/block.hpp"

#include <new>

namespace chuhe {
namespace {

constexpr std::align_val_t kCacheLine{64};

}  // namespace

void* allocate_block(std::size_t bytes) { return ::operator new(bytes, kCacheLine); }

void free_block(void* block, std::size_t /*bytes*/) { ::operator delete(block, kCacheLine); }

}  // namespace chuhe

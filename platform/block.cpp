#include "platform/block.hpp"

#if __has_include(<sys/mman.h>)
#include <sys/mman.h>
#endif

#include <new>

namespace chuhe {
namespace {

constexpr std::size_t kCacheLine = 64;
constexpr std::size_t kHugePage = std::size_t{2} << 20U;

constexpr std::size_t alignment_for(std::size_t bytes) { return bytes >= kHugePage / 8 ? kHugePage : kCacheLine; }

}  // namespace

void* allocate_block(std::size_t bytes) {
  const std::size_t alignment = alignment_for(bytes);
  const std::size_t size = (bytes + alignment - 1) / alignment * alignment;
  void* block = ::operator new (size, std::align_val_t{alignment});
#ifdef MADV_HUGEPAGE
  if (alignment == kHugePage) madvise(block, size, MADV_HUGEPAGE);
#endif
  return block;
}

void free_block(void* block, std::size_t bytes) { ::operator delete (block, std::align_val_t{alignment_for(bytes)}); }

}  // namespace chuhe

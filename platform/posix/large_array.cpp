#include "platform/large_array.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <cstring>
#include <new>
#include <utility>

#include "platform/quota.hpp"

namespace chuhe {
namespace {

void* map_pages(std::size_t bytes) {
  // The system would promise more than it has, and kill the process once the table filled.
  if (bytes > installed_memory()) throw std::bad_alloc();
  void* pages = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (pages == MAP_FAILED) throw std::bad_alloc();
  return pages;
}

}  // namespace

std::size_t installed_memory() {
  static const std::uint64_t kBytes =
      std::min(static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) * static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE)),
               own_quota().memory_bytes.value_or(UINT64_MAX));
  return kBytes;
}

ZeroedPages::ZeroedPages(std::size_t bytes) : pages_(map_pages(bytes), Unmap{bytes}) {}

void ZeroedPages::zero() {
  prefer_huge_pages();  // every page is about to be touched anyway
  std::memset(data(), 0, pages_.get_deleter().bytes);
}

void ZeroedPages::prefer_huge_pages() {
  if (std::exchange(prefers_huge_pages_, true)) return;
#ifdef MADV_HUGEPAGE
  madvise(data(), pages_.get_deleter().bytes, MADV_HUGEPAGE);
#endif
}

void ZeroedPages::Unmap::operator()(void* pages) const { munmap(pages, bytes); }

}  // namespace chuhe

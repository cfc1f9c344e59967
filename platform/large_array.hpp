#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <type_traits>

namespace chuhe {

inline constexpr std::size_t kMegabyte = std::size_t{1} << 20U;

// In bytes: the machine's, or the process's quota if that is less.
std::size_t installed_memory();

// Zeroed pages straight from the system. They cost nothing until touched, so a short run pays only for what it uses.
class ZeroedPages {
 public:
  // Throws std::bad_alloc if the machine has not that much memory.
  explicit ZeroedPages(std::size_t bytes);

  void* data() const { return pages_.get(); }
  void zero();
  // Saves a quarter of the time of random look-ups, but each first touch then clears two megabytes.
  void prefer_huge_pages();

 private:
  struct Unmap {
    std::size_t bytes;
    void operator()(void* pages) const;
  };

  std::unique_ptr<void, Unmap> pages_;
  bool prefers_huge_pages_ = false;
};

// The storage of a hash table: buckets for which all-zero bytes mean "empty".
template <class Bucket>
class LargeArray : public ZeroedPages {
  static_assert(std::is_trivially_destructible_v<Bucket>);

 public:
  explicit LargeArray(std::size_t bytes) : ZeroedPages(bytes), size_(bytes / sizeof(Bucket)) {}

  std::span<Bucket> buckets() const { return {static_cast<Bucket*>(data()), size_}; }
  // The high bits of the hash choose, so any number of buckets works without a division.
  Bucket& bucket_for(std::uint64_t hash) const {
    __extension__ using Wide = unsigned __int128;
    return buckets()[static_cast<std::size_t>(Wide{hash} * size_ >> 64U)];
  }

 private:
  std::size_t size_;
};

}  // namespace chuhe

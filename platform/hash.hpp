#pragma once

// XXH3, which gives the same value on every machine. It tells contents apart, but is no guard against forgery.

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "platform/path.hpp"

struct XXH3_state_s;

namespace chuhe {

// With an earlier hash as `seed`, it stands for both texts in their order.
std::uint64_t hash_of(std::string_view bytes, std::uint64_t seed = 0);

// Gives hash_of() all the bytes that were added, however they were cut into pieces.
class Hasher {
 public:
  Hasher();

  void add(std::string_view bytes);
  std::uint64_t value() const;

 private:
  std::unique_ptr<XXH3_state_s, void (*)(XXH3_state_s*)> state_;
};

// Changes when the file's content does, and is the same for a copy. A file that cannot be read is like an empty one.
std::string fingerprint_of_file(const Path& path);

}  // namespace chuhe

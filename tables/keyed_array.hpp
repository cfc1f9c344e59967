#pragma once

#include <array>
#include <cassert>
#include <cstddef>
#include <type_traits>

namespace chuhe {

// An array that only its own key type can index: a Square cannot look up a table of pieces.
template <class Key, class Value, std::size_t kSize>
struct KeyedArray {
  std::array<Value, kSize> values;

  constexpr Value& operator[](Key key) { return values[slot(key)]; }
  constexpr const Value& operator[](Key key) const { return values[slot(key)]; }
  friend constexpr bool operator==(const KeyedArray& a, const KeyedArray& b) { return a.values == b.values; }

 private:
  static constexpr std::size_t slot(Key key) {
    if constexpr (std::is_enum_v<Key>) {
      return static_cast<std::size_t>(key);
    } else {
      return static_cast<std::size_t>(key.index());
    }
  }
};

}  // namespace chuhe

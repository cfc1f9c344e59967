#pragma once

// A GPU in plain C++, with the names of the real train/gpu/device.hpp. Each lane of a warp is a fiber that runs alone
// until it needs the others. No real schedule is less forgiving of a missing sync_warp().

#include <array>
#include <bit>
#include <cmath>
#include <cstring>
#include <functional>
#include <memory>
#include <numeric>
#include <span>
#include <vector>

#include "train/gpu/data.hpp"

#define GPU_CODE inline
#define GPU_LAMBDA

namespace chuhe::gpu {

using Half = float;

int lane();
// Waits until every lane has given a value, and returns them all.
const std::array<int, kLanes>& exchange(int value);
void run_warp(const std::function<void()>& job);

inline void sync_warp() { exchange(0); }
inline int shuffle(int value, int from_lane) { return exchange(value).at(from_lane); }
inline int warp_max(int value) { return std::ranges::max(exchange(value)); }
inline int warp_sum(int value) {
  const auto& values = exchange(value);
  return static_cast<int>(std::accumulate(values.begin(), values.end(), std::int64_t{0}));
}
inline unsigned warp_or(unsigned value) {
  const auto& values = exchange(static_cast<int>(value));
  return std::accumulate(values.begin(), values.end(), 0U, std::bit_or{});
}
inline unsigned ballot(bool vote) { return warp_or(vote ? 1U << lane() : 0); }

inline int count_bits(unsigned bits) { return std::popcount(bits); }
inline int highest_bit(unsigned bits) { return 31 - std::countl_zero(bits); }
inline unsigned reversed(unsigned bits) {
  unsigned result = 0;
  for (; bits != 0; bits &= bits - 1) result |= 1U << 31U >> std::countr_zero(bits);
  return result;
}
inline unsigned pick_bytes(unsigned low, unsigned high, unsigned choice) {
  const auto bytes = std::bit_cast<std::array<std::uint8_t, 8>>(std::array{low, high});
  unsigned result = 0;
  for (int index = 0; index < 4; ++index) result |= unsigned{bytes[choice >> 4 * index & 7]} << 8 * index;
  return result;
}
inline unsigned clip_halves_to_255(unsigned halves) {
  auto numbers = std::bit_cast<std::array<std::int16_t, 2>>(halves);
  for (std::int16_t& number : numbers) number = std::clamp<std::int16_t>(number, 0, 255);
  return std::bit_cast<unsigned>(numbers);
}
template <class A, class B>
int add_dot(int sum, const auto& a, const auto& b) {
  const auto first = std::bit_cast<std::array<A, 4>>(a);
  return std::inner_product(first.begin(), first.end(), std::bit_cast<std::array<B, 4>>(b).begin(), sum);
}
inline int add_dot_of_signed_bytes(int sum, unsigned a, unsigned b) {
  return add_dot<std::int8_t, std::int8_t>(sum, a, b);
}
inline int add_dot_of_halves_and_bytes(int sum, unsigned low_halves, unsigned high_halves, unsigned bytes) {
  return add_dot<std::int16_t, std::uint8_t>(sum, std::array{low_halves, high_halves}, bytes);
}
inline Words load_once(const Words* words) { return *words; }
inline Words load_constant(const Words* words) { return *words; }
inline unsigned long long fetch_add(unsigned long long* counter, unsigned long long amount) {
  return (*counter += amount) - amount;
}

template <class Value>
class DeviceArray {
 public:
  explicit DeviceArray(std::size_t size) : values_(size) {}

  Value* data() const { return values_.data(); }
  std::size_t size() const { return values_.size(); }
  void clear() { std::ranges::fill(values_, Value{}); }
  void upload(std::span<const Value> values, std::size_t first = 0) { std::ranges::copy(values, data() + first); }
  void download(std::span<Value> values) const { std::copy_n(data(), values.size(), values.begin()); }

 private:
  mutable std::vector<Value> values_;
};

inline int resident_warps() { return 2; }

void for_each_index(int count, const auto& job) {
  for (int index = 0; index < count; ++index) job(index);
}

template <class Shared>
void for_each_warp(int count, const auto& job) {
  const auto shared = std::make_unique<Shared>();
  for (int warp = 0; warp < count; ++warp) {
    std::memset(static_cast<void*>(shared.get()), 0x5A, sizeof(Shared));  // a real one starts with rubbish too
    run_warp([&] { job(warp, *shared); });
  }
}

struct Matrix {
  const Half* values;
  int rows;
  int columns;
  bool is_transposed = false;

  int height() const { return is_transposed ? columns : rows; }
  int width() const { return is_transposed ? rows : columns; }
  float at(int number, int row, int column) const {
    return values[number * rows * columns + (is_transposed ? column * columns + row : row * columns + column)];
  }
};

inline void multiply(const Matrix& a, const Matrix& b, float* product, int count = 1) {
  for (int number = 0; number < count; ++number) {
    for (int row = 0; row < a.height(); ++row, product += b.width()) {
      std::fill_n(product, b.width(), 0.0F);
      for (int inner = 0; inner < a.width(); ++inner) {
        const float factor = a.at(number, row, inner);
        for (int column = 0; factor != 0 && column < b.width(); ++column) {
          product[column] += factor * b.at(number, inner, column);
        }
      }
    }
  }
}

}  // namespace chuhe::gpu

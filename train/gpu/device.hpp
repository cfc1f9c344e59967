#pragma once

// All that the code here asks of CUDA. The tests put a simulated GPU behind the same names, so they need none.

#include <cublas_v2.h>
#include <cuda_fp16.h>

#include <span>
#include <stdexcept>
#include <string>

#include "train/gpu/data.hpp"

#define GPU_CODE __device__ __forceinline__
#define GPU_LAMBDA __device__

namespace chuhe::gpu {

using Half = __half;

// Every lane of a warp must call these together.
inline constexpr unsigned kAllLanes = ~0U;
GPU_CODE int lane() { return static_cast<int>(threadIdx.x % kLanes); }
GPU_CODE void sync_warp() { __syncwarp(); }
GPU_CODE unsigned ballot(bool vote) { return __ballot_sync(kAllLanes, vote); }
GPU_CODE int shuffle(int value, int from_lane) { return __shfl_sync(kAllLanes, value, from_lane); }
GPU_CODE int warp_sum(int value) { return __reduce_add_sync(kAllLanes, value); }
GPU_CODE int warp_max(int value) { return __reduce_max_sync(kAllLanes, value); }
GPU_CODE unsigned warp_or(unsigned value) { return __reduce_or_sync(kAllLanes, value); }

GPU_CODE int count_bits(unsigned bits) { return __popc(bits); }
GPU_CODE int highest_bit(unsigned bits) { return 31 - __clz(static_cast<int>(bits)); }
GPU_CODE unsigned reversed(unsigned bits) { return __brev(bits); }
// Each digit of `choice` names one of the eight bytes.
GPU_CODE unsigned pick_bytes(unsigned low, unsigned high, unsigned choice) { return __byte_perm(low, high, choice); }
GPU_CODE unsigned clip_halves_to_255(unsigned halves) { return __vimin_s16x2_relu(halves, 0x00FF'00FF); }
GPU_CODE int add_dot_of_signed_bytes(int sum, unsigned a, unsigned b) {
  return __dp4a(static_cast<int>(a), static_cast<int>(b), sum);
}
// Four signed 16-bit numbers times four unsigned bytes.
GPU_CODE int add_dot_of_halves_and_bytes(int sum, unsigned low_halves, unsigned high_halves, unsigned bytes) {
  asm("dp2a.lo.s32.u32 %0, %1, %2, %0;" : "+r"(sum) : "r"(low_halves), "r"(bytes));
  asm("dp2a.hi.s32.u32 %0, %1, %2, %0;" : "+r"(sum) : "r"(high_halves), "r"(bytes));
  return sum;
}
// Past the first-level cache, which is kept for what is read again and again.
GPU_CODE Words load_once(const Words* words) {
  const uint4 value = __ldcg(reinterpret_cast<const uint4*>(words));
  return {value.x, value.y, value.z, value.w};
}
GPU_CODE Words load_constant(const Words* words) {
  const uint4 value = __ldg(reinterpret_cast<const uint4*>(words));
  return {value.x, value.y, value.z, value.w};
}
GPU_CODE unsigned long long fetch_add(unsigned long long* counter, unsigned long long amount) {
  return atomicAdd(counter, amount);
}

inline void check(cudaError_t error) {
  if (error != cudaSuccess) throw std::runtime_error(std::string("CUDA: ") + cudaGetErrorString(error));
}
inline void check(cublasStatus_t status) {
  if (status != CUBLAS_STATUS_SUCCESS)
    throw std::runtime_error(std::string("cuBLAS: ") + cublasGetStatusString(status));
}

// It starts as zeros. Copies wait for all earlier work.
template <class Value>
class DeviceArray {
 public:
  explicit DeviceArray(std::size_t size) : size_(size) {
    check(cudaMalloc(&values_, size * sizeof(Value)));
    clear();
  }
  DeviceArray(const DeviceArray&) = delete;
  DeviceArray& operator=(const DeviceArray&) = delete;
  ~DeviceArray() { cudaFree(values_); }

  Value* data() const { return values_; }
  std::size_t size() const { return size_; }
  void clear() { check(cudaMemsetAsync(values_, 0, size_ * sizeof(Value))); }
  void upload(std::span<const Value> values, std::size_t first = 0) {
    check(cudaMemcpy(values_ + first, values.data(), values.size_bytes(), cudaMemcpyHostToDevice));
  }
  void download(std::span<Value> values) const {
    check(cudaMemcpy(values.data(), values_, values.size_bytes(), cudaMemcpyDeviceToHost));
  }

 private:
  Value* values_ = nullptr;
  std::size_t size_;
};

inline constexpr int kWarpsPerBlock = 4;
inline constexpr int kBlocksPerMultiprocessor = 8;
inline constexpr int kBlockSize = kWarpsPerBlock * kLanes;

// How many the GPU can run at once.
inline int resident_warps() {
  int multiprocessors = 0;
  check(cudaDeviceGetAttribute(&multiprocessors, cudaDevAttrMultiProcessorCount, 0));
  return multiprocessors * kBlocksPerMultiprocessor * kWarpsPerBlock;
}

template <class Job>
__global__ void run_threads(int count, Job job) {
  if (const int index = static_cast<int>(blockIdx.x * blockDim.x + threadIdx.x); index < count) job(index);
}

template <class Shared, class Job>
__global__ __launch_bounds__(kBlockSize, kBlocksPerMultiprocessor) void run_warps(int count, Job job) {
  __shared__ Shared memory[kWarpsPerBlock];
  // The shuffle tells the compiler that all lanes agree.
  const int in_block = shuffle(static_cast<int>(threadIdx.x / kLanes), 0);
  if (const int warp = static_cast<int>(blockIdx.x) * kWarpsPerBlock + in_block; warp < count)
    job(warp, memory[in_block]);
}

// These three only start the work.
template <class Job>
void for_each_index(int count, Job job) {
  constexpr int kThreads = 256;
  run_threads<<<(count + kThreads - 1) / kThreads, kThreads>>>(count, job);
  check(cudaGetLastError());
}

// Each warp gets a `Shared` of its own in fast memory.
template <class Shared, class Job>
void for_each_warp(int count, Job job) {
  run_warps<Shared><<<(count + kWarpsPerBlock - 1) / kWarpsPerBlock, kBlockSize>>>(count, job);
  check(cudaGetLastError());
}

// Stored row by row. Several of one size may follow one another.
struct Matrix {
  const Half* values;
  int rows;
  int columns;
  bool is_transposed = false;
};

template <class Number>
void multiply(const Matrix& a, const Matrix& b, Number* product, int count = 1) {
  static const cublasHandle_t kHandle = [] {
    cublasHandle_t handle = nullptr;
    check(cublasCreate(&handle));
    return handle;
  }();
  const int rows = a.is_transposed ? a.columns : a.rows;
  const int inner = a.is_transposed ? a.rows : a.columns;
  const int columns = b.is_transposed ? b.rows : b.columns;
  const auto operation = [](const Matrix& matrix) { return matrix.is_transposed ? CUBLAS_OP_T : CUBLAS_OP_N; };
  const float one = 1;
  const float zero = 0;
  // cuBLAS goes column by column, so the factors change places.
  check(cublasGemmStridedBatchedEx(kHandle, operation(b), operation(a), columns, rows, inner, &one, b.values,
                                   CUDA_R_16F, b.columns, 1LL * b.rows * b.columns, a.values, CUDA_R_16F, a.columns,
                                   1LL * a.rows * a.columns, &zero, product,
                                   std::is_same_v<Number, float> ? CUDA_R_32F : CUDA_R_16F, columns,
                                   1LL * rows * columns, count, CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT));
}

}  // namespace chuhe::gpu

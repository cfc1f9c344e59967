#include <boost/context/fiber.hpp>
#include <stdexcept>

#include "train/gpu/device.hpp"
// NOLINTBEGIN(bugprone-suspicious-include): this is how they are compiled as C++
#include "train/gpu/players.cu"
#include "train/gpu/trainer.cu"
// NOLINTEND(bugprone-suspicious-include)

namespace chuhe::gpu {
namespace {

using boost::context::fiber;

int running_lane = 0;
fiber scheduler;
std::array<int, kLanes> given;
std::array<int, kLanes> gathered;

}  // namespace

int lane() { return running_lane; }

const std::array<int, kLanes>& exchange(int value) {
  given[running_lane] = value;
  scheduler = std::move(scheduler).resume();
  return gathered;
}

void run_warp(const std::function<void()>& job) {
  std::array<fiber, kLanes> lanes;
  for (fiber& each : lanes) {
    each = fiber([&job](fiber&& caller) {
      scheduler = std::move(caller);
      job();
      return std::move(scheduler);
    });
  }
  while (lanes.front()) {
    for (running_lane = 0; running_lane < kLanes; ++running_lane) {
      lanes[running_lane] = std::move(lanes[running_lane]).resume();
      if (!lanes[running_lane] != !lanes.front()) throw std::logic_error("the lanes of a warp have parted ways");
    }
    gathered = given;
  }
}

}  // namespace chuhe::gpu

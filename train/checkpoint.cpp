#include "train/checkpoint.hpp"

#include <bit>
#include <cmath>
#include <numbers>

#include "engines/network_file.hpp"
#include "platform/byte_source.hpp"
#include "platform/checksummed_format.hpp"
#include "tables/geometry.hpp"

namespace chuhe {
namespace {

constexpr ChecksummedFormat kCheckpointFormat{.magic = "CHUHECKP", .version = 2, .header_size = 64};

// In the order of the file.
void for_each_float(auto& state, std::size_t parameters, const auto& visit) {
  for (auto& loss : state.losses) {
    visit(loss.training);
    visit(loss.held_out);
  }
  for (auto& value : state.network.parameters().first(parameters)) visit(value);
  for (auto& value : std::span(state.momentum).first(parameters)) visit(value);
  for (auto& value : std::span(state.velocity).first(parameters)) visit(value);
}

}  // namespace

float RateSchedule::at(double progress) const {
  const double done = curve == Curve::linear ? progress : (1 - std::cos(std::numbers::pi * progress)) / 2;
  return std::lerp(first, last, static_cast<float>(done));
}

bool TrainingState::continues(TrainingPlan wanted) const {
  if (plan.samples_fingerprint == 0) wanted.samples_fingerprint = 0;
  return plan == wanted;
}

std::string TrainingState::serialise() const {
  std::string bytes = kCheckpointFormat.header();
  const auto put = [&bytes](auto... numbers) { (put_number(bytes, static_cast<std::uint32_t>(numbers), 4), ...); };
  const auto put_float = [&put](float value) { put(std::bit_cast<std::uint32_t>(value)); };
  put(plan.shape.width, plan.epochs, plan.seed, plan.seed >> 32U, plan.samples_fingerprint, steps, losses.size());
  put(plan.shape.input_buckets, plan.shape.is_mirrored, plan.shape.sees_activity, plan.rates.curve);
  put_float(plan.rates.first);
  put_float(plan.rates.last);
  for_each_float(*this, momentum.size(), put_float);
  return with_checksum(std::move(bytes));
}

bool TrainingState::starts_like_one(std::string_view bytes) { return bytes.starts_with(kCheckpointFormat.magic); }

Result<TrainingState> TrainingState::parse(std::string_view bytes) {
  const Phrase is_foreign{"it is not a checkpoint of chuhe's trainer", "这不是 chuhe 训练器的检查点文件"};
  if (auto fault = kCheckpointFormat.fault_of(bytes, is_foreign)) return *fault;
  const bool is_first_version = kCheckpointFormat.version_of(bytes) == 1;
  std::size_t at = kCheckpointFormat.header().size();
  const auto next = [&] { return get_number(bytes, std::exchange(at, at + 4), 4); };
  const auto next_float = [&next] { return std::bit_cast<float>(next()); };

  TrainingPlan plan{{.width = static_cast<int>(next())}, static_cast<int>(next()), next()};
  plan.seed |= std::uint64_t{next()} << 32U;
  plan.samples_fingerprint = next();
  const std::uint32_t steps = next();
  const std::int64_t epochs_done = next();
  if (is_first_version) {
    // It goes on with mirrored inputs, and its fingerprint was of targets that were worked out in another way.
    plan.samples_fingerprint = 0;
  } else {
    plan.shape = {plan.shape.width, static_cast<int>(next()), next() != 0, next() != 0};
    plan.rates = {next() == 0 ? RateSchedule::Curve::cosine : RateSchedule::Curve::linear, next_float(), next_float()};
  }
  if (!plan.shape.is_valid() || epochs_done > plan.epochs) return damaged_file();

  TrainingState state(plan);
  const std::size_t parameters =
      is_first_version ? (kPlacementCount + 1 + 2 * Network::kOutputs) * plan.shape.width + Network::kOutputs
                       : state.momentum.size();
  if (bytes.size() != at + 4 * (2 * epochs_done + 3 * parameters) + kChecksumSize) return damaged_file();
  state.steps = steps;
  state.losses.resize(epochs_done);
  bool is_sound = true;
  for_each_float(state, parameters, [&](float& value) { is_sound &= std::isfinite(value = next_float()); });
  if (!is_sound) return damaged_file();
  state.network.settle();
  return state;
}

Result<FloatNetwork> read_float_network(const std::string& path) {
  const auto bytes = read_whole_file(path, kMoreThanAnyCheckpoint);
  if (!bytes || !TrainingState::starts_like_one(*bytes)) {
    const auto network = read_network_file(path);
    if (!network) return network.error();
    return FloatNetwork(*network);
  }
  auto state = TrainingState::parse(*bytes);
  if (!state) return phrase("cannot start from {}: {}", "无法从 {} 开始：{}", path, state.error());
  return std::move(state->network);
}

}  // namespace chuhe

#include "train/checkpoint.hpp"

#include <bit>

#include "core/bytes.hpp"

namespace chuhe {
namespace {

constexpr std::string_view kCheckpointMagic = "CHUHECKP";
constexpr std::uint32_t kCheckpointVersion = 1;
constexpr std::size_t kCheckpointHeaderSize = 40;

// In the order of the file.
void for_each_float(auto& state, const auto& visit) {
  for (auto& loss : state.losses) {
    visit(loss.training);
    visit(loss.held_out);
  }
  for (auto& value : state.network.parameters()) visit(value);
  for (auto& value : state.momentum) visit(value);
  for (auto& value : state.velocity) visit(value);
}

}  // namespace

std::string TrainingState::serialise() const {
  std::string bytes(kCheckpointMagic);
  for (const std::uint64_t number : std::initializer_list<std::uint64_t>{
           kCheckpointVersion, static_cast<std::uint64_t>(plan.width), static_cast<std::uint64_t>(plan.epochs),
           plan.seed, plan.seed >> 32U, plan.samples_fingerprint, steps, losses.size()}) {
    put_number(bytes, static_cast<std::uint32_t>(number), 4);
  }
  for_each_float(*this, [&bytes](float value) { put_number(bytes, std::bit_cast<std::uint32_t>(value), 4); });
  put_number(bytes, checksum(bytes), 4);
  return bytes;
}

Result<TrainingState> TrainingState::parse(std::string_view bytes) {
  const Phrase damaged{"it is damaged", "文件已损坏"};
  if (bytes.size() < kCheckpointHeaderSize || !bytes.starts_with(kCheckpointMagic)) {
    return Phrase{"it is not a checkpoint of chuhe's trainer", "这不是 chuhe 训练器的检查点文件"};
  }
  std::size_t at = kCheckpointMagic.size();
  const auto next = [&] { return get_number(bytes, std::exchange(at, at + 4), 4); };
  if (const std::uint32_t version = next(); version != kCheckpointVersion) {
    return unknown_format_version(version, kCheckpointVersion);
  }
  const std::size_t body = bytes.size() - 4;
  if (get_number(bytes, body, 4) != checksum(bytes.substr(0, body))) return damaged;

  TrainingPlan plan{static_cast<int>(next()), static_cast<int>(next()), next()};
  plan.seed |= std::uint64_t{next()} << 32U;
  plan.samples_fingerprint = next();
  if (!Network::is_width(plan.width)) return damaged;
  TrainingState state(plan);
  state.steps = next();
  const std::int64_t epochs_done = next();
  if (epochs_done > plan.epochs || body != at + 4 * (2 * epochs_done + 3 * state.momentum.size())) return damaged;
  state.losses.resize(epochs_done);
  for_each_float(state, [&next](float& value) { value = std::bit_cast<float>(next()); });
  return state;
}

}  // namespace chuhe

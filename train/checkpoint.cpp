#include "train/checkpoint.hpp"

#include <bit>

#include "core/sealed_format.hpp"

namespace chuhe {
namespace {

constexpr SealedFormat kCheckpointFormat{.magic = "CHUHECKP", .version = 1, .header_size = 40};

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
  std::string bytes = kCheckpointFormat.opening();
  for (const std::uint64_t number : std::initializer_list<std::uint64_t>{
           static_cast<std::uint64_t>(plan.width), static_cast<std::uint64_t>(plan.epochs), plan.seed, plan.seed >> 32U,
           plan.samples_fingerprint, steps, losses.size()}) {
    put_number(bytes, static_cast<std::uint32_t>(number), 4);
  }
  for_each_float(*this, [&bytes](float value) { put_number(bytes, std::bit_cast<std::uint32_t>(value), 4); });
  return sealed(std::move(bytes));
}

Result<TrainingState> TrainingState::parse(std::string_view bytes) {
  const Phrase is_foreign{"it is not a checkpoint of chuhe's trainer", "这不是 chuhe 训练器的检查点文件"};
  if (auto fault = kCheckpointFormat.fault_of(bytes, is_foreign)) return *fault;
  std::size_t at = kCheckpointFormat.opening().size();
  const auto next = [&] { return get_number(bytes, std::exchange(at, at + 4), 4); };
  const std::size_t body = bytes.size() - kSealSize;

  TrainingPlan plan{static_cast<int>(next()), static_cast<int>(next()), next()};
  plan.seed |= std::uint64_t{next()} << 32U;
  plan.samples_fingerprint = next();
  if (!Network::is_width(plan.width)) return damaged_file();
  TrainingState state(plan);
  state.steps = next();
  const std::int64_t epochs_done = next();
  if (epochs_done > plan.epochs || body != at + 4 * (2 * epochs_done + 3 * state.momentum.size())) {
    return damaged_file();
  }
  state.losses.resize(epochs_done);
  for_each_float(state, [&next](float& value) { value = std::bit_cast<float>(next()); });
  return state;
}

}  // namespace chuhe

#include "train/training_files.hpp"

#include "platform/byte_source.hpp"
#include "platform/output_file.hpp"

namespace chuhe {

bool holds_training_games(const std::string& path) {
  if (!holds_anything(path)) return false;
  auto source = open_input(path);
  return source && starts_like_training_games(PeekableSource(std::move(*source)).peek(4));
}

Result<std::uint64_t> read_training_file(const std::string& path,
                                         const std::function<void(const TrainingGame&)>& visit) {
  const auto source = open_input(path);
  if (!source) return source.error();
  auto skipped = read_training_games(**source, visit);
  if (skipped) return skipped;
  return phrase("{}: {}", "{}：{}", path, skipped.error());
}

std::optional<TrainingGame> training_game_of(const Record& record) {
  const auto half_points = record.half_points_of(Side::red);
  if (record.error || !half_points) return std::nullopt;
  return TrainingGame{record.game, {}, *half_points};
}

Result<OutputFile> open_for_training_games(const std::string& path) {
  if (holds_anything(path) && !holds_training_games(path)) {
    return phrase("{} is not a file of training games, so none can be added to it", "{} 不是训练棋局文件，不能向它追加",
                  path);
  }
  return OutputFile::open(path, OutputFile::Mode::append);
}

}  // namespace chuhe

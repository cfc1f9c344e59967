#pragma once

#include <functional>
#include <optional>
#include <string>

#include "platform/output_file.hpp"
#include "records/record.hpp"
#include "train/training_game.hpp"

namespace chuhe {

bool holds_training_games(const std::string& path);
// Returns how many bytes belonged to no game.
Result<std::uint64_t> read_training_file(const std::string& path,
                                         const std::function<void(const TrainingGame&)>& visit);

// Empty for a game with no result, or one that could not be read to its end.
std::optional<TrainingGame> training_game_of(const Record& record);

// For appending. A file that holds anything else is refused.
Result<OutputFile> open_for_training_games(const std::string& path);

}  // namespace chuhe

#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "train/training_game.hpp"

namespace chuhe {

// Visits the games of self-play files and game collections alike, leaving out those with no result.
// What cannot be read goes to `warn`; a file that cannot be opened is the error returned.
std::optional<Phrase> for_each_training_game(const std::vector<std::string>& paths,
                                             const std::function<void(const TrainingGame&)>& visit,
                                             const std::function<void(const Phrase&)>& warn);

// For appending. A file that holds anything else is refused.
Result<OutputFile> open_for_training_games(const std::string& path);

// Whether a static evaluation can be expected to judge the position at `ply`: no check, and no capture that pays.
bool is_worth_learning(const TrainingGame& game, int ply);

}  // namespace chuhe

#pragma once

// What the train commands read.

#include <functional>

#include "cli/output/console.hpp"
#include "cli/shared_flags.hpp"
#include "train/training_files.hpp"

namespace chuhe {

inline void read_training_input(const Arguments& arguments, Console& console,
                                const std::function<void(const TrainingGame&)>& visit) {
  if (arguments.operands().empty()) throw Refusal{{"name files of games to learn from", "请指定用来训练的棋谱文件"}};
  if (const auto fault = for_each_training_game(arguments.operands(), visit,
                                                [&console](const Phrase& words) { console.complain(words); })) {
    throw Refusal{*fault};
  }
}

inline Refusal nothing_to_learn_from() {
  return {{"the files hold no finished game with a quiet position", "文件里没有已分胜负且含有平稳局面的棋局"}};
}

}  // namespace chuhe

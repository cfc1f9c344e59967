#pragma once

// What the train commands read.

#include <functional>

#include "cli/read_summary.hpp"
#include "cli/shared_flags.hpp"
#include "platform/folders.hpp"
#include "train/training_files.hpp"

namespace chuhe {

inline Refusal nothing_to_learn_from() {
  return Refusal{{"the files hold no finished game with a quiet position", "文件里没有已分胜负且含有平稳局面的棋局"}};
}

// Visits the games of self-play files and of collections alike, and says what was left out.
[[nodiscard]] inline ExitStatus read_training_input(const std::vector<std::string>& paths, Console& console,
                                                    const std::function<void(const TrainingGame&)>& visit) {
  if (paths.empty()) throw Refusal{{"name files of games to learn from", "请指定用来训练的棋谱文件"}};
  std::vector<std::string> others;
  ExitStatus status = ExitStatus::done;
  for (const std::string& path : or_refuse(files_in(paths))) {
    if (!holds_training_games(path)) {
      others.push_back(path);
    } else if (const std::uint64_t skipped = or_refuse(read_training_file(path, visit)); skipped > 0) {
      console.complain(phrase("{}: {} bytes are damaged or of a later format, and were skipped",
                              "{}：有 {} 字节已损坏或属于更新的格式，已跳过", path, skipped));
      status = ExitStatus::some_input_failed;
    }
  }
  if (others.empty()) return status;
  Selection selection(or_refuse(Collection::open(others)), {.drops_duplicates = true});
  ReadSummary summary(console);
  int unfinished = 0;
  while (const auto record = selection.next()) {
    summary.report(*record);
    if (const auto game = training_game_of(*record)) visit(*game);
    unfinished += !record->error && record->result == "*" ? 1 : 0;
  }
  if (unfinished > 0) {
    console.complain(phrase("games left out for having no result: {}", "有 {} 局没有结果，没有使用", unfinished));
  }
  return summary.close(selection) == ExitStatus::done ? status : ExitStatus::some_input_failed;
}

}  // namespace chuhe

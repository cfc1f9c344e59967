#include "train/training_files.hpp"

#include "core/legal_moves.hpp"
#include "records/collection.hpp"
#include "search/exchange.hpp"

namespace chuhe {
namespace {

bool holds_training_games(const std::string& path) {
  if (!holds_anything(path)) return false;
  auto source = open_input(path);
  return source && starts_like_training_games(PeekableSource(std::move(*source)).peek(4));
}

}  // namespace

std::optional<Phrase> for_each_training_game(const std::vector<std::string>& paths,
                                             const std::function<void(const TrainingGame&)>& visit,
                                             const std::function<void(const Phrase&)>& warn) {
  for (const std::string& path : paths) {
    if (holds_training_games(path)) {
      const auto source = open_input(path);
      const auto skipped = source ? read_training_games(**source, visit) : source.error();
      if (!skipped) return phrase("{}: {}", "{}：{}", path, skipped.error());
      if (*skipped > 0) {
        warn(phrase("{}: {} bytes are damaged or of a later format, and were skipped",
                    "{}：有 {} 字节已损坏或属于更新的格式，已跳过", path, *skipped));
      }
      continue;
    }
    auto collection = Collection::open({path});
    if (!collection) return collection.error();
    while (auto record = collection->next()) {
      if (record->error) warn(describe(*record, *record->error));
      if (record->error || record->result == "*") continue;
      visit({std::move(record->game), {}, record->result == "1-0" ? 2 : record->result == "0-1" ? 0 : 1});
    }
  }
  return std::nullopt;
}

Result<OutputFile> open_for_training_games(const std::string& path) {
  if (holds_anything(path) && !holds_training_games(path)) {
    return phrase("{} is not a file of training games, so none can be added to it", "{} 不是训练棋局文件，不能向它追加",
                  path);
  }
  return OutputFile::open(path, OutputFile::Mode::append);
}

bool is_worth_learning(const TrainingGame& game, int ply) {
  constexpr int kBookPlies = 8;
  constexpr int kLongestShuffle = 40;
  const Position& position = game.game.position_at(ply);
  const Board& board = position.board();
  if (position.in_check() || board.is_capture(game.game.moves()[ply])) return false;
  // People's first moves, and long shuffling, repeat the same positions many times over.
  if ((game.scores.empty() && ply < kBookPlies) || position.counted_plies() > kLongestShuffle) return false;
  if (!game.scores.empty() && game.scores[ply].is_decisive()) return false;
  // A person may have overlooked the capture, and a search may have put it off.
  const MoveList captures = legal_captures(board);
  return std::none_of(captures.begin(), captures.end(),
                      [&](Move move) { return exchange_gains(board, move, kExchangeValue[PieceType::pawn] + 1); });
}

}  // namespace chuhe

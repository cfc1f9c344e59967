// The compressed libraries of CCBridge's first versions.

#include <zlib.h>

#include "core/text/words.hpp"
#include "records/binary/binary_formats.hpp"
#include "records/binary/cursor.hpp"
#include "records/replay.hpp"
#include "records/shared_layouts.hpp"

namespace chuhe {
namespace {

constexpr std::size_t kTimestampsSize = 38;

// As much as is sound.
std::string unpacked_library(std::string_view file) {
  constexpr std::size_t kLargestExpansion = 1032;  // that zlib can reach
  constexpr std::size_t kLargest = 1 << 28;
  Cursor cursor(file, 16);
  std::string bytes(std::min({std::size_t{cursor.number(4)}, kLargestExpansion * file.size(), kLargest}), '\0');
  uLongf size = bytes.size();
  uncompress(reinterpret_cast<Bytef*>(bytes.data()), &size, reinterpret_cast<const Bytef*>(cursor.rest().data()),
             cursor.rest().size());
  bytes.resize(size);
  return bytes;
}

class OldLibrary {
 public:
  explicit OldLibrary(const BinaryFile& file)
      : bytes_(unpacked_library(file.bytes)), decoder_(file.decoder), library_(bytes_) {
    file.assume("GBK");
    for (int skipped = 0; skipped < 5; ++skipped) next_text(library_);
    library_.take(kTimestampsSize);
    games_left_ = library_.number(4);
    next_text(library_);
    if (library_.has_overrun()) games_left_ = 1;
  }

  std::optional<Record> next() {
    if (games_left_ == 0) return std::nullopt;
    const std::size_t size = library_.number(4);
    const std::string_view game = library_.take(size - 4);
    if (!library_.has_overrun()) {
      --games_left_;
      return replay(read_game(Cursor(game)));
    }
    return unreadable(phrase("the library is damaged or cut short, so its last {} games are lost",
                             "棋库已损坏或不完整，最后 {} 局无法读取", std::exchange(games_left_, 0)));
  }

 private:
  std::string text_of(std::string_view bytes) const { return replaced(decoder_.decode_field(bytes), "||", "\n"); }
  std::string next_text(Cursor& cursor) const { return text_of(cursor.take(cursor.number(4))); }

  Draft read_game(Cursor game) const {
    Draft draft{.gives_points = true};
    Slots slots;
    for (std::optional<Square>& slot : slots) {
      const int point = game.byte();
      slot = point_by_row(point / 16 - 1, point % 16 - 1);
    }
    draft.setup = setup_of(slots);
    const auto read_tags = [&](std::initializer_list<std::string_view> names) {
      for (const std::string_view name : names) {
        if (const std::string value = next_text(game); !name.empty()) draft.tags.set(name, value);
      }
    };
    game.take(12);
    read_tags({"Title", "", "", "", "", "Red", "Black"});
    draft.result = result_of_code(game.number(4));
    read_tags({"Annotator", "", "Author", ""});
    draft.moves[kRoot].remark = remark_of(next_text(game));
    draft.setup->to_move = game.byte() == 1 ? Side::red : Side::black;
    game.take(kTimestampsSize);
    read_moves(game, draft);
    return draft;
  }

  // A move follows the latest one whose number is one less. The comments come after all the moves, a line each.
  void read_moves(Cursor& game, Draft& draft) const {
    Cursor moves(game.take(std::size_t{6} * game.number(4)));
    if (game.has_overrun()) return draft.fail(0, cut_short());
    for (std::vector<int> path{kRoot}; !moves.rest().empty();) {
      const std::size_t ply = moves.number(2);
      const int from = moves.byte();
      const int to = moves.byte();
      moves.take(2);
      if (ply == 0 || ply > path.size()) return draft.fail(0, {"the moves are out of order", "着法的顺序已损坏"});
      DraftMove move = move_by_rows(from / 16, from % 16, to / 16, to % 16);
      move.remark = remark_of(text_of(game.take(game.rest().find("\r\n"))));
      game.take(2);
      path.resize(ply);
      path.push_back(draft.add_move(path.back(), std::move(move)));
    }
  }

  std::string bytes_;
  TextDecoder& decoder_;
  Cursor library_;
  std::uint32_t games_left_;
};

}  // namespace

RecordSource read_old_cbl(BinaryFile file) {  // NOLINT(performance-unnecessary-value-param): it is a BinaryReader
  return [library = std::make_shared<OldLibrary>(file)] { return library->next(); };
}

}  // namespace chuhe

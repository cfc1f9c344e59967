#include "records/binary/binary_formats.hpp"

#include "platform/folders.hpp"
#include "records/binary/cursor.hpp"
#include "records/replay.hpp"

namespace chuhe {
namespace {

using namespace std::string_view_literals;  // NOLINT(google-build-using-namespace)

RecordSource only(Record record) {
  return [left = std::optional(std::move(record))]() mutable { return std::exchange(left, std::nullopt); };
}

template <Draft (*kRead)(const BinaryFile&)>
RecordSource one_game(BinaryFile file) {  // NOLINT(performance-unnecessary-value-param): every reader's signature
  Draft draft = kRead(file);
  draft.gives_points = true;
  return only(replay(std::move(draft)));
}

RecordSource refuse_database(BinaryFile /*file*/) {  // NOLINT(performance-unnecessary-value-param)
  return only(
      unreadable({"this is an opening book or a database, not a file of games", "这是开局库或数据库，不是棋谱"}));
}

// It has no magic number, and no zero byte: only strings behind their lengths, the first of them short.
bool starts_like_mxq(std::string_view start) {
  constexpr int kLongestRoomName = 48;
  if (Cursor(start).byte() > kLongestRoomName) return false;
  for (Cursor cursor(start); !cursor.has_overrun();) {
    if (cursor.take(cursor.byte()) == "Moves") return true;
  }
  return false;
}

}  // namespace

BinaryReader binary_reader_for(std::string_view start, const std::string& name) {
  if (starts_like_mxq(start)) return one_game<read_mxq>;
  // Text may say anything, the marks below included.
  if (start.find('\0') == std::string_view::npos) return nullptr;
  if (start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF")) return nullptr;

  if (start.starts_with("XQ")) return one_game<read_xqf>;
  if (start.starts_with("CCBridge Record\0"sv)) return one_game<read_cbr>;
  if (start.starts_with("CCBridgeLibrary\0"sv)) return read_cbl;
  if (start.starts_with("CCBridge\x15\0\0\0"sv)) return read_old_cbl;
  if (start.starts_with("SQLite format 3\0"sv)) return refuse_database;
  if (start.starts_with("\1\0\x12\0"sv)) return one_game<read_17pk_ccm>;
  if (start.starts_with("GL")) return one_game<read_ourgame>;

  const std::string extension = extension_of(name);
  if (extension == ".ccm") return one_game<read_china_games_ccm>;
  if (extension == ".chn" || extension == ".xqi") return one_game<read_old_ourgame>;
  return extension == ".dat" ? refuse_database : nullptr;
}

}  // namespace chuhe

// What the game servers MoveSky, 17pk, ChinaGames and Ourgame save: one line of moves from the usual start.

#include "core/text/unicode.hpp"
#include "records/binary/binary_formats.hpp"
#include "records/binary/cursor.hpp"

namespace chuhe {
namespace {

void append(Draft& draft, DraftMove move) { draft.add_move(draft.moves.size() - 1, std::move(move)); }

// Where the four numbers of a move lie in each of a run of records.
struct MoveLayout {
  std::size_t first_at;
  std::size_t size;
  std::array<std::size_t, 4> fields;  // the source's file and row, then the target's
  bool may_be_turned;                 // if Black saved the game, its points are seen from Black's side
};

Draft read_move_records(std::string_view bytes, const MoveLayout& layout) {
  Draft draft;
  Cursor cursor(bytes, layout.first_at);
  bool is_turned = false;
  while (cursor.rest().size() > std::max(layout.fields[2], layout.fields[3])) {
    const std::string_view record = cursor.take(std::min(layout.size, cursor.rest().size()));
    const auto field = [&](std::size_t index, int count) {
      const int value = static_cast<int>(get_number(record, layout.fields[index], 1));
      return is_turned ? count - 1 - value : value;
    };
    if (!draft.has_moves()) is_turned = layout.may_be_turned && field(1, kRankCount) < kRankCount / 2;
    append(draft, move_by_rows(field(0, kFileCount), field(1, kRankCount), field(2, kFileCount), field(3, kRankCount)));
  }
  if (cursor.has_overrun() || !cursor.rest().empty()) draft.fail(0, cut_short());
  return draft;
}

// "red-result-black", where the result is Red's. False if the text is not that.
bool read_mxq_players(const std::string& text, Draft& draft) {
  for (const auto& [word, result] :
       {std::pair{"-胜-", "1-0"}, {"-勝-", "1-0"}, {"-负-", "0-1"}, {"-負-", "0-1"}, {"-和-", "1/2-1/2"}}) {
    const std::size_t at = text.find(word);
    if (at == std::string::npos) continue;
    draft.tags.set("Red", text.substr(0, at));
    draft.tags.set("Black", text.substr(at + std::string_view(word).size()));
    draft.result = result;
    return true;
  }
  return false;
}

}  // namespace

Draft read_mxq(const BinaryFile& file) {
  Cursor cursor(file.bytes);
  const auto next_string = [&cursor] { return cursor.take(cursor.byte()); };
  std::vector<std::string_view> heading;
  while (!cursor.has_overrun() && (heading.empty() || heading.back() != "Moves")) heading.push_back(next_string());
  heading.resize(11);
  Draft draft;
  // The word for the result is found in only one of the format's two encodings.
  file.assume(read_mxq_players(TextDecoder("Big5").decode_field(heading[2]), draft) ? "Big5" : "GBK");
  const auto text = [&](std::size_t index) { return file.decoder.decode_field(heading[index]); };
  draft.tags.set("Site", text(0));
  draft.tags.set("Date", text(1));
  if (!read_mxq_players(text(2), draft)) draft.tags.set("Title", text(2));
  draft.tags.set("RedElo", text(3));
  draft.tags.set("BlackElo", text(4));
  draft.tags.set("Termination", text(10));
  for (std::string_view word = next_string(); word != "Ends" && !cursor.has_overrun(); word = next_string()) {
    DraftMove move{.text = file.decoder.decode_field(word)};
    if (word.size() == 5) move.move = CoordinateMove{word[0] - '0', word[1] - 'A', word[3] - '0', word[4] - 'A'};
    append(draft, std::move(move));
  }
  if (cursor.has_overrun()) draft.fail(0, cut_short());
  return draft;
}

Draft read_17pk_ccm(const BinaryFile& file) { return read_move_records(file.bytes, {12, 9, {3, 4, 5, 6}, false}); }
Draft read_china_games_ccm(const BinaryFile& file) { return read_move_records(file.bytes, {0, 7, {3, 5, 4, 6}, true}); }
Draft read_old_ourgame(const BinaryFile& file) { return read_move_records(file.bytes, {188, 32, {4, 6, 8, 10}, true}); }

Draft read_ourgame(const BinaryFile& file) {
  file.assume("GBK");
  const auto text = [&file](std::size_t at, std::size_t size) {
    const std::string_view field = Cursor(file.bytes, at).take(size);
    return file.decoder.decode_field(field.substr(0, field.find('\0')));
  };
  Draft draft;
  draft.tags.set("Date", text(8, 24));
  draft.tags.set("Red", text(120, 20));
  draft.tags.set("Black", text(160, 20));
  Cursor count(file.bytes, 364);
  const std::size_t plies = count.number(4);
  for (std::size_t ply = 0; ply < plies && !draft.error; ++ply) {
    Cursor move(file.bytes, 522 + 36 * ply);
    const int from = move.byte();
    const int to = move.byte();
    if (move.has_overrun()) draft.fail(0, cut_short());
    if (!draft.error) append(draft, move_by_rows(from % 16, from / 16, to % 16, to / 16));
  }
  if (count.has_overrun()) draft.fail(0, cut_short());
  return draft;
}

}  // namespace chuhe

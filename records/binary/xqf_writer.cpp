#include "records/binary/xqf_writer.hpp"

#include "core/bytes.hpp"
#include "core/fen.hpp"
#include "core/text/unicode.hpp"
#include "records/binary/xqf_layout.hpp"
#include "records/io/encoding.hpp"
#include "records/marks.hpp"
#include "records/shared_layouts.hpp"
#include "records/text/pgn_tag.hpp"

namespace chuhe {
namespace {

int xqf_point(Square square) { return kRankCount * square.file() + square.rank(); }

// Writes as many whole characters as fit, and returns whether that was all of them.
bool fill_field(std::string& header, const xqf::Field& field, std::string_view value) {
  std::u32string kept = to_utf32(value).substr(0, field.size);
  while (to_gbk(to_utf8(kept)).size() >= field.size) kept.pop_back();
  const std::string bytes = to_gbk(to_utf8(kept));
  header[field.at] = static_cast<char>(bytes.size());
  header.replace(field.at + 1, bytes.size(), bytes);
  return to_utf8(kept) == value;
}

// Returns the tags that it has no room for.
std::string fill_header(std::string& header, const Record& record) {
  const Position& start = record.game.start();
  header[xqf::kVersionAt] = xqf::kPlainVersion;
  for (std::size_t at = xqf::kSlotsAt; const std::optional<Square>& slot : slots_of(start.board())) {
    header[at++] = static_cast<char>(slot ? xqf_point(*slot) : 0xFF);
  }
  header[xqf::kSideAt] = start.side_to_move() == Side::red ? 0 : 1;
  header[xqf::kResultAt] = static_cast<char>(code_of_result(record.result));
  header[xqf::kTypeAt] = start.board() == Position::start().board() ? 0 : 3;

  std::string spare;
  for (const auto& [name, value] : record.descriptive_tags()) {
    const auto field = std::find_if(xqf::kFields.begin(), xqf::kFields.end(),
                                    [&tag = name](const xqf::Field& each) { return same_letters(each.tag, tag); });
    if (!value.empty() && (field == xqf::kFields.end() || !fill_field(header, *field, value))) {
      spare += tag_line(name, value);
    }
  }
  if (start.counted_plies() != 0 || start.move_number() != 1) spare += tag_line("FEN", to_fen(start));
  return spare;
}

}  // namespace

std::string to_xqf(const Record& record) {
  std::string bytes = "XQ" + std::string(xqf::kHeaderSize - 2, '\0');
  const std::string spare_tags = fill_header(bytes, record);
  const MoveTree& tree = record.tree;
  for (std::vector<int> waiting{kRoot}; !waiting.empty();) {
    const int node = waiting.back();
    waiting.pop_back();
    const int child = tree.first_child(node);
    const int sibling = tree.next_sibling(node);
    if (sibling != kNoNode) waiting.push_back(sibling);
    if (child != kNoNode) waiting.push_back(child);

    Remark remark = tree[node].remark;
    if (node == kRoot && !spare_tags.empty()) {
      remark.add_comment(fmt::format("{}\n{}", xqf::kSpareTagsLine, spare_tags));
    }
    const std::string comment = to_gbk(replaced(as_one_comment(remark), "\n", "\r\n"));
    put_number(bytes, xqf_point(tree[node].move.from()) + xqf::kFromOffset, 1);
    put_number(bytes, xqf_point(tree[node].move.to()) + xqf::kToOffset, 1);
    put_number(bytes, (child != kNoNode ? 0xF0U : 0) | (sibling != kNoNode ? 0x0FU : 0), 1);
    put_number(bytes, node == kRoot ? 0xFF : 0, 1);
    put_number(bytes, comment.size(), 4);
    bytes += comment;
  }
  return bytes;
}

}  // namespace chuhe

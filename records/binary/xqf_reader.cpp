#include "core/text/unicode.hpp"
#include "core/text/words.hpp"
#include "records/binary/binary_formats.hpp"
#include "records/binary/cursor.hpp"
#include "records/binary/xqf_layout.hpp"
#include "records/shared_layouts.hpp"
#include "records/text/pgn_tag.hpp"

namespace chuhe {
namespace {

// From version 11 on, the position and the moves are scrambled with these.
struct XqfKeys {
  explicit XqfKeys(std::string_view header) : version(get_number(header, xqf::kVersionAt, 1)) {
    if (version <= xqf::kPlainVersion) return;
    constexpr std::string_view kStreamSource = "[(C) Copyright Mr. Dong Shiwei.]";
    const auto key = [header](std::size_t index) { return get_number(header, 12 + index, 1); };
    const auto mixed = [&key](std::size_t index) { return 54 * key(index) * key(index) + 221; };
    piece = mixed(1) * key(1);
    from = mixed(2) * piece;
    to = mixed(3) * from;
    comment = (256 * key(0) + key(1)) % 32'000 + 767;
    for (std::size_t index = 0; index < stream.size(); ++index) {
      stream[index] =
          ((key(index % 4) & get_number(header, 3, 1)) | get_number(header, 8 + index % 4, 1)) & kStreamSource[index];
    }
  }

  std::uint32_t version;
  std::uint8_t piece = 0;
  std::uint8_t from = 0;
  std::uint8_t to = 0;
  std::uint32_t comment = 0;
  std::array<std::uint8_t, 32> stream{};
};

void read_xqf_header(const BinaryFile& file, const XqfKeys& keys, Draft& draft) {
  const std::string_view header = file.bytes;
  Slots slots;
  for (int stored = 0; stored < kSlotCount; ++stored) {
    const std::uint8_t point = get_number(header, xqf::kSlotsAt + stored, 1) - keys.piece;
    if (point >= kSquareCount) continue;
    slots[keys.version >= 12 ? (stored + keys.piece + 1) % kSlotCount : stored] =
        Square(File{point / kRankCount}, Rank{point % kRankCount});
  }
  draft.setup = setup_of(slots);
  draft.setup->to_move = header[xqf::kSideAt] == 1 ? Side::black : Side::red;
  draft.result = result_of_code(get_number(header, xqf::kResultAt, 1));
}

// It leaves the comments as bytes.
void read_xqf_tree(const BinaryFile& file, const XqfKeys& keys, Draft& draft) {
  std::string body = file.bytes.substr(xqf::kHeaderSize);
  for (std::size_t at = 0; at < body.size(); ++at) body[at] = static_cast<char>(body[at] - keys.stream[at % 32]);
  const bool is_plain = keys.version <= xqf::kPlainVersion;
  Cursor cursor(body);
  for (PreorderTree tree(draft); !tree.is_complete();) {
    if (cursor.rest().empty() && !draft.has_moves()) {
      draft.warnings.push_back({0,
                                {"the file promises moves but ends before the first, so only the position was read",
                                 "文件标明有着法，却在第一步之前就结束了，所以只读入了局面"}});
      return;
    }
    const std::uint8_t from = cursor.byte() - xqf::kFromOffset - keys.from;
    const std::uint8_t to = cursor.byte() - xqf::kToOffset - keys.to;
    const std::uint32_t flags = cursor.number(2);
    DraftMove move{CoordinateMove{from / kRankCount, from % kRankCount, to / kRankCount, to % kRankCount}};
    if (cursor.has_overrun()) return draft.fail(0, cut_short());
    if (is_plain || (flags & 0x20U) != 0) {
      move.remark.comment = cursor.take(cursor.number(4) - keys.comment);
    }
    if (cursor.has_overrun()) move.remark = {};
    tree.add(std::move(move), (flags & (is_plain ? 0xF0U : 0x80U)) != 0, (flags & (is_plain ? 0x0FU : 0x40U)) != 0);
    if (cursor.has_overrun()) return draft.fail(0, cut_short());
  }
}

std::string_view bytes_of(const xqf::Field& field, std::string_view header) {
  return header.substr(field.at + 1, std::min<std::size_t>(get_number(header, field.at, 1), field.size - 1));
}

// The encoding is told from all the file's strings together.
void choose_xqf_encoding(const BinaryFile& file, const Draft& draft) {
  constexpr std::size_t kEnoughText = 1 << 14;
  std::string sample;
  for (const xqf::Field& field : xqf::kFields) sample.append(bytes_of(field, file.bytes)) += '\0';
  for (int node = 0; node < draft.moves.size(); ++node) {
    const std::string& comment = draft.moves[node].remark.comment;
    const bool is_ascii = std::none_of(comment.begin(), comment.end(), [](unsigned char byte) { return byte >= 0x80; });
    if (!is_ascii && sample.size() < kEnoughText) sample.append(comment) += '\0';
  }
  file.decoder.choose(sample);
  // XQF's own encoding, which chuhe writes too, is GBK. A mere guess does not overrule it, and counts as no answer.
  if (file.decoder.doubt()) {
    file.decoder = TextDecoder();
    file.decoder.choose({});
  }
}

void decode_xqf_text(const BinaryFile& file, Draft& draft) {
  for (const xqf::Field& field : xqf::kFields) {
    std::string text = tidy_comment(file.decoder.decode_field(bytes_of(field, file.bytes)));
    if (text.ends_with("\uFFFD")) text.resize(text.size() - 3);  // left over from a longer string
    draft.tags.set(field.tag, text);
  }
  for (int node = 0; node < draft.moves.size(); ++node) {
    Remark& remark = draft.moves[node].remark;
    if (!remark.comment.empty()) remark = remark_of(file.decoder.decode(remark.comment, true));
  }
}

void lift_spare_tags(Draft& draft) {
  std::string& comment = draft.moves[kRoot].remark.comment;
  const std::size_t start = comment.rfind(xqf::kSpareTagsLine);
  if (start == std::string::npos) return;
  for (const std::string_view line : split_words(std::string_view(comment).substr(start), "\n")) {
    if (const auto tag = scan_tag(to_utf32(line))) draft.tags.set(tag->name, tag->value);
  }
  comment = tidy_comment(comment.substr(0, start));
}

}  // namespace

Draft read_xqf(const BinaryFile& file) {
  Draft draft;
  if (file.bytes.size() < xqf::kHeaderSize) {
    draft.fail(0, cut_short());
    return draft;
  }
  const XqfKeys keys(file.bytes);
  read_xqf_header(file, keys, draft);
  read_xqf_tree(file, keys, draft);
  choose_xqf_encoding(file, draft);
  decode_xqf_text(file, draft);
  lift_spare_tags(draft);
  return draft;
}

}  // namespace chuhe

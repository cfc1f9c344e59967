#include "cli/picture_input.hpp"

#include <algorithm>

#include "core/fen.hpp"
#include "core/notation/move_list.hpp"
#include "core/text/keywords.hpp"
#include "pictures/files/decode.hpp"
#include "platform/byte_source.hpp"
#include "platform/folders.hpp"
#include "platform/output_file.hpp"
#include "records/io/decompress.hpp"

namespace chuhe {
namespace {

Result<ScannedBoard> scan_source(ByteSource& source) {
  const auto bytes = read_whole(source, kMostPictureBytes);
  return bytes ? scan_picture(*bytes) : bytes.error();
}

Result<Position> position_on(const ScannedBoard& board, std::optional<Side> to_move) {
  auto position = Position::from(board.setup(to_move));
  if (position) return position;
  return phrase("it was read as {}, which cannot be: {}", "识别的结果是 {}，但这不是合法的局面：{}",
                to_fen(board.setup(to_move)), position.error());
}

Record picture_record(ByteSource& source, std::optional<Side> to_move) {
  const auto board = scan_source(source);
  if (!board) return unreadable(board.error());
  const auto position = position_on(*board, to_move);
  Record record = position ? position_record(Game(*position), 0) : unreadable(position.error());
  if (const auto doubts = describe_doubts(*board)) record.warnings.push_back({0, *doubts});
  if (position && !to_move) record.warnings.push_back({0, describe_assumed_turn(position->side_to_move())});
  return record;
}

bool may_hold_picture(const std::string& path) {
  // What is peeked at in a pipe would be lost.
  auto source = path != "-" && !is_device_or_pipe(path) ? open_input(path) : Phrase{};
  if (!source || names_picture({&path, 1})) return true;
  PeekableSource bytes(std::move(*source));
  const std::string_view start = bytes.peek(Archive::kBytesToRecognise);
  return Archive::starts_like_one(start) || is_compressed(start);
}

Refusal turn_without_picture() {
  return Refusal{
      {"--turn is for a picture; a FEN says itself whose move it is", "--turn 只用于图片；FEN 本身已经说明轮到谁走"}};
}

}  // namespace

Flag flag::turn() {
  return {"turn",
          "red|black",
          {"whose move it is in a picture (default: Red's, unless Black is in check)",
           "图片里轮到谁走（默认红方；黑方被将军时为黑方）"}};
}

bool names_picture(std::span<const std::string> operands) {
  if (operands.empty() || (operands.size() > 1 && operands[1] != "moves" && !is_move_list(operands[1]))) return false;
  // By its name too, so that one that is missing or spoilt gets a message about pictures.
  const std::string extension = extension_of(operands[0]);
  const bool has_the_name = extension == ".png" || extension == ".jpg" || extension == ".jpeg";
  if (has_the_name) return operands[0].find("://") == std::string::npos;
  auto source = operands[0] != "-" && holds_anything(operands[0]) ? open_input(operands[0]) : Phrase{};
  return source && starts_like_picture(PeekableSource(std::move(*source)).peek(kBytesToRecognisePicture));
}

Result<ScannedBoard> scan_file(const std::string& path) {
  const auto source = open_input(path);
  if (!source) return source.error();
  auto board = scan_source(**source);
  if (board) return board;
  return phrase("{}: {}", "{}：{}", path, board.error());
}

Phrase describe_assumed_turn(Side side) {
  return phrase("{} is taken to move; --turn says otherwise", "按{}先走处理；可以用 --turn 指定", name_of(side));
}

Game read_game_or_picture(const Arguments& arguments, Console& console) {
  std::vector<std::string> operands = arguments.operands();
  if (!names_picture(operands)) {
    if (arguments.has("turn")) throw turn_without_picture();
    return read_game(arguments, operands);
  }
  const std::string path = operands[0];
  const ScannedBoard board = or_refuse(scan_file(path));
  if (const auto doubts = describe_doubts(board)) console.complain(phrase("{}: {}", "{}：{}", path, *doubts));
  const auto position = position_on(board, arguments.keyword("turn", kSides));
  if (!position) throw Refusal{phrase("{}: {}", "{}：{}", path, position.error())};
  if (!arguments.has("turn")) console.note(describe_assumed_turn(position->side_to_move()));
  operands[0] = to_fen(*position);
  return read_game(arguments, operands);
}

Collection open_collection_with_pictures(const Arguments& arguments) {
  Collection collection = open_collection(arguments);
  if (arguments.has("turn") && std::ranges::none_of(collection.files(), may_hold_picture)) throw turn_without_picture();
  collection.read_also([to_move = arguments.keyword("turn", kSides)](PeekableSource& source) -> std::optional<Record> {
    if (!starts_like_picture(source.peek(kBytesToRecognisePicture))) return std::nullopt;
    return picture_record(source, to_move);
  });
  return collection;
}

Phrase advice_to_scan() {
  return {"this is a picture, which this command does not read; chuhe scan gives its FEN",
          "这是图片，这个命令不能读取；chuhe scan 可以识别出它的 FEN"};
}

std::optional<Record> refused_picture(PeekableSource& source) {
  if (!starts_like_picture(source.peek(kBytesToRecognisePicture))) return std::nullopt;
  return unreadable(advice_to_scan());
}

}  // namespace chuhe

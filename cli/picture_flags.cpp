#include "cli/picture_flags.hpp"

#include "core/fen.hpp"
#include "core/text/keywords.hpp"
#include "pictures/files/decode.hpp"
#include "platform/byte_source.hpp"
#include "platform/folders.hpp"
#include "platform/output_file.hpp"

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
  return record;
}

}  // namespace

Flag flag::turn() {
  return {"turn",
          "red|black",
          {"whose move it is in a picture (default: Red's, unless Black is in check)",
           "图片里轮到谁走（默认红方；黑方被将军时为黑方）"}};
}

std::vector<Flag> with_look_flags(std::vector<Flag> flags) {
  flags.insert(
      flags.end(),
      {{"style",
        "colour|print",
        {"of a picture: in colour, or in black and white", "图片的样式：彩色，或适合印刷的黑白"}},
       {"pieces",
        "NAME",
        {"in a picture: chinese (default), traditional or pictures",
         "图片里的棋子：chinese（简体，默认）、traditional（繁体）或 pictures（图形）"},
        keywords_of(kPieceFaces, "|")},
       {"bottom", "red|black", {"the side at the bottom of a picture (default red)", "图片下方是哪一方（默认 red）"}},
       {"no-numbers", "", {"leave the files' numbers out of a picture", "图片里不标纵线的号码"}},
       {"caption", "TEXT", {"under a picture, or over a worksheet", "图片下方的图注，或练习卷的标题"}},
       {"width", "PIXELS", {"of a picture (default 940, or 470 for a GIF)", "图片的宽度（默认 940，GIF 为 470）"}},
       {"delay", "TIME", {"for each move of a GIF (default 1s)", "GIF 里每着棋停留的时间（默认 1s）"}}});
  return flags;
}

Json read_picture_fields(const Arguments& arguments, const Console& console) {
  Json fields{{"lang", console.say({"en", "zh"})},
              {"notation", keyword_of(read_page_notation(arguments, console))},
              {"numbers", !arguments.has("no-numbers")}};
  if (const auto style = arguments.choice<BoardStyle>(
          "style", {{"colour", BoardStyle::colour}, {"color", BoardStyle::colour}, {"print", BoardStyle::print}})) {
    fields["style"] = keyword_of(*style);
  }
  if (const auto faces = arguments.keyword("pieces", kPieceFaces)) fields["pieces"] = keyword_of(*faces);
  if (const auto side = arguments.keyword("bottom", kSides)) fields["bottom"] = keyword_of(*side);
  if (const auto delay = arguments.duration("delay")) fields["delay"] = delay->count();
  if (const auto move = arguments.text("last-move")) fields["last_move"] = *move;
  for (const char* name : {"caption", "width"}) {
    if (const auto text = arguments.text(name)) fields[name] = *text;
  }
  for (const char* name : {"arrows", "marks"}) fields[name] = arguments.all(name);
  return fields;
}

void refuse_flags(const Arguments& arguments, std::initializer_list<std::string_view> flags, const Phrase& their_use) {
  for (const std::string_view flag : flags) {
    if (arguments.has(flag)) throw Refusal{phrase("--{} is only for {}", "--{} 只用于{}", flag, their_use)};
  }
}

void refuse_picture_on_terminal(const Arguments& arguments, const Console& console) {
  if (!console.is_terminal() || arguments.text("output").value_or("-") != "-") return;
  throw Refusal{{"a terminal cannot show that; give --output a file", "终端无法显示这种格式；请用 --output 指定文件"}};
}

bool names_picture(std::span<const std::string> operands) {
  if (operands.size() != 1) return false;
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

Game read_game_or_picture(const Arguments& arguments, Console& console) {
  std::vector<std::string> operands = arguments.operands();
  // Any other operands are moves.
  if (operands.empty() || !names_picture(std::span(operands).first(1))) {
    if (!arguments.has("turn")) return read_game(arguments, operands);
    throw Refusal{
        {"--turn is for a picture; a FEN says itself whose move it is", "--turn 只用于图片；FEN 本身已经说明轮到谁走"}};
  }
  const std::string path = operands[0];
  const ScannedBoard board = or_refuse(scan_file(path));
  if (const auto doubts = describe_doubts(board)) console.complain(phrase("{}: {}", "{}：{}", path, *doubts));
  const auto position = position_on(board, arguments.keyword("turn", kSides));
  if (!position) throw Refusal{phrase("{}: {}", "{}：{}", path, position.error())};
  if (!arguments.has("turn")) {
    console.note(phrase("{} is taken to move; --turn says otherwise", "按{}先走处理；可以用 --turn 指定",
                        name_of(position->side_to_move())));
  }
  operands[0] = to_fen(*position);
  return read_game(arguments, operands);
}

Collection open_collection_with_pictures(const Arguments& arguments) {
  Collection collection = open_collection(arguments);
  collection.read_also([to_move = arguments.keyword("turn", kSides)](PeekableSource& source) -> std::optional<Record> {
    if (!starts_like_picture(source.peek(kBytesToRecognisePicture))) return std::nullopt;
    return picture_record(source, to_move);
  });
  return collection;
}

}  // namespace chuhe

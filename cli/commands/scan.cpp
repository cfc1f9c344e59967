#include "api/pictures.hpp"
#include "cli/output/console.hpp"
#include "cli/picture_input.hpp"

namespace chuhe {
namespace {

// Returns whether the board is a position.
bool print_scan(const std::string& path, const ScannedBoard& board, const Arguments& arguments, Console& console) {
  Json answer = api::scan_json(board, arguments.keyword("turn", kSides), console.language());
  const bool is_one_of_several = arguments.operands().size() > 1;
  if (is_one_of_several) answer["source"] = path;
  const auto complain = [&](const Phrase& words) { console.complain(phrase("{}: {}", "{}：{}", path, words)); };
  if (arguments.has("json")) {
    console.print(to_line(answer));
  } else {
    console.print_data(answer["fen"].get<std::string>() + (is_one_of_several ? " ; " + path : "") + '\n');
    if (const auto doubts = describe_doubts(board)) complain(*doubts);
    const Phrase turn = describe_assumed_turn(board.setup(std::nullopt).to_move);
    if (!arguments.has("turn")) console.note(is_one_of_several ? phrase("{}: {}", "{}：{}", path, turn) : turn);
  }
  if (answer["fault"].is_null()) return true;
  complain(phrase("that is no position: {}", "这不是合法的局面：{}", answer["fault"].get<std::string>()));
  return false;
}

ExitStatus run_scan(const Arguments& arguments, Console& console) {
  if (arguments.operands().empty()) throw Refusal{{"name a PNG or JPEG picture", "请指定 PNG 或 JPEG 图片"}};
  bool has_read_any = false;
  bool has_failed_any = false;
  for (const std::string& path : arguments.operands()) {
    const auto board = scan_file(path);
    if (!board) console.complain(board.error());
    has_read_any |= static_cast<bool>(board);
    has_failed_any |= !board || !print_scan(path, *board, arguments, console);
  }
  return !has_read_any ? ExitStatus::unusable : has_failed_any ? ExitStatus::some_input_failed : ExitStatus::done;
}

}  // namespace

Command scan_command() {
  return {"scan",
          "PICTURE...",
          {"Print the FEN of the board in a screenshot or a printed diagram (- is stdin)",
           "识别截图或书上棋图里的局面，输出 FEN（- 表示标准输入）"},
          "chuhe scan screenshot.png",
          {flag::turn(), flag::json()},
          run_scan};
}

}  // namespace chuhe

#include <filesystem>

#include "cli/api_fields.hpp"
#include "cli/commands/worksheet.hpp"
#include "cli/output/destination.hpp"
#include "cli/output/format_choice.hpp"
#include "cli/picture_flags.hpp"
#include "cli/picture_input.hpp"
#include "core/fen.hpp"
#include "core/position_text.hpp"
#include "platform/folders.hpp"
#include "platform/interrupt.hpp"

namespace chuhe {
namespace {

constexpr FormatName<std::string_view> kDiagramFormats[]{{"svg", ".svg", "svg"},
                                                         {"png", ".png", "png"},
                                                         {"gif", ".gif", "gif"},
                                                         {"pdf", ".pdf", "pdf"},
                                                         {"html", ".html .htm", "html"}};

bool names_collection(const Arguments& arguments) {
  const std::vector<std::string>& operands = arguments.operands();
  if (operands.empty()) return reads_library(arguments);
  std::error_code ignored;
  return operands[0] == "-" || std::filesystem::exists(operands[0], ignored) ||
         (!looks_like_position(operands[0]) && !extension_of(operands[0]).empty());
}

Record only_record_in(const Arguments& arguments, Console& console) {
  if (arguments.has("moves")) {
    throw Refusal{{"--moves goes with a position, not with a file", "--moves 只能跟局面一起用，不能跟文件一起用"}};
  }
  Selection selection(open_collection_with_pictures(arguments), read_filters(arguments));
  auto record = selection.next();
  if (!record) throw Refusal{{"no game passes the filters", "没有符合筛选条件的对局"}};
  if (selection.next()) {
    throw Refusal{{"a picture shows one position, and there are more; write .pdf or .html for a worksheet",
                   "一张图片只能有一个局面，而输入不止一个；要做练习卷，请输出为 .pdf 或 .html"}};
  }
  if (record->error) throw Refusal{describe(*record, *record->error)};
  ReadSummary(console).report(*record);
  return std::move(*record);
}

ExitStatus run_diagram(const Arguments& arguments, Console& console) {
  const std::string_view format = read_format(arguments, kDiagramFormats);
  const bool has_files = names_collection(arguments) && !names_picture(arguments.operands());
  if (has_files && (format == "pdf" || format == "html")) return write_worksheet(format == "pdf", arguments, console);
  if (format == "html") {
    throw Refusal{{"a worksheet is made from a file of positions; for one position, write .svg, .png or .pdf",
                   "练习卷要用局面文件来做；单个局面请输出为 .svg、.png 或 .pdf"}};
  }
  refuse_flags(arguments, {"per-page", "answers", "nodes"}, {"a worksheet", "练习卷"});
  if (format == "gif") {
    refuse_flags(arguments, {"last-move", "arrows", "marks"}, {"a still picture", "静止的图片"});
  } else {
    refuse_flags(arguments, {"delay"}, {"a GIF", "动图"});
  }
  if (format != "svg") refuse_picture_on_terminal(arguments, console);
  const auto path = checked_output_path(arguments, arguments.operands());
  const Record record =
      has_files ? only_record_in(arguments, console) : Record{.game = read_game_or_picture(arguments, console)};
  if (format == "gif") {
    write_whole(path, api::animation_of(record, read_animation_plan(arguments, console), catch_interrupt()), console);
    return ExitStatus::done;
  }
  const Game& game = record.game;
  Json fields = read_picture_fields(arguments, console);
  fields.update({{"fen", to_fen(game.start())}, {"moves", moves_json(game.moves())}, {"format", format}});
  const Json answer = api::Session().call("diagram", std::move(fields));
  if (const std::string warning = answer.value("warning", ""); !warning.empty()) console.complain({warning, warning});
  const auto bytes = answer.value("bytes", std::vector<std::uint8_t>());
  write_whole(path, answer.value("text", std::string(bytes.begin(), bytes.end())), console);
  return ExitStatus::done;
}

}  // namespace

Command diagram_command() {
  return {
      "diagram",
      "[POSITION|PATH...]",
      {"Draw a position as a picture, or a file of problems as a worksheet", "把局面画成图片，或把题目文件排成练习卷"},
      "chuhe diagram --moves \"h2e2 h9g7\" --arrows h0g2 --output board.png",
      with_collection_flags(with_look_flags(
          {flag::output(),
           {"format",
            "NAME",
            {"svg, png, gif, pdf or html (default: by the output's extension, or svg)",
             "svg、png、gif、pdf 或 html（默认按输出文件的扩展名，否则为 svg）"},
            choices_of(kDiagramFormats)},
           flag::force(),
           flag::moves(),
           {"last-move",
            "MOVE",
            {"the two points to mark, or none (default: the last of --moves)",
             "标出的最后一着，或 none（默认是 --moves 的最后一着）"}},
           {"arrows",
            "MOVES",
            {"each a legal move, or any two points such as h2e2", "箭头：合法的着法，或任意两个位置，例如 h2e2"}},
           {"marks", "POINTS", {"points to ring, such as \"e4 d5\"", "圈出的位置，例如 \"e4 d5\""}},
           {"per-page", "6|9", {"problems on a page of a worksheet (default 6)", "练习卷每页的题数（默认 6）"}},
           {"answers",
            "FILE",
            {"write a worksheet's answers here, or none (default: on its last pages)",
             "把练习卷的答案另存到这个文件，或 none（默认附在最后几页）"}},
           {"nodes",
            "N",
            {"to find an answer that the file does not give (default 200000)",
             "文件里没有答案时，求解所用的节点数（默认 200000）"}},
           flag::turn(),
           flag::notation()})),
      run_diagram};
}

}  // namespace chuhe

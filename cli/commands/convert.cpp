#include "cli/commands/convert.hpp"

#include <filesystem>

#include "api/game_file.hpp"
#include "cli/output/destination.hpp"
#include "cli/output/format_choice.hpp"
#include "cli/output/progress_bar.hpp"
#include "cli/picture_flags.hpp"
#include "cli/shared_flags.hpp"
#include "platform/folders.hpp"
#include "platform/interrupt.hpp"
#include "platform/output_file.hpp"
#include "records/record_writer.hpp"
#include "records/text/json_lines.hpp"
#include "records/text/json_list.hpp"

namespace chuhe {
namespace {

// JSON is written as an array or as lines, and every other format a record at a time.
struct ConvertFormat {
  std::optional<RecordFormat> of_records;
  bool is_json_array = false;
  bool is_gif = false;
};

constexpr FormatName<ConvertFormat> with_extensions(RecordFormat format) {
  return {keyword_of(format), extensions_of(format), {format}};
}

constexpr FormatName<ConvertFormat> kConvertFormats[]{
    with_extensions(RecordFormat::pgn), {"jsonl", kJsonLinesExtensions, {}}, {"json", ".json", {.is_json_array = true}},
    with_extensions(RecordFormat::fen), with_extensions(RecordFormat::xqf),  with_extensions(RecordFormat::dhtmlxq),
    {"gif", ".gif", {.is_gif = true}}};

std::string bytes_of(Record& record, const RecordStyle& style, bool in_gbk, Console& console) {
  api::WrittenGame game = api::write_game(record, style, in_gbk, console.language());
  if (game.warning) console.complain(*game.warning);
  return std::move(game.bytes);
}

using RecordSink = std::function<void(Record&)>;

RecordSink text_sink(const Arguments& arguments, ConvertFormat format, Destination& destination, JsonList& list,
                     Console& console) {
  const RecordStyle style{format.of_records.value_or(RecordFormat::pgn), read_notation(arguments, console),
                          arguments.keyword("positions", kWhichPositions).value_or(RecordStyle{}.positions)};
  const bool in_gbk = arguments.has("gbk");
  const bool is_json = !format.of_records;
  if (in_gbk && is_json) {
    throw Refusal{{"JSON is always UTF-8, so --gbk cannot go with it", "JSON 总是 UTF-8，不能加 --gbk"}};
  }
  return [=, &destination, &list, &console](Record& record) {
    if (!is_json && record.status() == Record::Status::refused) return;
    destination.write(is_json ? list.item(record_json(record, console.language()))
                              : bytes_of(record, style, in_gbk, console));
  };
}

// A format whose file holds one game.
struct OneGameFormat {
  std::string name;
  Phrase refusal_of_more;
  std::function<std::string(Record&)> write;
};

OneGameFormat xqf_format(Console& console) {
  return {"xqf",
          {"an XQF file holds one game, and there are more; give --format xqf and a folder as --output",
           "一个 XQF 文件只能存一局棋，而输入不止一局；请加上 --format xqf，并用 --output 指定一个文件夹"},
          [&console](Record& record) { return bytes_of(record, {RecordFormat::xqf}, true, console); }};
}

OneGameFormat gif_format(const Arguments& arguments, Console& console) {
  refuse_picture_on_terminal(arguments, console);
  return {"gif",
          {"a GIF shows one game, and there are more; choose one with the filters, or give --format gif and a folder "
           "as --output",
           "一个 GIF 只能演示一局棋，而输入不止一局；请用筛选条件选出一局，或加上 --format gif 并用 --output "
           "指定一个文件夹"},
          [plan = read_animation_plan(arguments, console)](const Record& record) {
            return api::animation_of(record, plan, catch_interrupt());
          }};
}

// The first game is held back until it is known to be the only one. A folder gets a file for each.
class OneGameSink {
 public:
  OneGameSink(OneGameFormat format, const Arguments& arguments, const Collection& input)
      : format_(std::move(format)), path_(arguments.text("output").value_or("-")) {
    std::error_code ignored;
    is_folder_ =
        path_ != "-" && (extension_of(path_) != "." + format_.name || std::filesystem::is_directory(path_, ignored));
    if (!is_folder_) file_ = checked_output_path(arguments, input.files());
    if (!is_folder_ || !std::filesystem::exists(path_, ignored) || std::filesystem::is_empty(path_, ignored)) return;
    throw Refusal{phrase("{} already holds something; .{} files go into a new or empty folder",
                         "{} 里已经有内容；.{} 文件要写入新的或空的文件夹", path_, format_.name)};
  }

  void add(Record& record) {
    if (record.status() == Record::Status::refused) return;
    if (++count_ > 1 && !is_folder_) throw Refusal{format_.refusal_of_more};
    bytes_ = format_.write(record);
    if (!is_folder_) return;
    refuse_on(make_folder(path_));
    const std::string name = fmt::format("{}/{:06}.{}", path_, count_, format_.name);
    // Nothing is replaced, so there is no need to wait for the disk as replace_file() does.
    const auto fault = or_refuse(OutputFile::open(name, OutputFile::Mode::replace)).write(bytes_);
    if (fault) std::remove(name.c_str());
    refuse_on(fault);
  }
  void finish(Console& console) const {
    if (count_ == 0) {
      console.complain({"there was no game to write, so no file was made", "没有可写的棋局，所以没有生成文件"});
    }
    if (!is_folder_ && count_ == 1) write_whole(file_, bytes_, console);
  }

 private:
  OneGameFormat format_;
  std::string path_;
  bool is_folder_;
  std::optional<std::string> file_;
  int count_ = 0;
  std::string bytes_;
};

ExitStatus run_convert(const Arguments& arguments, Console& console) {
  Filters filters = read_filters(arguments);
  return convert(open_collection(arguments), std::move(filters), arguments, console);
}

}  // namespace

ExitStatus convert(Collection collection, Filters filters, const Arguments& arguments, Console& console) {
  const ConvertFormat format = read_format(arguments, kConvertFormats);
  if (!format.is_gif) {
    refuse_flags(arguments, {"style", "pieces", "bottom", "no-numbers", "caption", "width", "delay"},
                 {"a GIF", "动图"});
  }
  std::optional<OneGameSink> files;
  std::optional<Destination> text;
  if (format.is_gif || format.of_records == RecordFormat::xqf) {
    files.emplace(format.is_gif ? gif_format(arguments, console) : xqf_format(console), arguments, collection);
  } else {
    text.emplace(arguments, collection.files(), console);
  }
  JsonList list(format.is_json_array);
  const RecordSink sink =
      files ? [&](Record& record) { files->add(record); } : text_sink(arguments, format, *text, list, console);

  Selection selection(std::move(collection), std::move(filters));
  ReadSummary summary(console);
  const Signals& signals = catch_interrupt();
  for (ProgressBar progress(console); auto record = selection.next();) {
    if (signals.stop) break;
    sink(*record);
    summary.report(*record);
    progress.update(selection.progress());
  }
  if (text) text->write(list.end());
  if (signals.stop) {
    if (text) text->finish_unless_replacing();
    console.note(
        {"Interrupted; the output is incomplete, and has replaced no file", "已中断；输出不完整，也没有覆盖任何文件"});
    return ExitStatus::interrupted;
  }
  if (files) files->finish(console);
  const ExitStatus status = summary.close(selection);
  if (text) selection.counts().has_nothing_to_write() ? text->finish_unless_replacing() : text->finish();
  return status;
}

std::vector<Flag> with_convert_flags(std::vector<Flag> flags) {
  flags.insert(
      flags.begin(),
      {flag::output(),
       {"format",
        "NAME",
        {"pgn, jsonl, json, fen, xqf, dhtmlxq or gif (default: by the output's extension, or pgn)",
         "pgn、jsonl、json、fen、xqf、dhtmlxq 或 gif（默认按输出文件的扩展名，否则为 pgn）"},
        choices_of(kConvertFormats)},
       {"json", "", {"the same as --format jsonl", "等同于 --format jsonl"}},
       {"positions",
        "WHICH",
        {"for fen: each game's start, final (default) or all positions",
         "用于 fen：每局的 start（起始）、final（最终，默认）或 all（全部）局面"}},
       {"gbk",
        "",
        {"write text in GBK, for older programs, instead of UTF-8", "用 GBK 而不是 UTF-8 写文本，供较老的软件使用"}},
       flag::notation(),
       flag::force()});
  return with_look_flags(std::move(flags));
}

Command convert_command() {
  return {"convert",
          "PATH...",
          {"Write the games of files, folders and archives in another format (- is stdin)",
           "把文件、文件夹和压缩包里的棋谱转换成另一种格式（- 表示标准输入）"},
          "chuhe convert examples/games.pgn --notation chinese --output chinese.pgn",
          with_collection_flags(with_convert_flags(
              {{"threads", "N", {"accepted, though converting takes one thread", "可以指定，但转换只用一个线程"}}})),
          run_convert};
}

}  // namespace chuhe

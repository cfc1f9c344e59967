#include "api/game_file.hpp"

#include "core/refusal.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"
#include "database/openings/opening_names.hpp"
#include "platform/folders.hpp"
#include "records/file_extensions.hpp"
#include "records/io/encoding.hpp"

namespace chuhe::api {
namespace {

std::string format_by_extension(const Path& path) {
  std::string extension = is_device_or_pipe(path) ? "" : extension_of(path);
  const auto is_among = [&](std::string_view all) { return std::ranges::count(split_words(all), extension) > 0; };
  for (const RecordFormat format : kRecordFormats) {
    if (extension.empty() || is_among(extensions_of(format))) return std::string(keyword_of(format));
  }
  if (is_among(kJsonLinesExtensions)) return "jsonl";
  return extension == ".json" ? "json" : extension;
}

std::optional<Phrase> warning_about_gbk(const Record& record, std::string_view text) {
  const auto character = first_beyond_gbk(text);
  if (!character) return std::nullopt;
  return describe(record,
                  {record.line, phrase("{} is not in GBK; it is written as GB18030, which older programs cannot show",
                                       "“{}”不在 GBK 里；已按 GB18030 写出，较老的软件无法显示", *character)});
}

}  // namespace

WrittenGame write_game(Record& record, const RecordStyle& style, bool in_gbk, Language language) {
  if (style.format == RecordFormat::pgn) add_opening_tags(record, language);
  std::string written = write_record(record, style);
  if (is_binary(style.format)) {
    return {std::move(written), warning_about_gbk(record, write_record(record, {RecordFormat::pgn}))};
  }
  if (in_gbk) return {to_gbk(written), warning_about_gbk(record, written)};
  return {std::move(written)};
}

WrittenGame write_game(Record& record, RecordFormat format, const Request& request) {
  const WhichPositions positions = request.keyword("positions", kWhichPositions, RecordStyle{}.positions);
  return write_game(record, {format, request.notation(), positions}, request.is_set("gbk"), request.language());
}

GameFile::GameFile(const Path& path, Request request) : path_(path), request_(std::move(request)) {
  const std::string name = request_.text("format", format_by_extension(path));
  format_ = from_keyword(kRecordFormats, name);
  if (!format_ && name != "jsonl" && name != "json") {
    throw Refusal{phrase("games cannot be written as \"{}\"; the formats are {}, jsonl and json",
                         "棋谱不能写成“{}”；支持的格式是 {}、jsonl 和 json", excerpt(name),
                         keywords_of(kRecordFormats, ", "))};
  }
  if (!format_ && request_.is_set("gbk")) {
    throw Refusal{{"JSON is always UTF-8, so gbk cannot go with it", "JSON 总是 UTF-8，不能用 gbk"}};
  }
  list_ = JsonList(name == "json");
  file_ = or_refuse(ReplacementFile::open(path));
}

std::optional<Phrase> GameFile::add(Record record) {
  if (++count_ > 1 && format_ == RecordFormat::xqf) {
    throw Refusal{{"an XQF file holds one game, and there are more", "一个 XQF 文件只能存一局棋，而输入不止一局"}};
  }
  const WrittenGame game = format_ ? write_game(record, *format_, request_)
                                   : WrittenGame{list_.item(record_json(record, request_.language()))};
  write(game.bytes);
  return game.warning;
}

void GameFile::finish() {
  if (count_ == 0 && holds_anything(path_)) {
    throw Refusal{
        phrase("there was no game to write, so {} was left as it was", "没有可写的棋局，所以 {} 保持原样", path_)};
  }
  if (count_ == 0 && format_ == RecordFormat::xqf) {
    throw Refusal{{"there was no game to write, so no file was made", "没有可写的棋局，所以没有生成文件"}};
  }
  write(list_.end());
  refuse_on(file_->finish(), Refusal::Kind::storage);
}

void GameFile::write(std::string_view bytes) { refuse_on(file_->write(bytes), Refusal::Kind::storage); }

}  // namespace chuhe::api

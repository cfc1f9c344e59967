#include "api/game_file.hpp"

#include "api/routes.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"
#include "platform/folders.hpp"
#include "records/file_extensions.hpp"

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

}  // namespace

GameFile::GameFile(const Path& path, Request request) : request_(std::move(request)) {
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

void GameFile::add(const Record& record) {
  if (++count_ > 1 && format_ == RecordFormat::xqf) {
    throw Refusal{{"an XQF file holds one game, and there are more", "一个 XQF 文件只能存一局棋，而输入不止一局"}};
  }
  write(format_ ? file_content(record, *format_, request_) : list_.item(record_json(record, request_.language())));
}

void GameFile::finish() {
  if (count_ == 0 && format_ == RecordFormat::xqf) {
    throw Refusal{{"there was no game to write, so no file was made", "没有可写的棋局，所以没有生成文件"}};
  }
  write(list_.end());
  refuse_on(file_->finish(), Refusal::Kind::storage);
}

void GameFile::write(std::string_view bytes) { refuse_on(file_->write(bytes), Refusal::Kind::storage); }

}  // namespace chuhe::api

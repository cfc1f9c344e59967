#pragma once

#include "api/request.hpp"
#include "platform/output_file.hpp"
#include "records/record_writer.hpp"
#include "records/text/json_list.hpp"

namespace chuhe::api {

struct WrittenGame {
  std::string bytes;
  std::optional<Phrase> warning;  // of a character that older programs cannot show
};

// One game as a file holds it. For PGN the record is given its opening's tags, and XQF is in GBK in any case.
WrittenGame write_game(Record& record, const RecordStyle& style, bool in_gbk, Language language);
// By the fields `notation`, `positions` and `gbk`.
WrittenGame write_game(Record& record, RecordFormat format, const Request& request);

// Games that a program writes one by one, as `convert` would. An earlier file is replaced only by finish().
class GameFile {
 public:
  // It takes `format`, or else the path's extension; and `notation`, `positions` and `gbk`. All three throw a Refusal.
  GameFile(const Path& path, Request request);

  // Returns a warning, if there is one.
  std::optional<Phrase> add(Record record);
  void finish();

 private:
  void write(std::string_view bytes);

  Path path_;
  Request request_;
  std::optional<RecordFormat> format_;  // none for JSON
  JsonList list_{false};
  std::uint64_t count_ = 0;
  std::unique_ptr<ReplacementFile> file_;
};

}  // namespace chuhe::api

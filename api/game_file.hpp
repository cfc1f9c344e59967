#pragma once

#include "api/request.hpp"
#include "platform/output_file.hpp"
#include "records/record_writer.hpp"
#include "records/text/json_list.hpp"

namespace chuhe::api {

// Games that a program writes one by one, as `convert` would. An earlier file is replaced only by finish().
class GameFile {
 public:
  // It takes `format`, or else the path's extension; and `notation`, `positions` and `gbk`. All three throw a Refusal.
  GameFile(const Path& path, Request request);

  void add(const Record& record);
  void finish();

 private:
  void write(std::string_view bytes);

  Request request_;
  std::optional<RecordFormat> format_;  // none for JSON
  JsonList list_{false};
  std::uint64_t count_ = 0;
  std::unique_ptr<ReplacementFile> file_;
};

}  // namespace chuhe::api

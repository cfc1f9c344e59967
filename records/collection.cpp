#include "records/collection.hpp"

#include <filesystem>

namespace chuhe {

Result<Collection> Collection::open(std::vector<std::string> paths, std::optional<Encoding> encoding) {
  Collection collection;
  collection.total_bytes_ = 0;
  for (const std::string& path : paths) {
    const auto size = size_of_input(path);
    collection.total_bytes_ =
        size && collection.total_bytes_ ? std::optional(*collection.total_bytes_ + *size) : std::nullopt;
    // Opening a named pipe only to close it would end its writer.
    if (std::error_code ignored; std::filesystem::is_fifo(path, ignored)) continue;
    if (const auto source = open_input(path); !source) return source.error();
  }
  collection.paths_ = std::move(paths);
  collection.encoding_ = encoding;
  return collection;
}

std::optional<Record> Collection::next() {
  while (true) {
    if (reader_) {
      if (auto record = reader_->next()) return record;
      bytes_of_earlier_files_ += reader_->bytes_passed();
      reader_.reset();
    }
    if (next_path_ == paths_.size()) return std::nullopt;
    const std::string& path = paths_[next_path_++];
    auto source = open_input(path);
    if (!source) {
      return Record{
          .kind = Record::Kind::position, .source = path, .index = 1, .line = 1, .error = Problem{1, source.error()}};
    }
    reader_ = std::make_unique<RecordReader>(path, std::move(*source), encoding_);
  }
}

double Collection::progress() const {
  if (total_bytes_.value_or(0) == 0) return 0;
  return static_cast<double>(bytes_of_earlier_files_ + (reader_ ? reader_->bytes_passed() : 0)) /
         static_cast<double>(*total_bytes_);
}

}  // namespace chuhe

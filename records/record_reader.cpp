#include "records/record_reader.hpp"

#include <utility>

#include "records/binary/binary_formats.hpp"
#include "records/io/byte_source.hpp"
#include "records/text/text_formats.hpp"

namespace chuhe {

RecordReader::RecordReader(std::string name, std::unique_ptr<ByteSource> source, std::optional<Encoding> encoding)
    : name_(std::move(name)) {
  constexpr std::size_t kLargestBinaryFile = std::size_t{1} << 29U;
  auto bytes = std::make_unique<PeekableSource>(std::move(source));
  if (const BinaryReader read = binary_reader_for(bytes->peek(kBytesToRecogniseBinary), name_)) {
    if (auto whole = read_whole(*bytes, kLargestBinaryFile)) {
      records_ = read({std::move(*whole), encoding == Encoding::big5 ? Encoding::big5 : Encoding::gbk});
    } else {
      fault_ = whole.error();
    }
  } else {
    records_ = read_text(lines_.emplace(std::move(bytes), encoding));
  }
}

RecordReader::RecordReader(std::string name, Phrase fault) : name_(std::move(name)), fault_(std::move(fault)) {}

std::optional<Record> RecordReader::next() {
  if (has_ended_) return std::nullopt;
  std::optional<Record> record = records_ ? records_() : std::nullopt;
  if (!record) record = closing_fault();
  if (record) {
    record->source = name_;
    record->index = ++count_;
  }
  return record;
}

std::optional<Record> RecordReader::closing_fault() {
  has_ended_ = true;
  if (fault_) return unreadable(*fault_);
  if (lines_ && lines_->fault()) return unreadable(*lines_->fault(), count_ > 0 ? lines_->line_number() : 0);
  if (count_ > 0) return std::nullopt;
  return unreadable({"the input is empty, or holds no game and no position", "输入是空的，或者里面没有棋局和局面"});
}

}  // namespace chuhe

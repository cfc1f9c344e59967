#include "records/record_reader.hpp"

#include <utility>

#include "platform/byte_source.hpp"
#include "records/binary/binary_formats.hpp"
#include "records/rows/json_reader.hpp"
#include "records/text_reader.hpp"

namespace chuhe {

RecordReader::RecordReader(std::string name, std::unique_ptr<ByteSource> source, const std::string& encoding)
    : name_(std::move(name)), decoder_(std::make_shared<TextDecoder>(encoding)) {
  constexpr std::size_t kLargestBinaryFile = std::size_t{1} << 29U;
  auto bytes = std::make_unique<PeekableSource>(std::move(source));
  if (const BinaryReader read = binary_reader_for(bytes->peek(kBytesToRecogniseBinary), name_)) {
    if (auto whole = read_whole(*bytes, kLargestBinaryFile)) {
      records_ = read({std::move(*whole), *decoder_});
    } else {
      fault_ = whole.error();
    }
    return;
  }
  // JSON may be one endless line, so it is told apart before the text is cut into lines.
  auto text = std::make_unique<PeekableSource>(decoded_source(std::move(bytes), decoder_).text);
  if (const auto start = start_of_json(text->peek(kBytesToRecogniseJson))) {
    records_ = read_json({std::move(text)}, *start);
  } else {
    records_ = read_text(lines_.emplace(Utf8Source{std::move(text)}));
  }
}

RecordReader::RecordReader(std::string name, Phrase fault) : name_(std::move(name)), fault_(std::move(fault)) {}

RecordReader::RecordReader(std::string name, Record only) : name_(std::move(name)), waiting_{std::move(only)} {}

// A file in which nothing can be read is most likely not a collection, and gets one message rather than one a line.
void RecordReader::read_to_first_usable() {
  constexpr std::size_t kMostListed = 5;
  constexpr std::size_t kMostHeld = 20'000;
  while (auto record = records_ ? records_() : std::nullopt) {
    waiting_.push_back(std::move(*record));
    if (waiting_.back().status() != Record::Status::refused || waiting_.size() == kMostHeld) return;
  }
  records_ = nullptr;
  if (waiting_.size() <= kMostListed) return;
  const Problem first = *waiting_.front().error;
  waiting_ = {
      unreadable(phrase("nothing in this file can be read; the first of {} faults is: {}",
                        "这个文件里没有可以读取的内容；共有 {} 处错误，第一处是：{}", waiting_.size(), first.cause),
                 first.line)};
}

std::optional<Record> RecordReader::next() {
  if (has_ended_) return std::nullopt;
  if (count_ == 0) read_to_first_usable();
  std::optional<Record> record;
  if (!waiting_.empty()) {
    record = std::move(waiting_.front());
    waiting_.pop_front();
  } else if (records_) {
    record = records_();
  }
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

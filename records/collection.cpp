#include "records/collection.hpp"

#include "platform/byte_source.hpp"
#include "platform/folders.hpp"
#include "platform/output_file.hpp"
#include "records/io/decompress.hpp"
#include "records/rows/xlsx.hpp"

namespace chuhe {

Result<Collection> Collection::open(const std::vector<std::string>& paths, std::string encoding) {
  auto files = files_in(paths);
  if (!files) return files.error();
  Collection collection;
  collection.files_ = std::move(*files);
  collection.encoding_ = std::move(encoding);
  collection.total_bytes_ = 0;
  for (const std::string& file : collection.files_) {
    const auto size = size_of_input(file);
    collection.total_bytes_ =
        size && collection.total_bytes_ ? std::optional(*collection.total_bytes_ + *size) : std::nullopt;
  }
  return collection;
}

Collection::Collection(const std::string& name, std::string bytes, std::string encoding)
    : encoding_(std::move(encoding)), total_bytes_(bytes.size()) {
  open_content(name, counted_source(memory_source(std::move(bytes)), bytes_of_this_file_), false);
}

Collection::Collection(RecordSource records, std::uint64_t count)
    : records_(std::move(records)), record_count_(count) {}

void Collection::leave_out(const std::string& file) {
  std::error_code ignored;
  std::erase_if(files_, [&](const std::string& each) { return std::filesystem::equivalent(each, file, ignored); });
}

std::optional<Record> Collection::next() {
  ++records_given_;
  if (records_) return records_();
  while (true) {
    if (reader_) {
      if (auto record = reader_->next()) return record;
      note_doubt({reader_->name(), reader_->name()}, reader_->encoding_doubt());
      reader_.reset();
    }
    if (!archives_.empty()) {
      open_next_entry();
    } else if (next_file_ < files_.size()) {
      open_next_file();
    } else {
      return std::nullopt;
    }
  }
}

void Collection::note_doubt(const Phrase& subject, const std::optional<Phrase>& doubt) {
  if (!doubt || ++doubts_.count > EncodingDoubts::kMostListed) return;
  doubts_.first.push_back(phrase("{} {}", "{} {}", subject, *doubt));
}

void Collection::open_next_file() {
  if (next_file_ > 0) bytes_of_earlier_files_ += size_of_input(files_[next_file_ - 1]).value_or(0);
  const std::string& path = files_[next_file_++];
  *bytes_of_this_file_ = 0;
  if (auto source = open_input(path)) {
    open_content(path, counted_source(std::move(*source), bytes_of_this_file_), path != "-" && holds_anything(path));
  } else {
    reader_ = std::make_unique<RecordReader>(path, source.error());
  }
}

void Collection::open_next_entry() {
  OpenArchive& open = archives_.back();
  const std::string name = open.name;
  auto entry = open.archive->next();
  if (entry && !*entry) {
    if (!open.has_given_a_file) {
      reader_ = std::make_unique<RecordReader>(name, Phrase{"the archive holds no file", "压缩包里没有文件"});
    }
    note_doubt(phrase("a file's name in {}", "{} 里的文件名", name), open.archive->doubt_about_names());
    archives_.pop_back();
    return;
  }
  if (entry && is_litter((*entry)->name)) return;
  open.has_given_a_file = true;
  if (!entry) {
    reader_ = std::make_unique<RecordReader>(name, entry.error());
  } else if (Archive::Entry& inner = **entry; !inner.bytes) {
    reader_ = std::make_unique<RecordReader>(
        name + '/' + inner.name,
        Phrase{"it is only a link to another file, and was not followed", "它只是指向另一个文件的链接，没有读取"});
  } else {
    open_content(name + '/' + inner.name, std::move(inner.bytes), false);
  }
}

void Collection::open_content(const std::string& name, std::unique_ptr<ByteSource> bytes, bool is_on_disk) {
  constexpr std::size_t kDeepestNesting = 4;
  auto source = std::make_unique<PeekableSource>(std::move(bytes));
  const auto start = [&source] { return source->peek(Archive::kBytesToRecognise); };
  for (std::size_t layers = 0; layers < kDeepestNesting && is_compressed(start()); ++layers) {
    source = std::make_unique<PeekableSource>(decompressed(std::move(source)));
    is_on_disk = false;
  }
  const std::string path = is_on_disk ? name : "";
  if (auto record = other_reader_ ? other_reader_(*source) : std::nullopt) {
    reader_ = std::make_unique<RecordReader>(name, std::move(*record));
  } else if (is_office_document(name, start())) {
    auto sheet = first_sheet_as_csv(std::move(source), path);
    reader_ = sheet ? std::make_unique<RecordReader>(name, memory_source(std::move(*sheet)), "UTF-8")
                    : std::make_unique<RecordReader>(name, sheet.error());
  } else if (!Archive::starts_like_one(start()) && !is_compressed(start())) {
    reader_ = std::make_unique<RecordReader>(name, std::move(source), encoding_);
  } else if (archives_.size() == kDeepestNesting || is_compressed(start())) {
    reader_ = std::make_unique<RecordReader>(
        name, phrase("archives are nested more than {} deep", "压缩包嵌套超过了 {} 层", kDeepestNesting));
  } else {
    archives_.push_back({name, std::make_unique<Archive>(std::move(source), path, encoding_), is_on_disk});
  }
}

double Collection::progress() const {
  if (record_count_ > 0) return std::min(1.0, static_cast<double>(records_given_) / static_cast<double>(record_count_));
  if (total_bytes_.value_or(0) == 0) return 0;
  const double share = archives_.empty() && reader_ ? reader_->share_passed() : 1;
  const std::uint64_t within_file = !archives_.empty() && archives_.front().is_on_disk
                                        ? archives_.front().archive->bytes_passed()
                                        : static_cast<std::uint64_t>(share * static_cast<double>(*bytes_of_this_file_));
  return static_cast<double>(bytes_of_earlier_files_ + within_file) / static_cast<double>(*total_bytes_);
}

}  // namespace chuhe

#include "records/collection.hpp"

#include "records/io/byte_source.hpp"
#include "records/io/folders.hpp"
#include "records/io/output_file.hpp"

namespace chuhe {
namespace {

// These are zip archives too, but of nothing that holds a game.
bool is_office_document(const std::string& name) {
  const std::string extension = extension_of(name);
  return extension == ".docx" || extension == ".xlsx" || extension == ".pptx" || extension == ".odt" ||
         extension == ".ods";
}

}  // namespace

Result<Collection> Collection::open(const std::vector<std::string>& paths, std::optional<Encoding> encoding) {
  auto files = files_in(paths);
  if (!files) return files.error();
  Collection collection;
  collection.files_ = std::move(*files);
  collection.encoding_ = encoding;
  collection.total_bytes_ = 0;
  for (const std::string& file : collection.files_) {
    const auto size = size_of_input(file);
    collection.total_bytes_ =
        size && collection.total_bytes_ ? std::optional(*collection.total_bytes_ + *size) : std::nullopt;
  }
  return collection;
}

Collection::Collection(const std::string& name, std::string bytes) {
  open_content(name, memory_source(std::move(bytes)), false);
}

void Collection::leave_out(const std::string& file) {
  std::error_code ignored;
  std::erase_if(files_, [&](const std::string& each) { return std::filesystem::equivalent(each, file, ignored); });
}

std::optional<Record> Collection::next() {
  while (true) {
    if (reader_) {
      if (auto record = reader_->next()) return record;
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

void Collection::open_next_file() {
  if (next_file_ > 0) bytes_of_earlier_files_ += size_of_input(files_[next_file_ - 1]).value_or(0);
  const std::string& path = files_[next_file_++];
  if (auto source = open_input(path)) {
    open_content(path, std::move(*source), path != "-" && holds_anything(path));
  } else {
    reader_ = std::make_unique<RecordReader>(path, source.error());
  }
}

void Collection::open_next_entry() {
  const std::string name = archives_.back().name;
  auto entry = archives_.back().archive->next();
  if (!entry) {
    reader_ = std::make_unique<RecordReader>(name, entry.error());
  } else if (!*entry) {
    archives_.pop_back();
  } else if (Archive::Entry& inner = **entry; !inner.bytes) {
    reader_ = std::make_unique<RecordReader>(
        name + '/' + inner.name,
        Phrase{"it is only a link to another file, and was not followed", "它只是指向另一个文件的链接，没有读取"});
  } else if (!is_litter(inner.name)) {
    open_content(inner.name.empty() ? name : name + '/' + inner.name, std::move(inner.bytes), false);
  }
}

void Collection::open_content(const std::string& name, std::unique_ptr<ByteSource> bytes, bool is_on_disk) {
  constexpr std::size_t kDeepestNesting = 4;
  auto source = std::make_unique<PeekableSource>(std::move(bytes));
  if (!Archive::starts_like_one(source->peek(Archive::kBytesToRecognise))) {
    reader_ = std::make_unique<RecordReader>(name, std::move(source), encoding_);
  } else if (is_office_document(name)) {
    reader_ =
        std::make_unique<RecordReader>(name, Phrase{"office documents cannot be read; save it as plain text or CSV",
                                                    "不能读取办公文档；请另存为纯文本或 CSV"});
  } else if (archives_.size() == kDeepestNesting) {
    reader_ = std::make_unique<RecordReader>(
        name, phrase("archives are nested more than {} deep", "压缩包嵌套超过了 {} 层", kDeepestNesting));
  } else {
    archives_.push_back({name, std::make_unique<Archive>(std::move(source), is_on_disk ? name : "")});
  }
}

double Collection::progress() const {
  if (total_bytes_.value_or(0) == 0) return 0;
  const std::uint64_t within_file = !archives_.empty() ? archives_.front().archive->bytes_passed()
                                    : reader_          ? reader_->bytes_passed()
                                                       : 0;
  return static_cast<double>(bytes_of_earlier_files_ + within_file) / static_cast<double>(*total_bytes_);
}

}  // namespace chuhe

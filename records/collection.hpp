#pragma once

#include <optional>
#include <string>
#include <vector>

#include "records/io/archive.hpp"
#include "records/record_reader.hpp"

namespace chuhe {

// The files whose text may have been decoded wrongly.
struct EncodingDoubts {
  static constexpr std::size_t kMostListed = 5;

  std::vector<Phrase> first;  // "a.pgn was read as …"
  std::uint64_t count = 0;
};

// The records of files, folders and archives, with one file open at a time.
class Collection {
 public:
  // Fails at once if a path cannot be opened, rather than hours into the work. With no `encoding`, each file's is found
  // from its text.
  static Result<Collection> open(const std::vector<std::string>& paths, std::string encoding = {});
  // The content of one file or archive.
  Collection(const std::string& name, std::string bytes, std::string encoding = {});
  // Records that come from no file, and how many there will be.
  Collection(RecordSource records, std::uint64_t count);

  const std::vector<std::string>& files() const { return files_; }
  // Before reading starts.
  void leave_out(const std::string& file);
  // Each file is first offered to `reader`, which gives its one record, or nothing if it is not of its kind.
  using OtherReader = std::function<std::optional<Record>(PeekableSource&)>;
  void read_also(OtherReader reader) { other_reader_ = std::move(reader); }

  std::optional<Record> next();
  // The share read so far; 0 if a pipe hides the total.
  double progress() const;
  // Of the files that have been read to their end.
  const EncodingDoubts& encoding_doubts() const { return doubts_; }

 private:
  struct OpenArchive {
    std::string name;
    std::unique_ptr<Archive> archive;
    bool is_on_disk;
    bool has_given_a_file = false;
  };

  Collection() = default;
  // Each sets a reader or opens an archive.
  void open_next_file();
  void open_next_entry();
  void open_content(const std::string& name, std::unique_ptr<ByteSource> bytes, bool is_on_disk);
  void note_doubt(const Phrase& subject, const std::optional<Phrase>& doubt);

  std::vector<std::string> files_;
  std::string encoding_;
  OtherReader other_reader_;
  std::size_t next_file_ = 0;
  std::vector<OpenArchive> archives_;  // each inside the one before
  std::unique_ptr<RecordReader> reader_;
  EncodingDoubts doubts_;
  std::uint64_t bytes_of_earlier_files_ = 0;
  std::shared_ptr<std::uint64_t> bytes_of_this_file_ = std::make_shared<std::uint64_t>();
  std::optional<std::uint64_t> total_bytes_;
  RecordSource records_;
  std::uint64_t record_count_ = 0;
  std::uint64_t records_given_ = 0;
};

}  // namespace chuhe

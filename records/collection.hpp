#pragma once

#include <optional>
#include <string>
#include <vector>

#include "records/io/archive.hpp"
#include "records/record_reader.hpp"

namespace chuhe {

// The records of files, folders and archives, with one file open at a time.
class Collection {
 public:
  // Fails at once if a path cannot be opened, rather than hours into the work.
  static Result<Collection> open(const std::vector<std::string>& paths,
                                 std::optional<Encoding> encoding = std::nullopt);
  // The content of one file or archive.
  Collection(const std::string& name, std::string bytes);

  const std::vector<std::string>& files() const { return files_; }
  // Before reading starts.
  void leave_out(const std::string& file);

  std::optional<Record> next();
  // The share read so far; 0 if a pipe hides the total.
  double progress() const;

 private:
  struct OpenArchive {
    std::string name;
    std::unique_ptr<Archive> archive;
  };

  Collection() = default;
  // Each sets a reader or opens an archive.
  void open_next_file();
  void open_next_entry();
  void open_content(const std::string& name, std::unique_ptr<ByteSource> bytes, bool is_on_disk);

  std::vector<std::string> files_;
  std::optional<Encoding> encoding_;
  std::size_t next_file_ = 0;
  std::vector<OpenArchive> archives_;  // each inside the one before
  std::unique_ptr<RecordReader> reader_;
  std::uint64_t bytes_of_earlier_files_ = 0;
  std::optional<std::uint64_t> total_bytes_;
};

}  // namespace chuhe

#pragma once

#include <memory>
#include <optional>
#include <string>

#include "records/io/byte_source.hpp"

struct archive;

namespace chuhe {

// The files inside a zip, tar, rar or 7z archive, or the one inside a compressed file, without unpacking to disk.
class Archive {
 public:
  struct Entry {
    std::string name;                   // empty for the content of a compressed file
    std::unique_ptr<ByteSource> bytes;  // null for a link; it lasts until the next entry is asked for
  };

  static constexpr std::size_t kBytesToRecognise = 265;
  static bool starts_like_one(std::string_view bytes);

  // Some archives can be read only by seeking, so a file is opened again by its `path`. That is empty for a stream.
  Archive(std::unique_ptr<ByteSource> stream, const std::string& path);
  Archive(const Archive&) = delete;
  ~Archive();

  // Folders are passed over. After a fault there is nothing more.
  Result<std::optional<Entry>> next();
  std::uint64_t bytes_passed() const;

 private:
  class EntrySource;
  Phrase last_fault();

  std::unique_ptr<ByteSource> stream_;
  std::string piece_;
  ::archive* handle_;
  bool is_open_;
  bool has_failed_ = false;
  std::uint64_t bytes_unpacked_ = 0;
};

}  // namespace chuhe

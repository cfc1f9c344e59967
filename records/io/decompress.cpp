// libarchive neither checks gzip's checksum nor takes zstd's long windows, so those two go to their own libraries.

#include "records/io/decompress.hpp"

#include <zlib.h>
#include <zstd.h>

#include <new>

#include "records/io/archive.hpp"

namespace chuhe {
namespace {

bool is_gzip(std::string_view start) { return start.starts_with("\x1F\x8B"); }

// pzstd starts with a frame that is to be skipped.
bool is_zstd(std::string_view start) {
  const bool is_skippable = start.size() >= 4 && (start[0] & 0xF0) == 0x50 && start.substr(1, 3) == "\x2A\x4D\x18";
  return is_skippable || start.starts_with("\x28\xB5\x2F\xFD");
}

// Text may start with "BZh", so what follows counts too.
bool is_bzip2(std::string_view start) {
  return start.starts_with("BZh") && start.size() >= 10 &&
         (start.substr(4).starts_with("1AY&SY") || start.substr(4).starts_with("\x17rE8P"));
}

// A file of one or more frames.
class FrameDecoder : public ByteSource {
 public:
  explicit FrameDecoder(std::unique_ptr<ByteSource> source) : source_(std::move(source)) {}
  FrameDecoder(const FrameDecoder&) = delete;

  Result<std::string> read() final {
    std::string bytes(1 << 16, '\0');
    while (!fault_) {
      if (input_.empty() && !has_ended_) take_piece();
      // Some files are padded with zeros.
      if (is_between_frames_) input_.remove_prefix(std::min(input_.find_first_not_of('\0'), input_.size()));
      if (const std::size_t count = is_between_frames_ && input_.empty() ? 0 : unpack(bytes); count > 0) {
        if (!fault_) fault_ = expansion_fault(unpacked_ += count, packed_);
        bytes.resize(count);
        return bytes;
      }
      if (fault_ || !has_ended_) continue;
      if (is_between_frames_) return std::string();
      fault_ = {"the compressed file is cut short", "压缩文件不完整"};
    }
    return *fault_;
  }

 protected:
  // Takes from input_, and returns how much of `bytes` it has filled.
  virtual std::size_t unpack(std::string& bytes) = 0;
  void fail(std::string_view cause) {
    fault_ = phrase("the compressed file is damaged ({}), so what was read from it may be wrong",
                    "压缩文件已损坏（{}），从中读出的内容可能有误", cause);
  }

  std::string_view input_;
  bool is_between_frames_ = false;

 private:
  void take_piece() {
    auto piece = source_->read();
    if (!piece) fault_ = piece.error();
    input_ = piece_ = piece ? std::move(*piece) : "";
    has_ended_ = piece_.empty();
    packed_ += piece_.size();
  }

  std::unique_ptr<ByteSource> source_;
  std::string piece_;
  std::optional<Phrase> fault_;
  bool has_ended_ = false;
  std::uint64_t packed_ = 0;
  std::uint64_t unpacked_ = 0;
};

class GzipDecoder final : public FrameDecoder {
 public:
  explicit GzipDecoder(std::unique_ptr<ByteSource> source) : FrameDecoder(std::move(source)) {
    constexpr int kWithGzipHeader = 16;
    if (inflateInit2(&stream_, kWithGzipHeader + MAX_WBITS) != Z_OK) throw std::bad_alloc();
  }
  ~GzipDecoder() override { inflateEnd(&stream_); }

 private:
  std::size_t unpack(std::string& bytes) override {
    if (is_between_frames_) inflateReset(&stream_);
    stream_.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(input_.data()));
    stream_.avail_in = input_.size();
    stream_.next_out = reinterpret_cast<Bytef*>(bytes.data());
    stream_.avail_out = bytes.size();
    const int status = inflate(&stream_, Z_NO_FLUSH);
    input_.remove_prefix(input_.size() - stream_.avail_in);
    is_between_frames_ = status == Z_STREAM_END;
    if (status != Z_OK && status != Z_STREAM_END && status != Z_BUF_ERROR) {
      fail(stream_.msg != nullptr ? stream_.msg : zError(status));
    }
    return bytes.size() - stream_.avail_out;
  }

  z_stream stream_{};
};

class ZstdDecoder final : public FrameDecoder {
 public:
  explicit ZstdDecoder(std::unique_ptr<ByteSource> source) : FrameDecoder(std::move(source)) {
    if (!context_) throw std::bad_alloc();
    ZSTD_DCtx_setParameter(context_.get(), ZSTD_d_windowLogMax, ZSTD_dParam_getBounds(ZSTD_d_windowLogMax).upperBound);
  }

 private:
  std::size_t unpack(std::string& bytes) override {
    ZSTD_inBuffer from{input_.data(), input_.size(), 0};
    ZSTD_outBuffer to{bytes.data(), bytes.size(), 0};
    const std::size_t status = ZSTD_decompressStream(context_.get(), &to, &from);
    input_.remove_prefix(from.pos);
    is_between_frames_ = status == 0;
    if (ZSTD_isError(status) != 0) fail(ZSTD_getErrorName(status));
    return to.pos;
  }

  std::unique_ptr<ZSTD_DCtx, std::size_t (*)(ZSTD_DCtx*)> context_{ZSTD_createDCtx(), ZSTD_freeDCtx};
};

// To libarchive, an xz or bzip2 file is an archive of one entry.
class OnlyEntry final : public ByteSource {
 public:
  explicit OnlyEntry(std::unique_ptr<PeekableSource> source) : archive_(std::move(source)) {}

  Result<std::string> read() override {
    if (!bytes_) {
      auto entry = archive_.next();
      if (!entry) return entry.error();
      if (!*entry) return std::string();
      bytes_ = std::move((*entry)->bytes);
    }
    return bytes_->read();
  }

 private:
  Archive archive_;
  std::unique_ptr<ByteSource> bytes_;
};

}  // namespace

bool is_compressed(std::string_view start) {
  return is_gzip(start) || is_zstd(start) || is_bzip2(start) || start.starts_with("\xFD\x37zXZ");
}

std::unique_ptr<ByteSource> decompressed(std::unique_ptr<PeekableSource> source) {
  if (is_gzip(source->peek(4))) return std::make_unique<GzipDecoder>(std::move(source));
  if (is_zstd(source->peek(4))) return std::make_unique<ZstdDecoder>(std::move(source));
  return std::make_unique<OnlyEntry>(std::move(source));
}

}  // namespace chuhe

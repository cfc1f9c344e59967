#include "records/io/archive.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>
#include <array>
#include <clocale>

#include "records/io/encoding_guess.hpp"

namespace chuhe {
namespace {

using namespace std::string_view_literals;  // NOLINT(google-build-using-namespace)

// libarchive gives names in the locale's encoding, and drops those that do not fit it.
class Utf8Locale {
 public:
  Utf8Locale() {
    static const locale_t kUtf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    previous_ = uselocale(kUtf8);
  }
  Utf8Locale(const Utf8Locale&) = delete;
  ~Utf8Locale() { uselocale(previous_); }

 private:
  locale_t previous_;
};

}  // namespace

class Archive::EntrySource final : public ByteSource {
 public:
  explicit EntrySource(Archive& archive) : archive_(archive) {}

  Result<std::string> read() override {
    constexpr std::uint64_t kAlwaysAllowed = 1 << 26;
    constexpr std::uint64_t kLargestExpansion = 500;
    std::string bytes(1 << 15, '\0');
    const la_ssize_t count = archive_read_data(archive_.handle_, bytes.data(), bytes.size());
    if (count < 0) {
      archive_.has_failed_ = count == ARCHIVE_FATAL;
      return archive_.last_fault();
    }
    archive_.bytes_unpacked_ += count;
    if (archive_.bytes_unpacked_ > kAlwaysAllowed + kLargestExpansion * archive_.bytes_passed()) {
      archive_.has_failed_ = true;
      return phrase("the archive unpacks to more than {} times its size; unpack it yourself if it is genuine",
                    "压缩包解开后超过自身大小的 {} 倍；如果确实无误，请先自行解压", kLargestExpansion);
    }
    bytes.resize(count);
    return bytes;
  }

 private:
  Archive& archive_;
};

bool Archive::starts_like_one(std::string_view bytes) {
  constexpr std::array kMagics{"PK\3\4"sv,   "PK\5\6"sv,           "\x1F\x8B"sv,  "\xFD\x37zXZ"sv,
                               "Rar!\x1A"sv, "\x28\xB5\x2F\xFD"sv, "7z\xBC\xAF"sv};
  const auto has_at = [bytes](std::size_t at, std::string_view magic) {
    return at < bytes.size() && bytes.substr(at).starts_with(magic);
  };
  // Text may hold "ustar" or start with "BZh", so what follows those counts too.
  constexpr std::size_t kTarMagicAt = 257;
  const bool is_tar = has_at(kTarMagicAt, "ustar\00000"sv) || has_at(kTarMagicAt, "ustar  \0"sv);
  const bool is_bzip2 = has_at(0, "BZh") && (has_at(4, "1AY&SY") || has_at(4, "\x17rE8P"));
  return is_tar || is_bzip2 || std::ranges::any_of(kMagics, [&](std::string_view magic) { return has_at(0, magic); });
}

Archive::Archive(std::unique_ptr<ByteSource> stream, const std::string& path)
    : stream_(std::move(stream)), handle_(archive_read_new()) {
  for (const auto support :
       {archive_read_support_filter_gzip, archive_read_support_filter_xz, archive_read_support_filter_bzip2,
        archive_read_support_filter_zstd, archive_read_support_format_zip, archive_read_support_format_tar,
        archive_read_support_format_rar, archive_read_support_format_rar5, archive_read_support_format_7zip,
        archive_read_support_format_raw, archive_read_support_format_empty}) {
    support(handle_);
  }
  const auto read_stream = [](::archive* handle, void* self, const void** bytes) -> la_ssize_t {
    auto& archive = *static_cast<Archive*>(self);
    auto piece = archive.stream_->read();
    if (!piece) {
      archive_set_error(handle, EIO, "%s", piece.error().english.c_str());
      return ARCHIVE_FATAL;
    }
    archive.piece_ = std::move(*piece);
    *bytes = archive.piece_.data();
    return std::ssize(archive.piece_);
  };
  is_open_ = ARCHIVE_OK == (path.empty() ? archive_read_open(handle_, this, nullptr, read_stream, nullptr)
                                         : archive_read_open_filename(handle_, path.c_str(), 1 << 16));
}

Archive::~Archive() { archive_read_free(handle_); }

Result<std::optional<Archive::Entry>> Archive::next() {
  const Utf8Locale locale;
  while (!has_failed_) {
    archive_entry* entry = nullptr;
    const int status = is_open_ ? archive_read_next_header(handle_, &entry) : ARCHIVE_FATAL;
    if (status == ARCHIVE_EOF) break;
    if (status != ARCHIVE_OK && status != ARCHIVE_WARN) {
      has_failed_ = true;
      return last_fault();
    }
    const bool is_link = archive_entry_filetype(entry) == AE_IFLNK || archive_entry_hardlink(entry) != nullptr;
    if (archive_entry_filetype(entry) != AE_IFREG && !is_link) continue;
    std::string name;
    if (archive_format(handle_) != ARCHIVE_FORMAT_RAW) {
      // Chinese Windows writes names in its own code page, and does not say so.
      const std::string_view raw = archive_entry_pathname(entry) != nullptr ? archive_entry_pathname(entry) : "?";
      name = decoded(raw, guess_chinese_encoding(raw));
      if (name.starts_with("./")) name.erase(0, 2);
    }
    return std::optional(Entry{std::move(name), is_link ? nullptr : std::make_unique<EntrySource>(*this)});
  }
  return std::optional<Entry>();
}

std::uint64_t Archive::bytes_passed() const { return is_open_ ? archive_filter_bytes(handle_, -1) : 0; }

Phrase Archive::last_fault() {
  if (is_open_ && archive_read_has_encrypted_entries(handle_) > 0) {
    return {"the archive has a password; unpack it first", "压缩包有密码；请先解压"};
  }
  const char* cause = archive_error_string(handle_);
  return phrase("the archive is damaged or cut short ({})", "压缩包已损坏或不完整（{}）",
                std::string_view(cause != nullptr ? cause : "?"));
}

}  // namespace chuhe

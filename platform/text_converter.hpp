#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace chuhe {

// The system's own conversion from one encoding to another. It may hold state, so each thread needs its own.
class TextConverter {
 public:
  enum class Stop : std::uint8_t { end, inside_character, misfit };

  // By iconv's names. Empty if the system does not know one of them.
  static std::optional<TextConverter> between(const std::string& from, const std::string& to);

  // Converts as far as it can, adding to `text`, and leaves the rest in `bytes`.
  Stop convert_into(std::string& text, std::string_view& bytes) const;
  // The letter that it holds back, in case an accent follows.
  std::string finish() const;

 private:
  explicit TextConverter(std::shared_ptr<void> handle) : handle_(std::move(handle)) {}

  std::shared_ptr<void> handle_;
};

// While one lasts, the C libraries that this thread calls take their text to be UTF-8.
class Utf8Locale {
 public:
  Utf8Locale();
  Utf8Locale(const Utf8Locale&) = delete;
  ~Utf8Locale();

 private:
  void* previous_;
};

}  // namespace chuhe

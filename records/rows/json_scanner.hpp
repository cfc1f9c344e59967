#pragma once

#include <optional>
#include <string>

#include "records/io/text_source.hpp"

namespace chuhe {

// Walks through JSON of any size, and cuts out values for a parser. Its user either passes each one or enters it.
class JsonScanner {
 public:
  static constexpr std::size_t kLongestValue = 1 << 24;

  struct Value {
    std::string_view text;  // a string, an object, an array, or a line outside any value; it lasts until the next call
    bool is_whole;          // or else it is damaged, or too long
    int line;
    std::optional<std::string> key;  // in an object, as written, with its quotes
  };

  // What comes before `start` is passed over.
  JsonScanner(Utf8Source source, std::size_t start);

  std::optional<Value> next();
  void pass(const Value& value) { skip(value.text.size()); }
  void enter();

  std::size_t depth() const { return open_.size(); }
  int line() const { return line_; }
  // Once next() has given nothing: why the text ended early, if it did.
  std::optional<Phrase> fault() const;

 private:
  bool has(std::size_t offset);
  char at(std::size_t offset) { return has(offset) ? buffer_[start_ + offset] : '\0'; }
  std::size_t past_blanks(std::size_t offset);
  void skip(std::size_t size);
  Value value_of(std::size_t size, bool is_whole);
  Value cut_value();
  Value cut_line();

  std::unique_ptr<ByteSource> source_;
  std::string buffer_;
  std::size_t start_ = 0;  // of what has not been passed
  bool has_ended_ = false;
  std::optional<Phrase> fault_;
  std::string open_;  // the brackets that have been entered
  std::string key_;
  int line_ = 1;
};

}  // namespace chuhe

#pragma once

#include "api/settings.hpp"
#include "core/notation/write_move.hpp"
#include "core/text/keywords.hpp"
#include "records/text/json_lines.hpp"

namespace chuhe::api {

inline Language language_named(std::string_view name) {
  return name.starts_with("zh") ? Language::chinese : Language::english;
}

// What is wrong with the item at `index` of a list.
inline Phrase in_list(std::size_t index, const Phrase& fault) {
  return phrase("item {} of the list: {}", "列表的第 {} 项：{}", index + 1, fault);
}

// A request's fields. One of the wrong type or size is refused by name. Since a query has no types, a number or a
// switch may come as text. Copies share the fields, which may hold a whole file.
class Request {
 public:
  // It checks `lang` and `notation`, so that a change is never made and then answered with a refusal.
  explicit Request(Json fields);

  bool has(const char* name) const { return !field(name).is_null(); }
  const Json& field(const char* name) const;  // null if it is missing
  std::string text(const char* name, const std::string& usual = "") const;
  std::string words(const char* name) const;  // text, or a list
  std::string bytes(const char* name) const;  // binary, or a list of numbers
  // Text, or a list. One that is blank asks for nothing, as in a form.
  std::vector<std::string> texts(const char* name) const;
  std::optional<std::int64_t> number(const char* name, std::int64_t least, std::int64_t most) const;
  bool is_set(const char* name) const { return has(name) && text(name) != "false" && text(name) != "0"; }

  template <class Values, class Value>
  Value keyword(const char* name, const Values& values, Value usual) const {
    const std::optional<Value> value = has(name) ? from_keyword(values, text(name)) : usual;
    if (!value) refuse_keyword(name, keywords_of(values, ", "));
    return *value;
  }

  std::string encoding() const;                   // empty if it is to be guessed
  Game game() const;                              // `fen` and `moves`
  Record record() const;                          // `game`, an item; or else `fen` and `moves`
  Rules rules(const Rules& usual) const;          // `rules` and `move_limit`
  Limits limits(const Ceilings& ceilings) const;  // `depth`, `nodes` and `time`

  Language language() const { return language_; }
  Notation notation() const { return notation_; }
  const std::string& say(const Phrase& words) const { return words.in(language_); }

 private:
  [[noreturn]] void refuse_keyword(const char* name, const std::string& keywords) const;

  std::shared_ptr<const Json> fields_;
  Language language_ = Language::english;
  Notation notation_ = Notation::wxf;
};

}  // namespace chuhe::api

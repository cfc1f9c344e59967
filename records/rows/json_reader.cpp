#include "records/rows/json_reader.hpp"

#include <algorithm>

#include "core/text/unicode.hpp"
#include "core/text/words.hpp"
#include "records/rows/json_row.hpp"
#include "records/rows/json_scanner.hpp"
#include "records/text/position_line.hpp"
#include "records/text/prose.hpp"

namespace chuhe {
namespace {

// Neither a PGN comment nor a tag starts with a quoted word that a colon or a comma follows.
bool opens_json(std::string_view text) {
  const std::size_t quote = text.find_first_not_of(trim(text).starts_with('[') ? "[{ \t\r\n0123456789," : "{ \t\r\n");
  if (quote == 0 || quote == text.npos || text[quote] != '"') return false;
  const std::size_t close = text.find('"', quote + 1);
  const std::size_t after = close == text.npos ? close : text.find_first_not_of(" \t\r\n", close + 1);
  if (trim(text.substr(0, quote)).ends_with('{')) return after != text.npos && text[after] == ':';
  return after == text.npos || text[after] == ',' || text[after] == ']';
}

// For an object that cannot be parsed: whether it is a damaged item, rather than something that holds items.
bool starts_like_item(std::string_view object) {
  const auto words = split_words(object.substr(0, object.find('{', 1)), "\"");
  for (std::size_t index = 0; index + 1 < words.size(); ++index) {
    if (!trim(words[index + 1]).starts_with(':')) continue;
    const Role role = role_named(words[index]);
    if (role == Role::moves || same_letters(words[index], "fen") || words[index] == "format_version") return true;
  }
  return false;
}

// Python writes NaN for an empty cell, and Infinity, though JSON has no such words.
std::string with_null_for_nan(std::string_view json) {
  static const auto kWords = split_words("NaN Infinity -Infinity");
  std::string mended;
  for (bool is_in_string = false; !json.empty();) {
    const auto starts_here = [json](std::string_view word) { return json.starts_with(word); };
    const auto word = is_in_string ? kWords.end() : std::ranges::find_if(kWords, starts_here);
    const bool is_word = word != kWords.end();
    const std::string_view piece = json.substr(0, is_word ? word->size() : json[0] == '\\' ? 2 : 1);
    is_in_string ^= piece == "\"";
    mended += is_word ? "null" : piece;
    json.remove_prefix(piece.size());
  }
  return mended;
}

bool is_own_item(const Json& object) {
  const auto has = [&object](const char* field, Json::value_t type) {
    return object.contains(field) && object[field].type() == type;
  };
  return object.contains("format_version") || has("comments", Json::value_t::object) ||
         has("marks", Json::value_t::object) || (object.contains("kind") && object.contains("final_fen")) ||
         (has("variations", Json::value_t::array) && !object["variations"].empty() &&
          object["variations"][0].contains("parent"));
}

class JsonReader {
 public:
  JsonReader(Utf8Source text, std::size_t start) : scanner_(std::move(text), start) {}

  std::optional<Record> next() {
    while (const auto value = scanner_.next()) {
      const char first = value->text.front();
      const bool is_structured = first == '{' || first == '[';
      auto record = first == '{' ? read_object(*value) : first == '[' ? read_list(*value) : read_loose(*value);
      if (record) depth_of_last_item_ = scanner_.depth();
      record || !is_structured ? scanner_.pass(*value) : scanner_.enter();
      if (record) return record;
    }
    if (std::exchange(has_ended_, true) || !scanner_.fault()) return std::nullopt;
    return unreadable(*scanner_.fault(), scanner_.line());
  }

 private:
  // Each gives nothing for a value that is no item itself.
  std::optional<Record> read_object(const JsonScanner::Value& value) const {
    auto object = value.is_whole ? parse_item(value.text) : fault_of_unfinished(value.text);
    if (!object && value.is_whole) object = parse_item(with_null_for_nan(value.text));
    if (!object) {
      return starts_like_item(value.text) ? std::optional(unreadable(object.error(), value.line)) : std::nullopt;
    }
    if (is_own_item(*object)) {
      const bool is_item = object->contains("fen") || object->contains("moves") || object->contains("error");
      return is_item ? std::optional(record_of_json(*object, value.line)) : std::nullopt;
    }
    if (auto record = record_of_object(*object, value.line)) {
      if (value.key) name_by_key(*record, title_of(value));
      return record;
    }
    const bool is_flat = std::none_of(object->begin(), object->end(), std::mem_fn(&Json::is_structured));
    if (!is_flat || value.key || depth_of_last_item_ != scanner_.depth() || resembles_fen(value.text)) {
      return std::nullopt;
    }
    return unreadable({R"(the object has neither "fen" nor "moves")", "这个对象既没有 fen，也没有 moves"}, value.line);
  }

  static std::optional<Record> read_list(const JsonScanner::Value& value) {
    constexpr std::size_t kLongestRow = 1 << 18;
    if (!value.is_whole || value.text.size() > kLongestRow || value.text.find_first_of("[{", 1) != value.text.npos) {
      return std::nullopt;
    }
    return record_of_list(Json::parse(with_null_for_nan(value.text), nullptr, false), title_of(value), value.line);
  }

  // A string in a list or under a name, or a line that is not JSON.
  static std::optional<Record> read_loose(const JsonScanner::Value& value) {
    if (value.is_whole) {
      const Json text = Json::parse(value.text, nullptr, false);
      return record_of_list(Json::array({text.is_string() ? text : Json(value.text)}), title_of(value), value.line);
    }
    const bool is_title = !resembles_fen(value.text) && !holds_a_move(plain_form(value.text)) &&
                          value.text.find("\":") == std::string_view::npos;
    if (is_title || value.text.starts_with('#')) return std::nullopt;
    return unreadable(fault_of_unfinished(value.text).error(), value.line);
  }

  static Result<Json> fault_of_unfinished(std::string_view text) {
    if (text.size() >= JsonScanner::kLongestValue) {
      return phrase("the item is longer than {} bytes", "这一项超过了 {} 字节", JsonScanner::kLongestValue);
    }
    return phrase("\"{}\" is not a whole JSON object", "“{}”不是完整的 JSON 对象", excerpt(text));
  }

  static std::string title_of(const JsonScanner::Value& value) {
    const Json key = Json::parse(value.key.value_or(""), nullptr, false);
    return key.is_string() ? key.get<std::string>() : "";
  }

  JsonScanner scanner_;
  std::optional<std::size_t> depth_of_last_item_;
  bool has_ended_ = false;
};

}  // namespace

std::optional<std::size_t> start_of_json(std::string_view text) {
  text = text.substr(0, kBytesToRecogniseJson);
  for (std::size_t at = text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0; at < text.size();) {
    const std::string_view line = text.substr(at, text.find_first_of("\r\n", at) - at);
    const std::string_view start = trim(line).substr(0, 1);
    if ((start == "{" || start == "[") && opens_json(text.substr(at))) return at;
    const bool is_remark = start == "#" || line.starts_with("//");
    if (!is_remark && (line.find('"') != line.npos || resembles_fen(line) || holds_a_move(plain_form(line)))) break;
    at += line.size() + 1;
  }
  return std::nullopt;
}

RecordSource read_json(Utf8Source text, std::size_t start) {
  return [reader = std::make_shared<JsonReader>(std::move(text), start)] { return reader->next(); };
}

}  // namespace chuhe

#include "records/rows/json_reader.hpp"

#include <algorithm>

#include "core/text/unicode.hpp"
#include "core/text/words.hpp"
#include "records/rows/json_row.hpp"
#include "records/rows/json_scanner.hpp"
#include "records/rows/json_tables.hpp"
#include "records/rows/outcome.hpp"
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
    while (ready_.empty() && !has_ended_) read_value();
    if (ready_.empty()) return std::nullopt;
    Record record = std::move(ready_.front());
    ready_.pop_front();
    return record;
  }

 private:
  void read_value() {
    const auto value = scanner_.next();
    if (!value) {
      has_ended_ = true;
      end_moves();
      if (const auto fault = scanner_.fault()) give(unreadable(*fault, scanner_.line()));
      return;
    }
    const char first = value->text.front();
    if (first != '{') end_moves();
    const bool is_used = first == '{' ? read_object(*value) : first == '[' ? read_list(*value) : read_loose(*value);
    is_used || (first != '{' && first != '[') ? scanner_.pass(*value) : scanner_.enter();
  }

  void end_moves() {
    if (!moves_.is_empty()) give(moves_.take_games());
  }

  // These return whether there was anything to give.
  bool give(std::deque<Record> records) {
    for (Record& record : records) give(std::move(record));
    return !records.empty();
  }
  bool give(std::optional<Record> record) {
    if (!record) return false;
    depth_of_last_item_ = scanner_.depth();
    ready_.push_back(std::move(*record));
    return true;
  }

  // Each returns false for a value that is no item or table itself.
  bool read_object(const JsonScanner::Value& value) {
    auto object = value.is_whole ? parse_item(value.text) : fault_of_unfinished(value.text);
    if (!object && value.is_whole) object = parse_item(with_null_for_nan(value.text));
    if (object && moves_.add(*object, value.line)) return true;
    end_moves();
    if (const Role role = role_named(title_of(value)); !object && (role == Role::moves || role == Role::position)) {
      give(unreadable(phrase("the column \"{}\" is too long or damaged, so its items lack the other columns; write an "
                             "object for each row",
                             "“{}”这一列太长或已损坏，读入时没有带上其他列；请改为每行一个对象", title_of(value)),
                      value.line));
    }
    if (!object) return starts_like_item(value.text) && give(unreadable(object.error(), value.line));
    return give(records_of_columns(*object, value.line)) || give(item_of(*object, value));
  }

  std::optional<Record> item_of(const Json& object, const JsonScanner::Value& value) const {
    if (is_own_item(object)) {
      const bool is_item = object.contains("fen") || object.contains("moves") || object.contains("error");
      return is_item ? std::optional(record_of_json(object, value.line)) : std::nullopt;
    }
    if (auto record = record_of_object(object, value.line)) {
      if (value.key) name_by_key(*record, title_of(value));
      return record;
    }
    const bool is_flat = std::none_of(object.begin(), object.end(), std::mem_fn(&Json::is_structured));
    if (!is_flat || value.key || depth_of_last_item_ != scanner_.depth() || resembles_fen(value.text)) {
      return std::nullopt;
    }
    return unreadable({R"(the object has neither "fen" nor "moves")", "这个对象既没有 fen，也没有 moves"}, value.line);
  }

  bool read_list(const JsonScanner::Value& value) {
    constexpr std::size_t kLongestRow = 1 << 18;
    if (!value.is_whole || value.text.size() > kLongestRow) return false;
    // As a field, so that its depth is checked.
    const auto holder = parse_item(fmt::format(R"({{"list":{}}})", with_null_for_nan(value.text)));
    if (!holder || holder->front().empty()) return false;
    const Json& list = holder->front();
    if (lists_.take_header(list, title_of(value))) return true;
    if (!value.key && give(lists_.record_of(list, value.line))) return true;
    return std::none_of(list.begin(), list.end(), std::mem_fn(&Json::is_structured)) && read_bare_list(list, value);
  }

  bool read_bare_list(const Json& list, const JsonScanner::Value& value) {
    std::optional<Phrase> guess;
    auto record = record_of_list(list, title_of(value), value.line, guess);
    if (record && guess && !std::exchange(has_guessed_, true)) record->warnings.push_back({value.line, *guess});
    return give(std::move(record));
  }

  // A string in a list or under a name, or a line that is not JSON.
  bool read_loose(const JsonScanner::Value& value) {
    if (value.is_whole) {
      const Json text = Json::parse(value.text, nullptr, false);
      return read_bare_list(Json::array({text.is_string() ? text : Json(value.text)}), value);
    }
    const bool is_title = !resembles_fen(value.text) && !holds_a_move(plain_form(value.text)) &&
                          value.text.find("\":") == std::string_view::npos;
    if (is_title || value.text.starts_with('#')) return false;
    return give(unreadable(fault_of_unfinished(value.text).error(), value.line));
  }

  static Result<Json> fault_of_unfinished(std::string_view text) {
    if (text.size() >= JsonScanner::kLongestValue) {
      return phrase("the item is longer than {} bytes", "这一项超过了 {} 字节", JsonScanner::kLongestValue);
    }
    return phrase("\"{}\" is not a whole JSON object", "“{}”不是完整的 JSON 对象", excerpt(text));
  }

  static std::string title_of(const JsonScanner::Value& value) {
    const Json key = value.key ? Json::parse(*value.key, nullptr, false) : Json();
    return key.is_string() ? key.get<std::string>() : "";
  }

  JsonScanner scanner_;
  ListsUnderHeader lists_;
  MoveObjects moves_;
  std::deque<Record> ready_;
  bool has_guessed_ = false;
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
  return with_scores_settled(
      [reader = std::make_shared<JsonReader>(std::move(text), start)] { return reader->next(); });
}

}  // namespace chuhe

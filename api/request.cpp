#include "api/request.hpp"

#include "core/notation/move_list.hpp"
#include "core/position_text.hpp"
#include "core/refusal.hpp"
#include "core/rules/rule_sets.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"
#include "records/io/encoding.hpp"
#include "search/parameters.hpp"

namespace chuhe::api {

Request::Request(Json fields) : fields_(std::make_shared<const Json>(std::move(fields))) {
  if (!fields_->is_object() && !fields_->is_null()) {
    throw Refusal{{"the fields should be a JSON object", "各字段应放在一个 JSON 对象里"}};
  }
  language_ = language_named(text("lang"));
  notation_ = keyword("notation", kNotations, language_ == Language::chinese ? Notation::chinese : Notation::wxf);
}

const Json& Request::field(const char* name) const {
  static const Json kMissing;
  return fields_->contains(name) ? fields_->at(name) : kMissing;
}

std::string Request::text(const char* name, const std::string& usual) const {
  const Json& value = field(name);
  if (value.is_null()) return usual;
  if (value.is_structured()) throw Refusal{phrase("{} should be text or a number", "{} 应为文本或数字", name)};
  return value.is_string() ? value.get<std::string>() : value.dump();
}

std::string Request::words(const char* name) const {
  if (!field(name).is_array()) return text(name);
  std::string joined;
  for (const Json& word : field(name)) joined += (word.is_string() ? word.get<std::string>() : word.dump()) + ' ';
  return joined;
}

std::vector<std::string> Request::texts(const char* name) const {
  constexpr std::size_t kMostTexts = 100;
  const Json& value = field(name);
  std::vector<std::string> all;
  if (!value.is_array()) all.push_back(text(name));
  for (const Json& each : value.is_array() ? value : Json::array()) {
    if (!each.is_string() || all.size() == kMostTexts) {
      throw Refusal{phrase("{} should be text, or a list of up to {} texts", "{} 应为文本，或最多 {} 个文本的数组",
                           name, kMostTexts)};
    }
    all.push_back(each);
  }
  std::erase_if(all, [](const std::string& each) { return trim(each).empty(); });
  return all;
}

std::string Request::bytes(const char* name) const {
  const Json& value = field(name);
  if (value.is_binary()) return {value.get_binary().begin(), value.get_binary().end()};
  const auto is_byte = [](const Json& each) { return each.is_number_integer() && each >= 0 && each <= UINT8_MAX; };
  if (!value.is_array() || !std::all_of(value.begin(), value.end(), is_byte)) {
    throw Refusal{phrase("{} should be a list of numbers from 0 to 255", "{} 应为由 0 到 255 的整数组成的数组", name)};
  }
  const auto numbers = value.get<std::vector<std::uint8_t>>();
  return {numbers.begin(), numbers.end()};
}

std::optional<std::int64_t> Request::number(const char* name, std::int64_t least, std::int64_t most) const {
  if (!has(name)) return std::nullopt;
  const auto value = parse_number<std::int64_t>(text(name));
  if (value && *value >= least && *value <= most) return value;
  throw Refusal{phrase("{} should be a whole number from {} to {}, not {}", "{} 应为 {} 到 {} 的整数，而不是 {}", name,
                       least, most, excerpt(text(name)))};
}

void Request::refuse_keyword(const char* name, const std::string& keywords) const {
  throw Refusal{
      phrase("{} should be one of {}, not \"{}\"", "{} 应为 {} 之一，而不是“{}”", name, keywords, excerpt(text(name)))};
}

std::string Request::encoding() const {
  std::string name = text("encoding");
  if (name.empty() || is_known_encoding(name)) return name;
  throw Refusal{phrase("encoding should be a name such as utf-8, gbk or big5, not \"{}\"",
                       "encoding 应为 utf-8、gbk、big5 这样的名字，而不是“{}”", excerpt(name))};
}

Game Request::game() const {
  return or_refuse(play_moves(or_refuse(parse_position(text("fen", "startpos"))), words("moves")));
}

Record Request::record() const {
  if (!has("game")) return {.game = game()};
  Record record = record_of_json(field("game"), 0);
  if (record.error) throw Refusal{record.error->cause};
  return record;
}

Rules Request::rules(const Rules& usual) const {
  const Rules named = usual.under(keyword("rules", rule_sets(), usual.set));
  return {named.set, static_cast<int>(number("move_limit", 0, kMaxGamePlies).value_or(named.move_limit))};
}

Limits Request::limits(const Ceilings& ceilings) const {
  Limits limits{.depth = number("depth", 1, kMaxDepth), .nodes = number("nodes", 1, ceilings.nodes)};
  if (const auto time = number("time", 1, ceilings.time.count())) limits.time = Milliseconds(*time);
  return limits;
}

}  // namespace chuhe::api

#include "web/server/api.hpp"

#include "core/notation/move_list.hpp"
#include "core/position_text.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"

namespace chuhe {

std::string ApiCall::text(const char* name, const std::string& usual) const {
  if (!has(name)) return usual;
  const Json& value = fields_[name];
  if (value.is_structured()) throw ApiRefusal{400, phrase("{} should be text or a number", "{} 应为文本或数字", name)};
  return value.is_string() ? value.get<std::string>() : value.dump();
}

std::int64_t ApiCall::number(const char* name, std::int64_t least, std::int64_t most, std::int64_t usual) const {
  const auto value = has(name) ? parse_number<std::int64_t>(text(name)) : usual;
  if (!has(name) || (value && *value >= least && *value <= most)) return *value;
  throw ApiRefusal{400, phrase("{} should be a whole number from {} to {}, not {}",
                               "{} 应为 {} 到 {} 的整数，而不是 {}", name, least, most, excerpt(text(name)))};
}

Game ApiCall::game() const {
  std::string moves;
  if (has("moves") && fields_["moves"].is_array()) {
    for (const Json& move : fields_["moves"]) moves += (move.is_string() ? move.get<std::string>() : move.dump()) + ' ';
  } else {
    moves = text("moves");
  }
  const auto start = parse_position(text("fen", "startpos"));
  auto game = start ? play_moves(*start, moves) : start;
  if (!game) throw ApiRefusal{400, game.error()};
  return std::move(*game);
}

Notation ApiCall::notation() const {
  const auto& names = kNotationKeywords.values;
  const auto* found =
      std::find(names.begin(), names.end(), text("notation", language() == Language::chinese ? "chinese" : "wxf"));
  if (found != names.end()) return static_cast<Notation>(found - names.begin());
  throw ApiRefusal{
      400, {"notation should be iccs, wxf, chinese or traditional", "notation 应为 iccs、wxf、chinese 或 traditional"}};
}

Admission::Admission(Services& services, Work work) : taken_(services.places_taken[work]) {
  static const KeyedArray<Work, std::pair<int, Phrase>, 3> kLimits{
      {{{api_limit::kSearches, {"searches", "搜索"}},
        {api_limit::kErrands, {"hints and files", "提示和导入导出"}},
        {api_limit::kWatchers, {"waiting clients", "等待连接"}}}}};
  const auto& [limit, what] = kLimits[work];
  // A client that steps through a game has just dropped its last request, which takes a moment to be noticed.
  for (int tries = 0; ++taken_ > limit; std::this_thread::sleep_for(Milliseconds(20))) {
    --taken_;
    if (++tries == 15) {
      throw ApiRefusal{429, phrase("the limit of {} {} at once has been reached; try again soon",
                                   "同时进行的{1}已达上限 {0} 个；请稍后再试", limit, what)};
    }
  }
}

}  // namespace chuhe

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

// Reviews get fewer places, since each must end within its time however busy the cores are.
Services::Services(const ServerSettings& given)
    : settings(given),
      hall(given.hall),
      queues{{WorkQueue(given.searches, api_limit::kWaiting), WorkQueue((given.searches + 1) / 2, api_limit::kWaiting),
              WorkQueue(given.searches, api_limit::kWaiting), WorkQueue(api_limit::kErrands, api_limit::kWaiting),
              WorkQueue(api_limit::kWatchers, 0)}} {}

Admission::Admission(Services& services, Work work) : ticket_(services.queues[work]) {
  constexpr Milliseconds kPatience{10'000};
  if (ticket_.wait_for_place(kPatience)) return;
  throw ApiRefusal{429, {"the server is busy; try again soon", "服务器正忙；请稍后再试"}};
}

}  // namespace chuhe

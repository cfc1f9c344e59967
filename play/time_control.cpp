#include "play/time_control.hpp"

#include "core/text/amounts.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"

namespace chuhe {

std::optional<TimeControl> TimeControl::parse(std::string_view text) {
  const std::size_t slash = text.find('/');
  const auto moves = slash == std::string_view::npos ? 0 : parse_number<int>(trim(text.substr(0, slash)));
  text.remove_prefix(slash + 1);
  const std::size_t plus = text.find('+');
  const auto base = parse_duration(text.substr(0, plus));
  const auto increment = plus == std::string_view::npos ? Milliseconds{} : parse_duration(text.substr(plus + 1));
  if (!moves || *moves < 0 || !base || base->count() == 0 || !increment) return std::nullopt;
  return TimeControl{*base, *increment, *moves};
}

std::string TimeControl::to_text() const {
  return fmt::format("{}{}+{}", moves > 0 ? fmt::format("{}/", moves) : "", Seconds(base).count(),
                     Seconds(increment).count());
}

GameClock RunningClock::reading() const {
  return {std::chrono::floor<Milliseconds>(remaining_), control_.increment,
          control_.moves > 0 ? control_.moves - moves_made_ % control_.moves : 0};
}

bool RunningClock::complete_move(Seconds taken) {
  if (taken > remaining_) return false;
  remaining_ += control_.increment - taken;
  if (control_.moves > 0 && ++moves_made_ % control_.moves == 0) remaining_ += control_.base;
  return true;
}

}  // namespace chuhe

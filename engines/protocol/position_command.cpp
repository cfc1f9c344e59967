#include "engines/protocol/position_command.hpp"

#include "core/notation/move_list.hpp"
#include "core/position_text.hpp"

namespace chuhe {

Result<GivenPosition> read_position_command(Words words, RankBase base, bool is_base_fixed) {
  const std::size_t divide = index_of(words, "moves");
  const auto start = parse_position(joined(words.first(divide)));
  if (!start) return start.error();
  const std::string moves = joined(words_after(words, divide));
  if (!is_base_fixed && moves.find("10") != std::string::npos) base = RankBase::one;
  auto game = play_moves(*start, moves, base);
  if (game) return GivenPosition{std::move(*game), base};

  const RankBase other = base == RankBase::zero ? RankBase::one : RankBase::zero;
  if (auto other_game = play_moves(*start, moves, other); other_game && !is_base_fixed) {
    return GivenPosition{std::move(*other_game), other};
  }
  return game.error();
}

}  // namespace chuhe

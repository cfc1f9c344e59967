#include "pictures/animation.hpp"

#include "pictures/draw/raster.hpp"
#include "pictures/files/gif.hpp"

namespace chuhe {
namespace {

Image frame_at(const Game& game, int ply, const AnimationPlan& plan) {
  BoardNotes notes{.caption = plan.title, .has_one_caption_line = true};
  if (ply > 0) {
    const Position& before = game.position_at(ply - 1);
    notes.last_move = game.moves()[ply - 1];
    notes.caption = fmt::format("{}{} {}", before.move_number(), before.side_to_move() == Side::red ? "." : "...",
                                write_move(before.board(), notes.last_move, plan.notation));
  }
  return rasterise(board_drawing(game.position_at(ply).board(), plan.look, notes), plan.width);
}

}  // namespace

Result<std::string> animate(const Game& game, const AnimationPlan& plan, const Signals& signals) {
  if (game.plies() > AnimationPlan::kMostPlies) {
    return phrase("the game has {} plies, and an animation shows at most {}", "这局棋有 {} 着，而动画最多只能有 {} 着",
                  game.plies(), AnimationPlan::kMostPlies);
  }
  constexpr int kPauseAtEnd = 3000;
  GifWriter gif(std::array{frame_at(game, 0, plan), frame_at(game, game.plies(), plan)});
  for (int ply = 0; ply <= game.plies(); ++ply) {
    if (signals.stop) return Phrase{"the animation was stopped before its end", "动画还没做完就被停止了"};
    gif.add_frame(frame_at(game, ply, plan), plan.milliseconds + (ply == game.plies() ? kPauseAtEnd : 0));
  }
  return std::move(gif).finish();
}

}  // namespace chuhe

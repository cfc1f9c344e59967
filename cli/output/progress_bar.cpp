#include "cli/output/progress_bar.hpp"

#include "cli/output/display_text.hpp"

namespace chuhe {

void ProgressBar::update(double share_done, std::string_view detail) {
  constexpr int kWidth = 20;
  constexpr Seconds kPause{0.1};
  const Seconds elapsed = stopwatch_.elapsed();
  if (!console_.shows_status() || elapsed < next_drawing_) return;
  next_drawing_ = elapsed + kPause;
  if (share_done <= 0) return console_.show_status(fmt::format("{}  {}", clock_time(elapsed), detail));

  const double share = std::min(share_done, 1.0);
  const std::string left = console_.say(phrase("{} left", "还需 {}", clock_time(elapsed * (1 - share) / share)));
  console_.show_status(fmt::format("[{:-<{}}] {:3.0f}%  {}  {}",
                                   std::string(static_cast<std::size_t>(share * kWidth), '#'), kWidth, 100 * share,
                                   left, detail));
}

}  // namespace chuhe

#include "pictures/draw/worksheet.hpp"

#include <algorithm>
#include <optional>

#include "core/text/names.hpp"
#include "core/text/unicode.hpp"
#include "pictures/draw/lettering.hpp"

namespace chuhe {
namespace {

constexpr Point kA4{595.28, 841.89};
constexpr double kSheetMargin = 36;
constexpr double kSheetWidth = kA4.x - 2 * kSheetMargin;
constexpr double kSheetTop = 62;
constexpr double kSheetBottom = kA4.y - 46;
constexpr double kSheetTextSize = 10;
constexpr double kSheetLeading = 16;
constexpr int kSheetRows = 3;

Drawing& add_page(std::vector<Drawing>& pages, const std::string& heading, std::size_t pages_before = 0) {
  constexpr double kHeadingSize = 15;
  Drawing& page = pages.emplace_back(Drawing{kA4.x, kA4.y, heading});
  add_centred_text(page, shortened_text(heading, kHeadingSize, kSheetWidth), {kA4.x / 2, 48}, kHeadingSize, kBlackInk);
  add_centred_text(page, to_utf32(std::to_string(pages_before + pages.size())), {kA4.x / 2, kA4.y - 30}, 9, kBlackInk);
  return page;
}

// How many characters all the titles start with, such as their book's name. It ends between words.
std::size_t shared_start_of_titles(std::span<const SheetProblem> problems) {
  std::optional<std::u32string> shared;
  std::size_t longest = 0;
  for (const SheetProblem& problem : problems) {
    const std::u32string title = to_utf32(problem.title);
    if (title.empty()) continue;
    if (!shared) shared = title;
    longest = std::max(longest, title.size());
    shared->erase(std::ranges::mismatch(*shared, title).in1, shared->end());
  }
  if (!shared || shared->size() == longest) return 0;
  if (const std::size_t space = shared->find_last_of(U" \u3000"); space != std::u32string::npos) return space + 1;
  while (!shared->empty() && (is_letter(shared->back()) || is_digit(shared->back()))) shared->pop_back();
  return shared->size();
}

// One that is too long loses first what it shares with the others.
std::string fitting_title(const std::string& title, std::size_t shared_start, double width) {
  const bool fits = wrapped_text(title, kSheetTextSize, width - kSheetTextSize).size() <= 1;
  return fits || shared_start == 0 ? title : "…" + to_utf8(to_utf32(title).substr(shared_start));
}

}  // namespace

std::vector<Drawing> problem_pages(std::span<const SheetProblem> problems, const SheetPlan& plan) {
  const Point cell{kSheetWidth / plan.columns, (kSheetBottom - kSheetTop) / kSheetRows};
  const std::size_t shared_start = shared_start_of_titles(problems);
  std::vector<Drawing> pages;
  for (int index = 0; const SheetProblem& problem : problems) {
    const int slot = index++ % (plan.columns * kSheetRows);
    const int row = slot / plan.columns;
    Drawing& page = slot == 0 ? add_page(pages, plan.heading) : pages.back();
    const Drawing board = board_drawing(problem.board, plan.look);
    const double scale = std::min((cell.x - 6) / board.width, (cell.y - 2.2 * kSheetLeading) / board.height);
    const Point top{kSheetMargin + (slot % plan.columns + 0.5) * cell.x, kSheetTop + row * cell.y};
    page.add(board, top - Point{board.width * scale / 2, 0}, scale);

    const Phrase task = phrase("{}. {} to move", "第 {} 题　{}先走", index, name_of(problem.board.side_to_move()));
    Point middle = top + Point{0, board.height * scale + kSheetTextSize + 1};
    for (const std::string& line : {task.in(plan.language), fitting_title(problem.title, shared_start, cell.x)}) {
      add_centred_text(page, shortened_text(line, kSheetTextSize, cell.x), middle, kSheetTextSize, kBlackInk);
      middle.y += kSheetTextSize + 3;
    }
  }
  return pages;
}

std::vector<Drawing> answer_pages(std::span<const SheetProblem> problems, const SheetPlan& plan,
                                  std::size_t pages_before) {
  constexpr double kIndent = 30;
  const std::string heading = plan.heading.empty() ? Phrase{"Answers", "答案"}.in(plan.language)
                                                   : phrase("{}: answers", "{}　答案", plan.heading).in(plan.language);
  std::vector<Drawing> pages;
  double baseline = kSheetBottom;
  for (int index = 0; const SheetProblem& problem : problems) {
    std::u32string number = to_utf32(fmt::format("{}.", ++index));
    for (const std::u32string& line : wrapped_text(problem.answer, kSheetTextSize, kSheetWidth - kIndent)) {
      if ((baseline += kSheetLeading) > kSheetBottom) {
        add_page(pages, heading, pages_before);
        baseline = kSheetTop + kSheetLeading;
      }
      add_text(pages.back(), number, {kSheetMargin, baseline}, kSheetTextSize, kBlackInk);
      add_text(pages.back(), line, {kSheetMargin + kIndent, baseline}, kSheetTextSize, kBlackInk);
      number.clear();
    }
    baseline += kSheetLeading / 2;
  }
  return pages;
}

}  // namespace chuhe

#pragma once

#include <span>

#include "core/text/phrase.hpp"
#include "pictures/draw/board_drawing.hpp"

namespace chuhe {

struct SheetProblem {
  Board board;
  std::string title;
  std::string answer;
};

struct SheetPlan {
  BoardLook look{.style = BoardStyle::print};
  int columns = 2;  // of three problems each
  std::string heading{};
  Language language = Language::chinese;
};

// Pages of A4, measured in points.
std::vector<Drawing> problem_pages(std::span<const SheetProblem> problems, const SheetPlan& plan);
std::vector<Drawing> answer_pages(std::span<const SheetProblem> problems, const SheetPlan& plan,
                                  std::size_t pages_before = 0);

}  // namespace chuhe

#pragma once

#include <optional>
#include <string>

#include "cli/output/console.hpp"
#include "core/notation/write_move.hpp"
#include "eval/evaluate.hpp"
#include "search/analysis.hpp"
#include "search/request.hpp"

namespace chuhe {

// One position and its analysis, for a person.
class AnalysisView {
 public:
  AnalysisView(Console& console, const SearchRequest& request, Notation notation)
      : console_(console), request_(request), notation_(notation) {}

  void show_board(std::optional<Script> script);
  void show_explanation(const Explanation& explanation);
  // On a terminal, draws the lines over those of the last call; elsewhere, does nothing.
  void show_progress(const Analysis& analysis);
  void show_result(const Analysis& analysis);

 private:
  std::string render_lines(const Analysis& analysis) const;
  std::string take_back_progress();

  Console& console_;
  const SearchRequest& request_;
  Notation notation_;
  int rows_in_progress_ = 0;
};

// The name under which --explain shows a term.
Phrase name_of(Term term);

}  // namespace chuhe

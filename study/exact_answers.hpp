#pragma once

// What the solver and the tablebases say, in words and as JSON.

#include "eval/tablebase/pace.hpp"
#include "records/record.hpp"
#include "search/solve/solver.hpp"
#include "study/json.hpp"

namespace chuhe {

// Exactly what is proven.
Phrase describe(const Solution& solution, const MateProblem& problem);
Json solution_json(const Solution& solution, const MateProblem& problem, Language language);
// The main line, with every other defence as a variation. A position that has come before is not gone into again.
Record proof_record(const Solution& solution, const MateProblem& problem, Language language);

// `value` is for `side`.
Phrase describe(TableValue value, Side side, Pace pace);
// The position's result and every move's. Null if a table is missing.
Json probe_json(const Tablebases& tablebases, const Position& position, const Rules& rules, Language language);

}  // namespace chuhe

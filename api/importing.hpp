#pragma once

// What is said of games that are read in, be they from a request's bytes or from a binding's files.

#include "api/session.hpp"
#include "database/library/import.hpp"

namespace chuhe::api {

Json encoding_notes(const EncodingDoubts& doubts, const Request& request);
// The answer of the route `library/import`.
Json import_into(Library& library, Selection& selection, int threads, const Request& request, const Signals& signals,
                 const Progress& progress);

}  // namespace chuhe::api

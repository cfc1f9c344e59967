#pragma once

// From flags to the fields of a request to api::Session. Flags are checked here, so that a complaint names the flag.

#include "api/session.hpp"
#include "cli/arguments.hpp"

namespace chuhe {

// `fen`, `moves`, `lang` and `notation`, and whichever of the limits were given.
Json request_fields(const Game& game, const Arguments& arguments, const Console& console);

// A list of words from an answer, such as `san`.
std::string joined_words(const Json& words, std::string_view separator = " ");

// Empty if the answer names none.
std::string motifs_line(const Json& answer, const Console& console);

}  // namespace chuhe

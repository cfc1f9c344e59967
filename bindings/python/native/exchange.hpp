#pragma once

// What crosses between Python and C++. The package in ../chuhe gives it all its names, types and documentation.

#include <nanobind/nanobind.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include "api/board_moves.hpp"
#include "api/request.hpp"
#include "core/refusal.hpp"
#include "core/text/unicode.hpp"
#include "platform/signals.hpp"

namespace chuhe::python {

namespace nb = nanobind;

void bind_board(nb::module_& module);
void bind_records(nb::module_& module);
void bind_files(nb::module_& module);
void bind_session(nb::module_& module);
void bind_position_lists(nb::module_& module);

// Of every message, whichever thread raises it.
inline std::atomic<Language> chosen_language{Language::english};

// It raises UnicodeEncodeError, where nanobind's own conversion would speak of a wrong type.
std::string utf8_of(const nb::str& text);
std::vector<std::string> utf8_of(const nb::list& texts);
// A file's name need not be UTF-8, so it comes as bytes.
inline std::string raw(const nb::bytes& bytes) { return {bytes.c_str(), bytes.size()}; }
// Bytes that are not UTF-8 become U+FFFD.
nb::str str_of(std::string_view text);
inline nb::str str_of(const Phrase& words) { return str_of(words.in(chosen_language)); }

inline Json fields_of(const std::string& json) { return or_refuse(parse_item(json)); }
inline api::Request request_of(const std::string& json) { return api::Request(fields_of(json)); }

// In Python a move is the number 90 * from + to.
inline int number_of(Move move) { return kSquareCount * move.from().index() + move.to().index(); }
Move move_numbered(int number);
Move legal_move_numbered(const Board& board, int number);

// Lets other Python threads run for as long as it lives.
class WithoutGil {
 public:
  WithoutGil() : state_(PyEval_SaveThread()) {}
  WithoutGil(const WithoutGil&) = delete;
  ~WithoutGil();

 private:
  PyThreadState* state_;
};

// Takes the GIL, on any thread, for as long as it lives. nanobind's own aborts the process if Python is exiting.
class WithGil {
 public:
  WithGil();
  WithGil(const WithGil&) = delete;
  ~WithGil() { PyGILState_Release(state_); }

 private:
  PyGILState_STATE state_{};
};

}  // namespace chuhe::python

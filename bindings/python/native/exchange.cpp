#include "exchange.hpp"

#include <thread>

#include "core/legal_moves.hpp"
#include "core/rules/illegal_move.hpp"

namespace chuhe::python {
namespace {

[[noreturn]] void wait_for_exit() {
  while (true) std::this_thread::sleep_for(std::chrono::hours(1));
}

// As Python exits, it ends a daemon thread that asks for the GIL by unwinding it, which here would abort the process.
void take_gil_or_wait_for_exit(const auto& take) {
  try {
    take();
  } catch (...) {
    wait_for_exit();
  }
}

}  // namespace

std::string utf8_of(const nb::str& text) {
  Py_ssize_t size = 0;
  const char* bytes = PyUnicode_AsUTF8AndSize(text.ptr(), &size);
  if (bytes == nullptr) throw nb::python_error();
  return {bytes, static_cast<std::size_t>(size)};
}

std::vector<std::string> utf8_of(const nb::list& texts) {
  std::vector<std::string> all;
  for (const nb::handle text : texts) all.push_back(utf8_of(nb::cast<nb::str>(text)));
  return all;
}

nb::str str_of(std::string_view text) {
  PyObject* decoded = PyUnicode_DecodeUTF8(text.data(), std::ssize(text), "replace");
  if (decoded == nullptr) throw nb::python_error();
  return nb::steal<nb::str>(decoded);
}

Move move_numbered(int number) {
  if (number < 0 || number >= kSquareCount * kSquareCount) {
    throw Refusal{phrase("no move has the number {}", "没有编号为 {} 的着法", number)};
  }
  return {Square::from_index(number / kSquareCount), Square::from_index(number % kSquareCount)};
}

Move legal_move_numbered(const Board& board, int number) {
  const Move move = move_numbered(number);
  if (is_legal(board, move)) return move;
  throw Refusal{phrase("{} is illegal: {}", "{} 不合规则：{}", to_iccs(move), why_illegal(board, move))};
}

WithoutGil::~WithoutGil() {
  take_gil_or_wait_for_exit([this] { PyEval_RestoreThread(state_); });
}

WithGil::WithGil() {
  if (PyGILState_GetThisThreadState() == nullptr && Py_IsInitialized() == 0) wait_for_exit();  // none is left to take
  take_gil_or_wait_for_exit([this] { state_ = PyGILState_Ensure(); });
}

}  // namespace chuhe::python

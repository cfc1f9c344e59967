#include "platform/script_host.hpp"

#include <emscripten/em_js.h>

// clang-format off
EM_JS(int, chuhe_argument_size, (int which), { return Module.host.arguments[which]?.length ?? -1; })
EM_JS(void, chuhe_copy_argument, (int which, char* target), { HEAPU8.set(Module.host.arguments[which], target); })
EM_JS(void, chuhe_give_answer, (const char* at, int size), { Module.host.onAnswer(HEAPU8.subarray(at, at + size)); })
EM_JS(void, chuhe_give_progress, (const char* at, int size), { Module.host.onProgress(HEAPU8.subarray(at, at + size)); })
EM_JS(bool, chuhe_wants_stop, (), { return Module.host.wantsStop(); })
// clang-format on

namespace chuhe::script_host {

std::optional<std::string> argument(Argument which) {
  const int size = chuhe_argument_size(static_cast<int>(which));
  if (size < 0) return std::nullopt;
  std::string bytes(size, '\0');
  chuhe_copy_argument(static_cast<int>(which), bytes.data());
  return bytes;
}

void give_answer(std::string_view json) { chuhe_give_answer(json.data(), static_cast<int>(json.size())); }

void give_progress(std::string_view json) { chuhe_give_progress(json.data(), static_cast<int>(json.size())); }

bool wants_stop() { return chuhe_wants_stop(); }

}  // namespace chuhe::script_host

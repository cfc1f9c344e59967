#pragma once

// The JavaScript that runs the WebAssembly build. Its side is bindings/wasm/package/instance.js.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace chuhe::script_host {

enum class Argument : std::uint8_t { fields, bytes, route };

// Of the call in hand. Empty if it was not given.
std::optional<std::string> argument(Argument which);
void give_answer(std::string_view json);
void give_progress(std::string_view json);
// Cheap enough to ask every thousand nodes.
bool wants_stop();

}  // namespace chuhe::script_host

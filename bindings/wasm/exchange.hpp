#pragma once

// How JavaScript calls C++. A function that can fail takes its fields as JSON, and gives its answer as JSON.

#include <functional>

#include "api/session.hpp"

// The function is in the module's exports, by this name.
#define CHUHE_EXPORT(name) extern "C" [[clang::export_name(name)]]

namespace chuhe::wasm {

// Returns false if the answer is an error.
bool answer(const std::function<Json(const api::Request&)>& work);

}  // namespace chuhe::wasm

// The files that readGames() has open.

#include <map>

#include "api/item_reader.hpp"
#include "bindings/wasm/exchange.hpp"

namespace chuhe::wasm {
namespace {

std::map<int, api::ItemReader> readers;

}  // namespace

CHUHE_EXPORT("openReader") bool open_reader(int id) {
  return answer([id](const api::Request& request) {
    readers.try_emplace(id, request);
    return Json();
  });
}

// Null at the end.
CHUHE_EXPORT("readItem") bool read_item(int id) {
  return answer([id](const api::Request&) { return readers.at(id).next().value_or(Json()); });
}

CHUHE_EXPORT("closeReader") void close_reader(int id) { readers.erase(id); }

}  // namespace chuhe::wasm

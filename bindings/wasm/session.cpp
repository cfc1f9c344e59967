// The instance's one api::Session.

#include "bindings/wasm/exchange.hpp"
#include "platform/script_host.hpp"

namespace chuhe::wasm {
namespace {

std::optional<api::Session> session;

api::Settings settings_of(const api::Request& request) {
  constexpr int kMostHashMegabytes = 1024;
  api::Settings settings{.rules = request.rules({}), .hash_megabytes = request.number("hash", 1, kMostHashMegabytes)};
  if (request.has("library")) settings.library = request.text("library");
  if (request.has("games")) settings.games = {.database = request.text("games"), .engine_threads = 0};
  settings.ceilings.imported_items = request.number("most_items", 1, INT32_MAX).value_or(api::Ceilings::kNone);
  settings.ceilings.imported_moves = request.number("most_moves", 1, INT32_MAX).value_or(api::Ceilings::kNone);
  return settings;
}

}  // namespace

CHUHE_EXPORT("openSession") bool open_session() {
  return answer([](const api::Request& request) {
    session.emplace(settings_of(request));
    return Json();
  });
}

CHUHE_EXPORT("closeSession") void close_session() { session.reset(); }

CHUHE_EXPORT("callSession") bool call_session() {
  return answer([](const api::Request& request) {
    Signals signals;
    signals.stop.follow(script_host::wants_stop);
    const api::Progress progress = [](const Json& so_far) { script_host::give_progress(to_line(so_far)); };
    const std::string route = script_host::argument(script_host::Argument::route).value();
    return session.value().prepare(route, request).run(signals, request.is_set("stream") ? progress : nullptr);
  });
}

}  // namespace chuhe::wasm

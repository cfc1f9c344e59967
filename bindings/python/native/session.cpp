// The routes of api::Session, and perft.

#include "api/session.hpp"

#include "api/perft_json.hpp"
#include "api/sources.hpp"
#include "core/stopwatch.hpp"
#include "engines/network_file.hpp"
#include "exchange.hpp"
#include "platform/large_array.hpp"
#include "search/searcher.hpp"

namespace chuhe::python {
namespace {

using FileName = std::optional<nb::bytes>;

std::optional<std::string> name_in(const FileName& file) { return file ? std::optional(raw(*file)) : std::nullopt; }

int threads_in(const api::Request& request) {
  return static_cast<int>(request.number("threads", 1, kMaxThreads).value_or(available_cores()));
}

std::optional<int> hash_in(const api::Request& request, int least) {
  return request.number("hash", least, std::min<std::int64_t>(kMaxHashMegabytes, installed_memory() / kMegabyte));
}

api::Settings settings_of(const std::string& fields, const FileName& network, const FileName& book,
                          const FileName& tablebases, const FileName& store, const FileName& library) {
  const auto [network_name, book_name, tablebases_name, store_name, library_name] =
      std::array{name_in(network), name_in(book), name_in(tablebases), name_in(store), name_in(library)};
  const WithoutGil unlocked;
  const api::Request request = request_of(fields);
  api::Settings settings{.rules = request.rules({}),
                         .threads = threads_in(request),
                         .hash_megabytes = hash_in(request, 1),
                         .book = or_refuse(open_book(book_path(book_name))),
                         .tablebases = open_tablebases(tablebases_name),
                         .store = store_name ? open_store(*store_name) : nullptr,
                         .library = library_name};
  settings.book_to_browse = settings.book;
  if (network_name) settings.network = std::make_shared<Network>(or_refuse(read_network_file(*network_name)));
  return settings;
}

std::string call(api::Session& session, const std::string& route, const std::string& fields, const Signals& signals,
                 const std::optional<nb::callable>& listener) {
  const auto tell = [&listener](const Json& so_far) {
    const WithGil locked;
    (*listener)(to_line(so_far));
  };
  const WithoutGil unlocked;
  return to_line(session.call(route, fields_of(fields), listener ? tell : api::Progress{}, signals));
}

std::string count_moves(const std::string& fields, const Signals& signals) {
  const WithoutGil unlocked;
  const api::Request request = request_of(fields);
  const Position position = request.game().position();
  const int depth = static_cast<int>(request.number("depth", 0, kMaxPerftDepth).value_or(0));
  Perft perft({hash_in(request, 0).value_or(usual_perft_hash(depth))},
              std::make_unique<TbbExecutor>(threads_in(request)));
  const Stopwatch watch;
  const auto result = perft.count(position.board(), depth, signals);
  if (!result) return "null";
  refuse_overflow(result->total, depth);
  const PerftRun run{perft, watch.elapsed().count(), RankBase::zero, request.language()};
  Json json = perft_json(run, position, depth, result->total);
  json["divide"] = perft_divide_json(run, *result);
  return to_line(json);
}

}  // namespace

void bind_session(nb::module_& module) {
  const nb::class_<api::Settings> settings(module, "Settings");
  module.def("read_settings", settings_of, nb::arg("fields"), nb::arg("network").none(), nb::arg("book").none(),
             nb::arg("tablebases").none(), nb::arg("store").none(), nb::arg("library").none());
  nb::class_<api::Session>(module, "Session")
      .def(nb::init<api::Settings>())
      .def("call", call, nb::arg("route"), nb::arg("fields"), nb::arg("signals"), nb::arg("listener").none());
  module.def("perft", count_moves);
}

}  // namespace chuhe::python

// Games out of files and libraries, and into them.

#include <mutex>

#include "api/game_file.hpp"
#include "api/importing.hpp"
#include "core/stopwatch.hpp"
#include "database/filter_text.hpp"
#include "database/library/players.hpp"
#include "database/library/search.hpp"
#include "exchange.hpp"
#include "platform/executor.hpp"

namespace chuhe::python {
namespace {

Filters filters_of(const api::Request& request) {
  Filters filters = parse_filters([&request](const char* name) { return request.texts(name); }, "");
  filters.drops_duplicates = request.is_set("unique");
  return filters;
}

std::vector<std::string> names_of(const std::vector<nb::bytes>& paths) {
  std::vector<std::string> names(paths.size());
  std::ranges::transform(paths, names.begin(), raw);
  return names;
}

// It reads on the caller's thread, so that Ctrl-C also ends a wait for a pipe.
class GameReader {
 public:
  GameReader(Collection collection, const Filters& filters)
      : collection_(std::move(collection)),
        selection_(Collection([this] { return next_unfiltered(); }, 0), filters,
                   filters.drops_duplicates ? Selection::Duplicates::told : Selection::Duplicates::not_told) {}

  // Several at once, since taking the GIL back from a busy thread takes as long as reading them. None at the end.
  std::vector<Record> next_few() {
    constexpr Milliseconds kTurn{5};
    const WithoutGil unlocked;
    const std::lock_guard lock(mutex_);
    std::vector<Record> records;
    for (const Stopwatch watch; records.empty() || watch.elapsed() < kTurn;) {
      auto record = selection_.next();
      if (!record) break;
      records.push_back(std::move(*record));
    }
    return records;
  }

  bool has_refused_all() const { return selection_.counts().is_all_refused(); }
  std::string encoding_notes(const std::string& fields) const {
    return to_line(api::encoding_notes(collection_.encoding_doubts(), request_of(fields)));
  }

 private:
  // A filter may pass over games for minutes.
  std::optional<Record> next_unfiltered() {
    constexpr Milliseconds kBetweenLooks{100};
    if (since_look_.elapsed() > kBetweenLooks) {
      const WithGil locked;
      if (PyErr_CheckSignals() != 0) throw nb::python_error();
      since_look_ = {};
    }
    return collection_.next();
  }

  std::mutex mutex_;
  Stopwatch since_look_;
  Collection collection_;
  Selection selection_;
};

GameReader* read_paths(const std::vector<nb::bytes>& paths, const std::string& fields) {
  const api::Request request = request_of(fields);
  const std::vector<std::string> names = names_of(paths);
  const WithoutGil unlocked;
  return new GameReader(or_refuse(Collection::open(names, request.encoding())), filters_of(request));
}

GameReader* read_bytes(const nb::bytes& name, const nb::bytes& content, const std::string& fields) {
  const api::Request request = request_of(fields);
  const std::string source = raw(name);
  std::string bytes = raw(content);
  const WithoutGil unlocked;
  return new GameReader(Collection(source, std::move(bytes), request.encoding()), filters_of(request));
}

GameReader* read_library(const nb::bytes& path, const std::string& fields, const Signals& signals) {
  const std::string name = raw(path);
  Query query{filters_of(request_of(fields))};
  const WithoutGil unlocked;
  Library searched(name, Database::IfMissing::create, &signals);
  query.filters.aliases = aliases_in(searched);
  std::vector<GameId> games = find_games(searched, query);
  auto kept = std::make_shared<Library>(name, Database::IfMissing::create);  // for longer than the signals
  return new GameReader(collection_of(std::move(kept), std::move(games), query.filters.sources), {});
}

void open_library(const nb::bytes& path, const Signals& signals) {
  const std::string name = raw(path);
  const WithoutGil unlocked;
  const Library opened(name, Database::IfMissing::create, &signals);
}

std::string import_paths(const nb::bytes& path, const std::vector<nb::bytes>& paths, const std::string& fields,
                         const Signals& signals) {
  const api::Request request = request_of(fields);
  const std::string name = raw(path);
  const std::vector<std::string> names = names_of(paths);
  const WithoutGil unlocked;
  Collection collection = or_refuse(Collection::open(names, request.encoding()));
  for (const char* ending : {"", "-wal", "-shm"}) collection.leave_out(name + ending);
  Library library(name, Database::IfMissing::create, &signals);
  Selection selection(std::move(collection), filters_of(request), Selection::Duplicates::not_told);
  return to_line(api::import_into(library, selection, available_cores(), request, signals, {}));
}

// Like reading, writing is done on the caller's thread, so that Ctrl-C ends a wait for a pipe.
api::GameFile* open_game_file(const nb::bytes& path, const std::string& fields) {
  const std::string name = raw(path);
  const WithoutGil unlocked;
  return new api::GameFile(name, request_of(fields));
}

std::optional<nb::str> add_game(api::GameFile& file, const Record& record) {
  const auto warning = [&] {
    const WithoutGil unlocked;
    return file.add(record);
  }();
  return warning ? std::optional(str_of(*warning)) : std::nullopt;
}

void finish_game_file(api::GameFile& file) {
  const WithoutGil unlocked;
  file.finish();
}

}  // namespace

void bind_files(nb::module_& module) {
  nb::class_<GameReader>(module, "GameReader")
      .def("next_few", &GameReader::next_few)
      .def("has_refused_all", &GameReader::has_refused_all)
      .def("encoding_notes", &GameReader::encoding_notes);
  module.def("read_paths", read_paths, nb::rv_policy::take_ownership);
  module.def("read_bytes", read_bytes, nb::rv_policy::take_ownership);
  module.def("read_library", read_library, nb::rv_policy::take_ownership);
  module.def("import_paths", import_paths);
  module.def("open_library", open_library);
  module.def("usual_library", [] { return nb::bytes(Library::usual_path().c_str()); });

  nb::class_<api::GameFile>(module, "GameFile").def("add", add_game).def("finish", finish_game_file);
  module.def("open_game_file", open_game_file, nb::rv_policy::take_ownership);
}

}  // namespace chuhe::python

#include "api/importing.hpp"

#include "api/library_json.hpp"
#include "core/stopwatch.hpp"

namespace chuhe::api {

Json encoding_notes(const EncodingDoubts& doubts, const Request& request) {
  Json notes = Json::array();
  for (const Phrase& doubt : doubts.first) notes.push_back(request.say(doubt));
  if (const std::uint64_t others = doubts.count - doubts.first.size(); others > 0) {
    notes.push_back(request.say(phrase("So were {} more files.", "另有 {} 个文件也是如此。", others)));
  }
  return notes;
}

Json import_into(Library& library, Selection& selection, int threads, const Request& request, const Signals& signals,
                 const Progress& progress) {
  constexpr std::size_t kMostProblems = 20;
  constexpr Milliseconds kBetweenReports{200};
  Json problems = Json::array();
  Stopwatch since_told;
  const ImportCounts counts = import_games(library, selection, threads, signals, [&](const Record& record) {
    if (record.error && problems.size() < kMostProblems) {
      problems.push_back(request.say(describe(record, *record.error)));
    }
    for (const Problem& warning : record.warnings) {
      if (problems.size() < kMostProblems) problems.push_back(request.say(describe(record, warning)));
    }
    if (!progress || since_told.elapsed() < kBetweenReports) return;
    progress({{"share", selection.progress()}, {"total", selection.counts().total()}});
    since_told = {};
  });
  if (signals.stop) {
    throw Refusal{Refusal::Kind::unavailable,
                  {"the import was stopped; send the file again to add the rest",
                   "导入已停止；再发送一次这个文件即可补上其余的棋局"}};
  }
  Json json = import_json(counts);
  json["problems"] = std::move(problems);
  json["encoding_notes"] = encoding_notes(selection.encoding_doubts(), request);
  return json;
}

}  // namespace chuhe::api

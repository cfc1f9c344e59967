#include <fmt/ranges.h>

#include "cli/commands/batch_output.hpp"
#include "cli/interrupt.hpp"
#include "cli/knowledge.hpp"
#include "cli/output/progress_bar.hpp"
#include "cli/shortage.hpp"
#include "engines/builtin_engine.hpp"
#include "study/game_words.hpp"

namespace chuhe {
namespace {

// Small, because it is cleared for every item.
int read_batch_hash(const Arguments& arguments) {
  const bool is_deep = arguments.has("time") || arguments.has("depth") || read_limits(arguments).nodes > 50'000U;
  return read_hash(arguments, is_deep ? 16 : 4);
}

EngineFactory read_engine_factory(const Arguments& arguments) {
  if (const auto command = arguments.text("engine")) {
    EngineSpec spec = read_engine_spec(arguments, *command);
    if (arguments.has("hash")) spec.hash_megabytes = read_batch_hash(arguments);
    return outside_engine_factory(spec);
  }
  return [hash = read_batch_hash(arguments)] { return std::unique_ptr<Engine>(std::make_unique<BuiltinEngine>(hash)); };
}

// All that the output's bytes depend on, apart from the input. Starting the engine also shows at once if it cannot be.
std::string settings_of(const Arguments& arguments, const BatchJob& job, const BatchStyle& style) {
  const auto engine = job.make_engine();
  if (!engine) throw Refusal{engine.error().message};
  std::string text = fmt::format("{}, {}, {}, hash {}, format {}, notation {}, language {}",
                                 (*engine)->evaluation_name(), to_text(job.limits), to_text(job.rules),
                                 read_batch_hash(arguments), name_of(read_batch_format(arguments), kBatchFormats),
                                 kNotationKeywords[style.notation], style.console.say({"en", "zh"}));
  text += fmt::format(", book {}, {}", fingerprint_of({book_path(arguments)}),
                      job.tablebases != nullptr ? job.tablebases->name() : "no tables");
  for (const Flag& flag : with_collection_flags({{"shard"}, {"engine"}})) {
    if (arguments.has(flag.name)) text += fmt::format(", --{} {}", flag.name, fmt::join(arguments.all(flag.name), " "));
  }
  return text;
}

ExitStatus run_batch_command(const Arguments& arguments, Console& console) {
  constexpr std::uint64_t kUsualNodes = 5000;
  Filters filters = read_filters(arguments);
  Collection collection = open_collection(arguments);
  const auto store = read_store(arguments);
  const auto tablebases = read_tablebases(arguments);
  const auto book = or_refuse(open_book(book_path(arguments)));
  BatchJob job{.make_engine = read_engine_factory(arguments),
               .limits = read_limits(arguments),
               .rules = read_rules(arguments),
               .threads = workers_that_fit(read_threads(arguments), read_batch_hash(arguments), console),
               .store = store.get(),
               .tablebases = tablebases.get(),
               .book = book.get()};
  if (!job.limits.any()) job.limits.nodes = kUsualNodes;
  const bool is_page = read_batch_format(arguments) == BatchFormat::html;
  const BatchStyle style{console, (is_page ? read_page_notation : read_notation)(arguments, console), job.rules,
                         !arguments.has("output")};
  BatchOutput output(arguments, collection, settings_of(arguments, job, style), style, console);
  Selection selection(std::move(collection), std::move(filters));
  Accountant accountant(console);
  const Signals& signals = catch_interrupt();

  std::uint64_t done = 0;
  accountant.note_engine_failures(output.already_written().failures);
  for (; done < output.already_written().items && !signals.stop; ++done) {
    const auto record = selection.next();
    if (!record) break;
    output.foresee(*record);
    accountant.report(*record);
  }
  ProgressBar progress(console);
  const double progress_at_start = done > 0 ? selection.progress() : 0;
  job.read = [&]() -> std::optional<BatchItem> {
    auto record = selection.next();
    if (!record) return std::nullopt;
    return BatchItem{std::move(*record), selection.progress()};
  };
  job.write = [&](const BatchItem& item) {
    output.foresee(item.record);
    output.write(item);
    accountant.report(item.record, !output.shows_errors());
    if (item.engine_fault && !output.shows_errors()) console.complain(describe(item.record, *item.engine_fault));
    accountant.note_engine_failures(item.engine_fault ? 1 : 0);
    progress.update((item.progress - progress_at_start) / std::max(1 - progress_at_start, 1e-9),
                    console.say(phrase("{} done", "已完成 {}", ++done)));
  };
  run_batch(job, signals);
  warn_of_damaged_tables(tablebases.get(), console);
  if (signals.stop) {
    const Phrase advice =
        output.can_be_resumed() ? Phrase{"; add --resume to go on", "；加上 --resume 可以继续"} : Phrase{};
    console.note(phrase("Interrupted after {}{}", "已中断，完成了 {} 个{}", done, advice));
    return ExitStatus::interrupted;
  }
  output.finish();
  return accountant.close(selection);
}

}  // namespace

Command batch_command() {
  return {"batch",
          "PATH...",
          {"Review every game, or analyse every position, in files, folders and archives (- is stdin)",
           "复盘文件、文件夹和压缩包里的每一局棋，或分析其中的每个局面（- 表示标准输入）"},
          "chuhe batch examples/games.pgn --output games.html",
          with_collection_flags(
              {flag::depth(),
               {"nodes", "N", {"nodes for each position (default 5000)", "每个局面搜索的节点数（默认 5000）"}},
               flag::time(),
               flag::output(),
               {"format",
                "NAME",
                {"table, jsonl, csv, pgn or html (default: by the output's extension)",
                 "table、jsonl、csv、pgn 或 html（默认按输出文件的扩展名）"},
                choices_of(kBatchFormats)},
               {"json", "", {"the same as --format jsonl", "等同于 --format jsonl"}},
               flag::force(),
               {"resume", "", {"go on with an output that was interrupted", "接着写被中断的输出文件"}},
               {"shard", "I/N", {"do only the I-th of N equal shares", "只做 N 等份中的第 I 份"}},
               flag::store(),
               flag::remember(),
               flag::tablebases(),
               flag::book(),
               flag::notation(),
               flag::rules(),
               flag::move_limit(),
               flag::threads(),
               {"hash", "MB", {"size of each thread's hash table", "每个线程的置换表大小"}},
               {"engine", "COMMAND", {"use another UCI or UCCI engine", "改用另一个 UCI 或 UCCI 引擎"}},
               flag::patience(),
               flag::protocol()}),
          run_batch_command};
}

}  // namespace chuhe

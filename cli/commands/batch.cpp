#include <fmt/ranges.h>

#include "cli/batch_flags.hpp"
#include "cli/commands/batch_output.hpp"
#include "cli/output/progress_bar.hpp"
#include "cli/picture_input.hpp"
#include "cli/resource_errors.hpp"
#include "cli/source_flags.hpp"
#include "engines/outside/outside_identity.hpp"
#include "platform/hash.hpp"
#include "platform/interrupt.hpp"
#include "platform/output_file.hpp"
#include "platform/terminal.hpp"
#include "study/game_words.hpp"
#include "study/review/signature.hpp"

namespace chuhe {
namespace {

// The flags that choose among the items, as they were given.
std::string filter_flags_text(const Arguments& arguments) {
  std::string text;
  for (const Flag& flag : with_collection_flags({})) {
    if (arguments.has(flag.name)) text += fmt::format(", --{} {}", flag.name, fmt::join(arguments.all(flag.name), " "));
  }
  return text;
}

BatchSources read_sources(const Arguments& arguments) {
  std::vector<std::string> written{path_text(path_of(StandardStream::output)),
                                   path_text(path_of(StandardStream::errors))};
  if (const auto store = arguments.text("store")) {
    written.insert(written.end(), {*store, *store + "-wal", *store + "-shm"});
  }
  std::erase_if(written, [](const std::string& file) { return is_device_or_pipe(file); });
  if (const auto output = arguments.text("output"); output && !is_stream(*output)) written.push_back(*output);
  return {[&arguments] { return open_collection_with_pictures(arguments); }, arguments.operands(), std::move(written),
          read_filters(arguments), filter_flags_text(arguments)};
}

// Starting the engine also shows at once if it cannot be.
void use_outside_engine(BatchJob& job, const Arguments& arguments, Console& console) {
  if (arguments.has("network")) {
    throw Refusal{{"--network is for chuhe's own search; give another engine its network with --option",
                   "--network 只用于 chuhe 自己的搜索；其他引擎的网络请用 --option 指定"}};
  }
  EngineSpec spec = read_engine_spec(arguments, *arguments.text("engine"));
  spec.is_for_analysis = true;
  if (arguments.has("hash")) spec.hash_megabytes = read_batch_hash(arguments);
  add_engine_options(spec, arguments, "option");
  const OutsideIdentity identity(spec);
  const auto engine = OutsideEngine::start(spec);
  if (!engine) throw Refusal{engine.error().message};
  if (job.lines > 1 && !(*engine)->offers("MultiPV")) {
    throw Refusal{phrase("{} has no option MultiPV, which --lines needs", "{} 没有 MultiPV 选项，无法使用 --lines",
                         (*engine)->name())};
  }
  if (const auto warning = (*engine)->rules_warning()) console.complain(*warning);
  job.engine = identity.of(**engine);
  job.make_engine = outside_engine_factory(spec);
}

void use_own_search(BatchJob& job, const Arguments& arguments, const Network& network) {
  if (arguments.has("option")) throw Refusal{{"--option goes with --engine", "--option 要和 --engine 一起使用"}};
  job.use_own_search(network, read_batch_hash(arguments));
}

std::string rules_text(const BatchJob& job) {
  const auto use = [](bool follows) { return follows ? "followed" : "overridden"; };
  return fmt::format("{}, RuleSet tags {}, MoveLimit tags {}", to_text(job.rules), use(job.follows_rule_set_tag),
                     use(job.follows_move_limit_tag));
}

// All that the output's bytes depend on, apart from the input and the tablebases, which a RunDigest covers.
std::string settings_of(const Arguments& arguments, const BatchStyle& style) {
  const BatchJob& job = style.job;
  const std::string book = book_path(arguments.text("book"));
  return fmt::format(
      "{}, review {:08x}, {}, --lines {}, {}, --hash {}, --format {}, --notation {}, --lang {}, "
      "--shard {}, --book {}{}{}",
      job.engine.text(), kReviewSignature, to_text(job.limits), job.lines, rules_text(job), read_batch_hash(arguments),
      name_of(read_batch_format(arguments), kBatchFormats), keyword_of(style.notation), style.console.say({"en", "zh"}),
      arguments.text("shard").value_or("1/1"), book, book == "builtin" ? "" : " " + fingerprint_of_file(book),
      filter_flags_text(arguments));
}

// Returns how many items have been done, with those of an earlier run.
std::uint64_t work_through(BatchJob job, BatchInput& input, BatchOutput& output, ReadSummary& summary, Console& console,
                           const Signals& signals) {
  std::uint64_t done = 0;
  double progress_at_start = 0;
  summary.note_engine_failures(output.already_written().failures);
  for (; done < output.already_written().items && !signals.stop; ++done) {
    const auto item = input.next(signals);
    if (!item) break;
    summary.report(item->record);
    progress_at_start = item->progress;
  }
  ProgressBar progress(console);
  job.read = [&] { return input.next(signals); };
  job.write = [&](const BatchItem& item) {
    output.write(item);
    summary.report(item.record, !output.shows_errors());
    if (item.engine_fault && !output.shows_errors()) console.complain(describe(item.record, *item.engine_fault));
    summary.note_engine_failures(item.engine_fault ? 1 : 0);
    progress.update((item.progress - progress_at_start) / std::max(1 - progress_at_start, 1e-9),
                    console.say(phrase("{} done", "已完成 {}", ++done)));
  };
  run_batch(job, signals);
  return done;
}

ExitStatus run_batch_command(const Arguments& arguments, Console& console) {
  const bool is_page = read_batch_format(arguments) == BatchFormat::html;
  const auto tablebases = read_tablebases(arguments);
  const auto network = read_named_network(arguments);
  const auto book = read_book(arguments);
  BatchJob job{.limits = read_batch_limits(arguments),
               .lines = arguments.number("lines", 1, 1000).value_or(1),
               .rules = read_rules(arguments),
               .follows_rule_set_tag = !arguments.has("rules") && !arguments.has("engine"),
               .follows_move_limit_tag = !arguments.has("move-limit") && !arguments.has("engine"),
               .threads = workers_that_fit(read_threads(arguments), read_batch_hash(arguments), console),
               .tablebases = tablebases.get(),
               .book = book.get()};
  BatchInput input(read_sources(arguments), tablebases.get());
  const auto store = read_store(arguments);
  job.store = store.get();
  if (arguments.has("engine")) {
    use_outside_engine(job, arguments, console);
  } else {
    use_own_search(job, arguments, network ? *network : Network::builtin());
  }
  const BatchStyle style{console, (is_page ? read_page_notation : read_notation)(arguments, console), job,
                         !arguments.has("output")};
  BatchOutput output(arguments, input, settings_of(arguments, style), style, console);

  ReadSummary summary(console);
  const Signals& signals = catch_interrupt();
  const std::uint64_t done = work_through(job, input, output, summary, console, signals);
  warn_of_damaged_tables(tablebases.get(), console);
  const bool can_go_on = output.can_be_resumed();
  if (signals.stop) {
    console.note(phrase("Interrupted after {}{}", "已中断，完成了 {} 个{}", done,
                        can_go_on ? Phrase{"; add --resume to go on", "；加上 --resume 可以继续"} : Phrase{}));
    return ExitStatus::interrupted;
  }
  if (input.change()) {
    output.break_off({"The input changed during the run, so this report may be incomplete.",
                      "输入在运行期间有变动，这份报告可能不完整。"});
    throw Refusal{phrase("the batch is not finished: {}{}", "batch 没有完成：{}{}", *input.change(),
                         can_go_on ? Phrase{"; put it back as it was and add --resume, or start afresh with --force",
                                            "；把它恢复原样后加上 --resume 即可继续，或加上 --force 从头开始"}
                                   : Phrase{})};
  }
  output.finish();
  const ExitStatus status = summary.close(input.selection());
  output.tell_score();
  return status == ExitStatus::done && output.score().unreadable > 0 ? ExitStatus::some_input_failed : status;
}

}  // namespace

Command batch_command() {
  return {
      "batch",
      "PATH...",
      {"Review every game, or analyse every position, in files, folders and archives (- is stdin)",
       "复盘文件、文件夹和压缩包里的每一局棋，或分析其中的每个局面（- 表示标准输入）"},
      "chuhe batch examples/games.pgn --output games.html",
      with_collection_flags(
          {flag::effort(),
           flag::depth(),
           {"nodes", "N", {"nodes for each position (default 5000)", "每个局面搜索的节点数（默认 5000）"}},
           flag::time(),
           {"lines",
            "N",
            {"how many of the best moves to give for a position (default 1)", "每个局面给出最好的几步棋（默认 1）"}},
           flag::output(),
           {"format",
            "NAME",
            {"table, jsonl, json, csv, tsv, pgn or html (default: by the output's extension)",
             "table、jsonl、json、csv、tsv、pgn 或 html（默认按输出文件的扩展名）"},
            choices_of(kBatchFormats)},
           {"json", "", {"the same as --format jsonl", "等同于 --format jsonl"}},
           flag::force(),
           {"resume", "", {"go on with an output that was interrupted", "接着写被中断的输出文件"}},
           {"shard", "I/N", {"do only the I-th of N equal shares", "只做 N 等份中的第 I 份"}},
           flag::store(),
           flag::remember(),
           flag::network(),
           flag::tablebases(),
           flag::book(),
           flag::turn(),
           flag::notation(),
           flag::rules(),
           flag::move_limit(),
           flag::threads(),
           {"hash", "MB", {"size of each thread's hash table", "每个线程的置换表大小"}},
           {"engine", "COMMAND", {"use another UCI or UCCI engine", "改用另一个 UCI 或 UCCI 引擎"}},
           {"option", "NAME=VALUE", {"set an option of that engine; may be repeated", "设置那个引擎的选项；可以重复"}},
           flag::patience(),
           flag::protocol()}),
      run_batch_command};
}

}  // namespace chuhe

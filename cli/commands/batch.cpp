#include <unistd.h>

#include <filesystem>

#include "cli/interrupt.hpp"
#include "cli/output/batch_formats.hpp"
#include "cli/output/progress_bar.hpp"
#include "cli/shared_flags.hpp"
#include "core/text/unicode.hpp"
#include "engines/builtin_engine.hpp"
#include "records/collection.hpp"

namespace chuhe {
namespace {

enum class BatchFormat : std::uint8_t { table, jsonl, csv };

BatchFormat read_batch_format(const Arguments& arguments) {
  using enum BatchFormat;
  if (const auto format = arguments.choice<BatchFormat>("format", {{"table", table}, {"jsonl", jsonl}, {"csv", csv}})) {
    return *format;
  }
  const std::string extension =
      ascii_lower(std::filesystem::path(arguments.text("output").value_or("")).extension().string());
  if (extension == ".pgn" || extension == ".html" || extension == ".xlsx") {
    throw Refusal{phrase("batch cannot write {} files; end the name in .txt, .jsonl or .csv",
                         "batch 不能写 {} 文件；请用 .txt、.jsonl 或 .csv", extension)};
  }
  if (arguments.has("json") || extension == ".jsonl" || extension == ".json" || extension == ".ndjson") return jsonl;
  return extension == ".csv" ? csv : table;
}

// Each factory has been tried once, so that an impossible engine or table is refused before any output.
EngineFactory read_engine_factory(const Arguments& arguments) {
  // Small, because it is cleared for every item.
  const int hash = read_hash(arguments, arguments.has("time") || arguments.has("depth") ? 16 : 4);
  EngineFactory factory = [hash] { return std::unique_ptr<Engine>(std::make_unique<BuiltinEngine>(hash)); };
  if (const auto command = arguments.text("engine")) {
    factory = outside_engine_factory(read_engine_spec(arguments, *command));
  }
  if (const auto engine = factory(); !engine) throw Refusal{engine.error().message};
  return factory;
}

// Writes the items, and keeps count of them.
class BatchWriter {
 public:
  BatchWriter(Console& console, BatchFormat format, const BatchStyle& style, std::optional<OutputFile> file)
      : console_(console), format_(format), style_(style), file_(std::move(file)), progress_(console) {
    // Without the mark, Excel takes the file for the local code page.
    if (format == BatchFormat::csv) emit(std::string(file_ ? kByteOrderMark : "") + csv_header());
  }

  void write(const BatchItem& item) {
    const Record& record = item.record;
    emit((format_ == BatchFormat::table ? to_table : format_ == BatchFormat::jsonl ? to_jsonl : to_csv)(item, style_));
    for (const Problem& warning : record.warnings) console_.complain(describe(record, warning));
    const bool is_in_sight = format_ == BatchFormat::table && !file_ && console_.is_terminal();
    if (record.error && !is_in_sight) console_.complain(describe(record, *record.error));
    ++(record.error ? failed_ : item.review ? games_ : positions_);
    has_usable_input_ |= !record.error || record.kind == Record::Kind::game || item.engine_failed;
    progress_.update(item.progress, console_.say(counts()));
  }

  Phrase counts() const {
    return phrase("games: {}, positions: {}, failed: {}", "棋局 {}，局面 {}，失败 {}", games_, positions_, failed_);
  }
  ExitStatus status() const {
    return !has_usable_input_ ? ExitStatus::unusable : failed_ > 0 ? ExitStatus::some_input_failed : ExitStatus::done;
  }

 private:
  void emit(const std::string& text) {
    if (!file_) return console_.print(text);
    if (const auto fault = file_->write(text)) throw Refusal{*fault};
  }

  Console& console_;
  BatchFormat format_;
  const BatchStyle& style_;
  std::optional<OutputFile> file_;
  ProgressBar progress_;
  int games_ = 0;
  int positions_ = 0;
  int failed_ = 0;
  bool has_usable_input_ = false;
};

ExitStatus run_batch_command(const Arguments& arguments, Console& console) {
  constexpr std::uint64_t kUsualNodes = 20'000;
  std::vector<std::string> paths = arguments.operands();
  if (paths.empty() && isatty(STDIN_FILENO) != 0) {
    throw Refusal{
        {"name a file of games or positions: chuhe batch games.pgn", "请指定棋谱或局面文件：chuhe batch games.pgn"}};
  }
  if (paths.empty()) paths = {"-"};

  BatchJob job{.make_engine = read_engine_factory(arguments),
               .limits = read_limits(arguments),
               .rules = read_rules(arguments),
               .threads = read_threads(arguments)};
  if (!job.limits.any()) job.limits.nodes = kUsualNodes;
  const BatchFormat format = read_batch_format(arguments);
  const BatchStyle style{console, read_notation(arguments, console), job.rules, !arguments.has("output")};
  Collection collection = or_refuse(Collection::open(paths, read_encoding(arguments)));
  BatchWriter writer(console, format, style, open_output(arguments, paths));
  job.read = [&collection]() -> std::optional<BatchItem> {
    auto record = collection.next();
    if (!record) return std::nullopt;
    return BatchItem{std::move(*record), collection.progress()};
  };
  job.write = [&writer](const BatchItem& item) { writer.write(item); };

  const Signals& signals = catch_interrupt();
  run_batch(job, signals);
  console.note(phrase("{} ({})", "{}（{}）", signals.stop ? Phrase{"Interrupted", "已中断"} : Phrase{"Done", "完成"},
                      writer.counts()));
  return signals.stop ? ExitStatus::interrupted : writer.status();
}

}  // namespace

Command batch_command() {
  return {
      "batch",
      "PATH...",
      {"Review every game, or analyse every position, in PGN files and FEN lists (- is stdin)",
       "复盘 PGN 文件里的每一局棋，或分析 FEN 列表里的每个局面（- 表示标准输入）"},
      "chuhe batch examples/games.pgn --output review.csv",
      {flag::depth(),
       {"nodes", "N", {"nodes for each position (default 20000)", "每个局面搜索的节点数（默认 20000）"}},
       flag::time(),
       {"output", "FILE", {"write to a file instead of stdout", "把结果写入文件"}},
       {"format",
        "NAME",
        {"table, jsonl or csv (default: by the output's extension)", "table、jsonl 或 csv（默认按输出文件的扩展名）"}},
       {"json", "", {"the same as --format jsonl", "等同于 --format jsonl"}},
       flag::force(),
       flag::encoding(),
       flag::notation(),
       flag::rules(),
       flag::move_limit(),
       flag::threads(),
       {"hash", "MB", {"size of each thread's hash table", "每个线程的置换表大小"}},
       {"engine", "COMMAND", {"use another UCI or UCCI engine", "改用另一个 UCI 或 UCCI 引擎"}},
       flag::patience(),
       flag::protocol()},
      run_batch_command};
}

}  // namespace chuhe

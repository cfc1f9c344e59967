#include "cli/output/destination.hpp"
#include "cli/output/display_text.hpp"
#include "cli/output/format_choice.hpp"
#include "cli/output/text_table.hpp"
#include "cli/shared_flags.hpp"
#include "cli/source_flags.hpp"
#include "engines/identity.hpp"
#include "platform/byte_source.hpp"
#include "platform/interrupt.hpp"
#include "platform/output_file.hpp"
#include "records/text/json_list.hpp"
#include "study/store/analysis_store.hpp"

namespace chuhe {
namespace {

Flag which_store_flag() {
  return {
      "store", "FILE", {"the store (default: the one that --remember uses)", "分析库（默认是 --remember 所用的那个）"}};
}

// It may be named by --store, or as the only operand.
std::string store_path(const Arguments& arguments) {
  if (arguments.operands().size() == 1 && !arguments.has("store")) return arguments.operands().front();
  refuse_operands(arguments);
  return arguments.text("store").value_or(AnalysisStore::usual_path());
}

// None if it is the usual store, and nothing has been remembered yet.
std::unique_ptr<AnalysisStore> open_if_used(const std::string& path) {
  if (path == AnalysisStore::usual_path() && !holds_anything(path)) return nullptr;
  return std::make_unique<AnalysisStore>(path, Database::IfMissing::refuse);
}

ExitStatus run_store_show(const Arguments& arguments, Console& console) {
  const std::string path = store_path(arguments);
  const auto store = open_if_used(path);
  Json list = Json::array();
  TextTable table("  ", "<<>>>");
  table.add({console.say({"Evaluation", "评估"}), console.say({"Rules", "规则"}), console.say({"Positions", "局面"}),
             console.say({"Deepest", "最大深度"}), console.say({"Reviews", "复盘"})});
  for (const auto& group : store ? store->statistics() : std::vector<AnalysisStore::Statistics>()) {
    list.push_back(group.to_json());
    table.add({printable(group.evaluation), printable(group.rules), with_commas(group.positions),
               std::to_string(group.deepest), with_commas(group.reviews)});
  }
  const std::uint64_t bytes = size_of_input(path).value_or(0);
  if (arguments.has("json")) {
    console.print(to_line({{"path", path}, {"bytes", bytes}, {"contents", list}}));
  } else {
    console.print_line(phrase("{}: {} bytes", "{}：{} 字节", printable(path), with_commas(bytes)));
    console.print(list.empty() ? console.say({"  It is empty. Add --remember to analyze or batch.\n",
                                              "  它是空的。请给 analyze 或 batch 加上 --remember。\n"})
                               : table.render());
  }
  return ExitStatus::done;
}

ExitStatus run_store_merge(const Arguments& arguments, Console& console) {
  if (arguments.operands().empty()) throw Refusal{{"name the stores to take entries from", "请指定要并入的分析库"}};
  const auto store = open_store(arguments.text("store").value_or(AnalysisStore::usual_path()));
  const Signals& signals = catch_interrupt();
  for (const std::string& other : arguments.operands()) {
    if (signals.stop) return ExitStatus::interrupted;
    console.print_line(
        phrase("{}: entries added or deepened: {}", "{}：新增或加深 {} 条", printable(other), store->merge(other)));
  }
  return ExitStatus::done;
}

ExitStatus run_store_prune(const Arguments& arguments, Console& console) {
  AnalysisStore::Pruning pruning{arguments.number("below-depth", 1, 1000).value_or(0),
                                 arguments.number("older-than", 0, 100'000)};
  if (arguments.has("other-evaluations")) pruning.keep_only_evaluation = builtin_identity().text();
  if (pruning.below_depth == 0 && !pruning.older_than_days && !pruning.keep_only_evaluation) {
    throw Refusal{{"say what to remove: --below-depth, --older-than or --other-evaluations",
                   "请说明要删除什么：--below-depth、--older-than 或 --other-evaluations"}};
  }
  const auto store = open_if_used(store_path(arguments));
  console.print_line(phrase("entries removed: {}", "已删除 {} 条", store ? store->prune(pruning) : 0));
  return ExitStatus::done;
}

ExitStatus run_store_export(const Arguments& arguments, Console& console) {
  const std::array paths{store_path(arguments)};
  const auto store = open_if_used(paths[0]);
  JsonList list(read_format<bool>(arguments, {{"jsonl", kJsonLinesExtensions, false}, {"json", ".json", true}}));
  Destination destination(arguments, paths, console);
  if (store) store->for_each_entry([&](const Json& entry) { destination.write(list.item(entry)); });
  destination.write(list.end());
  destination.finish();
  return ExitStatus::done;
}

}  // namespace

std::vector<Command> store_commands() {
  return {{"store show",
           "[FILE]",
           {"Show what a store of analysis holds", "显示分析库的内容"},
           "chuhe store show",
           {which_store_flag(), flag::json()},
           run_store_show},
          {"store merge",
           "FILE...",
           {"Add other stores to one, keeping the deeper analysis", "把其他分析库并入，保留较深的分析"},
           "chuhe store merge node1.db node2.db --store all.db",
           {which_store_flag()},
           run_store_merge},
          {"store prune",
           "[FILE]",
           {"Remove shallow, old or outdated entries", "删除较浅、较旧或过时的条目"},
           "chuhe store prune --below-depth 12",
           {which_store_flag(),
            {"below-depth", "N", {"positions searched less deeply", "搜索深度低于 N 的局面"}},
            {"older-than", "DAYS", {"entries saved longer ago", "保存超过这么多天的条目"}},
            {"other-evaluations",
             "",
             {"entries of other engines, other networks and earlier versions", "其他引擎、其他网络和旧版本的条目"}}},
           run_store_prune},
          {"store export",
           "[FILE]",
           {"Write every entry as JSON Lines, or to a .json file as one array",
            "把所有条目导出为 JSON Lines，或作为一个数组写入 .json 文件"},
           "chuhe store export --output analysis.jsonl",
           {which_store_flag(), flag::output(), flag::force()},
           run_store_export}};
}

}  // namespace chuhe

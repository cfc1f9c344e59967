#include "cli/output/console.hpp"
#include "cli/shared_flags.hpp"
#include "search/benchmark.hpp"
#include "search/parameters.hpp"
#include "study/json.hpp"

namespace chuhe {
namespace {

ExitStatus run_bench(const Arguments& arguments, Console& console) {
  refuse_operands(arguments);
  const int depth = arguments.number("depth", 1, kMaxDepth).value_or(kBenchmarkDepth);
  const BenchmarkResult result = run_benchmark(depth);
  const auto speed = static_cast<std::uint64_t>(static_cast<double>(result.nodes) / result.seconds);
  // The text is the line that engine testing tools look for, so it is not translated.
  console.print(
      arguments.has("json")
          ? to_line(
                {{"depth", depth}, {"nodes", result.nodes}, {"seconds", result.seconds}, {"nodes_per_second", speed}})
          : fmt::format("{} nodes {} nps\n", result.nodes, speed));
  return ExitStatus::done;
}

}  // namespace

Command bench_command() {
  return {"bench",
          "",
          {"Search fixed positions on one thread; the node count changes only when the search does",
           "用单线程搜索一组固定局面；只有搜索改变时节点数才会变"},
          "chuhe bench",
          {flag::depth(), flag::json()},
          run_bench};
}

}  // namespace chuhe

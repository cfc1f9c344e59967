#include "cli/source_flags.hpp"

#include "cli/output/destination.hpp"
#include "study/store/analysis_store.hpp"

namespace chuhe {
namespace flag {

Flag tablebases() {
  return {"tablebases",
          "FOLDER",
          {"where the endgame tables are, or none (default: chuhe's own folder)",
           "残局库所在的文件夹，或 none（默认是 chuhe 自己的文件夹）"}};
}
Flag book() {
  return {"book",
          "FILE",
          {"an opening book; mine for the one built last without --output (default: builtin)",
           "开局库文件；mine 表示最近一次不带 --output 生成的那个（默认是内置的 builtin）"}};
}
Flag book_to_browse() {
  return {"book",
          "FILE",
          {"an opening book, or builtin (default: the one built last without --output)",
           "开局库文件，或 builtin（默认是最近一次不带 --output 生成的那个）"}};
}
Flag store() {
  return {"store",
          "FILE",
          {"keep analysis in this database, and reuse what it holds", "把分析存入这个数据库，并复用其中已有的结果"}};
}
Flag remember() {
  return {
      "remember", "", {"the same, with a database in chuhe's own folder", "同上，但使用 chuhe 自己文件夹里的数据库"}};
}

}  // namespace flag

Path read_tablebase_folder(const Arguments& arguments) {
  if (arguments.text("tablebases") != "none") return tablebase_folder(arguments.text("tablebases"));
  throw Refusal{{"this command needs a folder, not --tablebases none", "这个命令需要文件夹，不能用 --tablebases none"}};
}

std::shared_ptr<const Tablebases> read_tablebases(const Arguments& arguments) {
  return open_tablebases(arguments.text("tablebases"));
}

void warn_of_damaged_tables(const Tablebases* tablebases, Console& console) {
  for (const Phrase& fault : tablebases != nullptr ? tablebases->faults() : std::vector<Phrase>()) {
    console.complain(fault);
  }
}

std::shared_ptr<const Book> read_book(const Arguments& arguments) {
  return or_refuse(open_book(book_path(arguments.text("book"))));
}

std::shared_ptr<const Network> read_named_network(const Arguments& arguments) {
  return arguments.has("network") ? std::make_shared<Network>(read_network(arguments)) : nullptr;
}

std::shared_ptr<AnalysisStore> read_store(const Arguments& arguments) {
  if (!arguments.has("store") && !arguments.has("remember")) return nullptr;
  const std::string path = arguments.text("store").value_or(AnalysisStore::usual_path());
  auto store = open_store(path);
  if (const auto output = arguments.text("output")) refuse_input_as_output(*output, {&path, 1});
  return store;
}

}  // namespace chuhe

#include "cli/knowledge.hpp"

#include "cli/output/destination.hpp"
#include "platform/output_file.hpp"
#include "platform/own_folder.hpp"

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

std::filesystem::path tablebase_folder(const Arguments& arguments) {
  if (arguments.text("tablebases") == "none") {
    throw Refusal{
        {"this command needs a folder, not --tablebases none", "这个命令需要文件夹，不能用 --tablebases none"}};
  }
  return arguments.text("tablebases").value_or(own_folder(FolderKind::data) / "tablebases");
}

std::unique_ptr<Tablebases> read_tablebases(const Arguments& arguments) {
  if (arguments.text("tablebases") == "none") return nullptr;
  auto tablebases = std::make_unique<Tablebases>(tablebase_folder(arguments));
  if (!tablebases->endgames().empty()) return tablebases;
  if (!arguments.has("tablebases")) return nullptr;
  throw Refusal{phrase("there is no tablebase in {}", "{} 里没有残局库", tablebases->folder().string())};
}

void warn_of_damaged_tables(const Tablebases* tablebases, Console& console) {
  for (const Phrase& fault : tablebases != nullptr ? tablebases->faults() : std::vector<Phrase>()) {
    console.complain(fault);
  }
}

std::string usual_book_path() { return own_folder(FolderKind::data) / "openings.book"; }

Result<std::shared_ptr<const Book>> open_book(const std::string& path) {
  if (path.empty() || path == "builtin") return std::shared_ptr<const Book>(std::shared_ptr<void>(), &Book::builtin());
  auto book = Book::open(path);
  if (!book) return book.error();
  return std::shared_ptr<const Book>(std::move(*book));
}

std::string book_path(const Arguments& arguments) {
  const std::string path = arguments.text("book").value_or("builtin");
  return path == "mine" ? usual_book_path() : path;
}

std::string path_of_book_to_browse(const Arguments& arguments) {
  return !arguments.has("book") && holds_anything(usual_book_path()) ? usual_book_path() : book_path(arguments);
}

std::unique_ptr<const Network> read_named_network(const Arguments& arguments) {
  return arguments.has("network") ? std::make_unique<Network>(read_network(arguments)) : nullptr;
}

std::unique_ptr<AnalysisStore> read_store(const Arguments& arguments) {
  if (!arguments.has("store") && !arguments.has("remember")) return nullptr;
  const std::string path = arguments.text("store").value_or(AnalysisStore::usual_path());
  auto store = open_store(path);
  if (const auto output = arguments.text("output")) refuse_input_as_output(*output, {&path, 1});
  return store;
}

std::unique_ptr<AnalysisStore> open_store(const std::string& path) {
  if (path == AnalysisStore::usual_path()) refuse_on(make_folder(own_folder(FolderKind::data)));
  return std::make_unique<AnalysisStore>(path, Database::IfMissing::create);
}

}  // namespace chuhe

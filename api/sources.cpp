#include "api/sources.hpp"

#include "core/refusal.hpp"
#include "platform/output_file.hpp"
#include "platform/own_folder.hpp"
#include "study/store/analysis_store.hpp"

namespace chuhe {

Path tablebase_folder(const std::optional<std::string>& name) {
  return name ? Path(*name) : own_folder(FolderKind::data) / "tablebases";
}

std::shared_ptr<const Tablebases> open_tablebases(const std::optional<std::string>& name) {
  if (name == "none") return nullptr;
  auto tablebases = std::make_shared<Tablebases>(tablebase_folder(name));
  if (!tablebases->endgames().empty()) return tablebases;
  if (!name) return nullptr;
  throw Refusal{phrase("there is no tablebase in {}", "{} 里没有残局库", *name)};
}

std::string usual_book_path() { return path_text(own_folder(FolderKind::data) / "openings.book"); }

std::string book_path(const std::optional<std::string>& name) {
  return name == "mine" ? usual_book_path() : name.value_or("builtin");
}

std::string path_of_book_to_browse(const std::optional<std::string>& name) {
  return !name && holds_anything(usual_book_path()) ? usual_book_path() : book_path(name);
}

Result<std::shared_ptr<const Book>> open_book(const std::string& path) {
  if (path.empty() || path == "builtin") return std::shared_ptr<const Book>(std::shared_ptr<void>(), &Book::builtin());
  auto book = Book::open(path);
  if (!book) return book.error();
  return std::shared_ptr<const Book>(std::move(*book));
}

std::shared_ptr<AnalysisStore> open_store(const std::string& path) {
  if (path == AnalysisStore::usual_path()) refuse_on(make_folder(own_folder(FolderKind::data)), Refusal::Kind::storage);
  return std::make_shared<AnalysisStore>(path, Database::IfMissing::create);
}

}  // namespace chuhe

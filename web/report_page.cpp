#include "web/report_page.hpp"

#include "core/text/words.hpp"
#include "platform/byte_source.hpp"
#include "platform/folders.hpp"
#include "platform/output_file.hpp"
#include "web/page_files.hpp"

namespace chuhe {
namespace {

// A page opened from a disk cannot import modules, so they are joined, each after those that it imports.
std::string joined_modules(std::initializer_list<std::string_view> names) {
  std::string script;
  bool is_in_import = false;
  for (const std::string_view name : names) {
    for (std::string_view line : split_words(page_file(name).value(), "\n")) {
      if (line.starts_with("export ")) line.remove_prefix(std::string_view("export ").size());
      is_in_import |= line.starts_with("import ");
      if (!is_in_import) script.append(line).append("\n");
      is_in_import &= !line.ends_with(';');
    }
  }
  return script;
}

}  // namespace

bool is_report_page(const std::string& path) {
  auto source = extension_of(path).starts_with(".htm") && holds_anything(path) ? open_input(path) : Phrase{};
  return source &&
         PeekableSource(std::move(*source)).peek(1024).substr(0, 1024).find(R"(name="generator" content="chuhe )") !=
             std::string_view::npos;
}

std::string report_page(const Report& report, Notation notation, Language language) {
  // With no "<" in it, no name or comment can end the element that holds the data.
  const std::string data = replaced(to_line(report_data(report, notation, language)), "<", "\\u003c");
  const std::string script =
      joined_modules({"common/dom.js", "common/language.js", "common/pieces.js", "common/board.js",
                      "common/score-graph.js", "common/table.js", "report/parts.js", "report/trend.js",
                      "report/overview.js", "report/player.js", "report/game.js", "report/main.js"});
  return fmt::format(
      R"(<!DOCTYPE html>
<html lang="{}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="generator" content="chuhe {}">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'">
<title>{}</title>
<style>
{}{}{}</style>
</head>
<body>
<main></main>
<noscript>{}</noscript>
<script type="application/json" id="data">{}</script>
<script type="module">
{}</script>
</body>
</html>
)",
      language == Language::chinese ? "zh" : "en", CHUHE_VERSION, Phrase{"Game review", "复盘报告"}.in(language),
      page_file("common/base.css").value(), page_file("common/board.css").value(),
      page_file("report/report.css").value(),
      Phrase{"Open this file in a browser, with JavaScript allowed.", "请用浏览器打开这个文件，并允许 JavaScript。"}.in(
          language),
      data, script);
}

}  // namespace chuhe

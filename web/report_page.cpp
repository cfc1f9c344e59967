#include "web/report_page.hpp"

#include "api/report_data.hpp"
#include "core/text/words.hpp"
#include "embedded/page_file.hpp"
#include "platform/byte_source.hpp"
#include "platform/folders.hpp"
#include "platform/output_file.hpp"
#include "web/import_map.hpp"

namespace chuhe {

bool is_report_page(const std::string& path) {
  auto source = extension_of(path).starts_with(".htm") && holds_anything(path) ? open_input(path) : Phrase{};
  return source &&
         PeekableSource(std::move(*source)).peek(1024).substr(0, 1024).find(R"(name="generator" content="chuhe )") !=
             std::string_view::npos;
}

std::string report_page(const Report& report, Notation notation, Language language) {
  // With no "<" in it, no name or comment can end the element that holds the data.
  const std::string data = replaced(to_line(report_data(report, notation, language)), "<", "\\u003c");
  return fmt::format(
      R"(<!DOCTYPE html>
<html lang="{}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="generator" content="chuhe {}">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline' data:; style-src 'unsafe-inline'">
<title>{}</title>
<style>
{}{}{}</style>
</head>
<body>
<main></main>
<noscript>{}</noscript>
<script type="application/json" id="data">{}</script>
<script type="importmap">{}</script>
<script type="module">import "report/main.js";</script>
</body>
</html>
)",
      language == Language::chinese ? "zh" : "en", CHUHE_VERSION, Phrase{"Game review", "复盘报告"}.in(language),
      embedded::page_file("common/base.css").value(), embedded::page_file("common/board.css").value(),
      embedded::page_file("report/report.css").value(),
      Phrase{"Open this file in a browser, with JavaScript allowed.", "请用浏览器打开这个文件，并允许 JavaScript。"}.in(
          language),
      data, import_map("report/main.js"));
}

}  // namespace chuhe

#include "records/rows/xlsx.hpp"

#include <expat.h>

#include <algorithm>
#include <functional>
#include <map>
#include <set>

#include "core/text/unicode.hpp"
#include "core/text/words.hpp"
#include "platform/folders.hpp"
#include "records/io/archive.hpp"
#include "records/rows/date_numbers.hpp"

namespace chuhe {
namespace {

constexpr std::size_t kLargestWorkbook = std::size_t{1} << 28U;  // unpacked

// Names are without their namespace's prefix.
using Attributes = std::map<std::string_view, std::string>;

// Calls `open` at the start of each element, and `close`, with the text just before it, at its end.
struct XmlWalk {
  std::function<void(std::string_view name, Attributes& attributes)> open;
  std::function<void(std::string_view name, const std::string& text)> close = [](auto, const auto&) {};
  std::string text{};

  // False if the XML is damaged.
  bool run(std::string_view xml) {
    const std::unique_ptr<XML_ParserStruct, void (*)(XML_Parser)> parser(XML_ParserCreate(nullptr), XML_ParserFree);
    XML_SetUserData(parser.get(), this);
    XML_SetElementHandler(
        parser.get(),
        [](void* self, const char* name, const char** pairs) {
          Attributes attributes;
          for (; *pairs != nullptr; pairs += 2) attributes[local(pairs[0])] = pairs[1];
          of(self).text.clear();
          of(self).open(local(name), attributes);
        },
        [](void* self, const char* name) { of(self).close(local(name), of(self).text); });
    XML_SetCharacterDataHandler(parser.get(),
                                [](void* self, const char* more, int size) { of(self).text.append(more, size); });
    return XML_Parse(parser.get(), xml.data(), static_cast<int>(xml.size()), 1) == XML_STATUS_OK;
  }

  static XmlWalk& of(void* self) { return *static_cast<XmlWalk*>(self); }
  static std::string_view local(std::string_view name) { return name.substr(name.find(':') + 1); }
};

using Parts = std::map<std::string, std::string>;

Result<Parts> parts_of_workbook(Archive& zip) {
  Parts parts;
  for (std::size_t size = 0;;) {
    auto entry = zip.next();
    if (!entry) return entry.error();
    if (!*entry) return parts;
    const std::string& name = (*entry)->name;
    if (!(*entry)->bytes || !name.starts_with("xl/") || !(name.ends_with(".xml") || name.ends_with(".rels"))) continue;
    auto bytes = read_whole(*(*entry)->bytes, kLargestWorkbook);
    if (!bytes) return bytes.error();
    if ((size += bytes->size()) > kLargestWorkbook) {
      return phrase("it is larger than the limit of {} MiB", "它超过了 {} MiB 的上限", kLargestWorkbook >> 20U);
    }
    parts[name] = std::move(*bytes);
  }
}

std::vector<std::string> shared_strings_in(std::string_view xml) {
  std::vector<std::string> strings;
  bool is_phonetic = false;
  XmlWalk{[&](std::string_view name, Attributes&) {
            if (name == "si") strings.emplace_back();
            is_phonetic = name == "rPh" || (is_phonetic && name == "t");
          },
          [&](std::string_view name, const std::string& text) {
            if (name == "t" && !is_phonetic && !strings.empty()) strings.back() += text;
          }}
      .run(xml);
  return strings;
}

// A date is a number whose cell has one of these styles.
std::set<int> date_styles_in(std::string_view xml) {
  std::set<int> formats{14, 15, 16, 17, 22, 27, 28, 29, 30, 31, 36, 50, 51, 52, 53, 54, 57, 58};
  std::set<int> styles;
  std::optional<int> style;
  XmlWalk{[&](std::string_view name, Attributes& attributes) {
    const int format = parse_number<int>(attributes["numFmtId"]).value_or(0);
    if (name == "numFmt" && ascii_lower(attributes["formatCode"]).find("yy") != std::string::npos) {
      formats.insert(format);
    }
    if (name == "cellXfs") style = 0;
    if (name != "xf" || !style) return;
    if (formats.contains(format)) styles.insert(*style);
    ++*style;
  }}.run(xml);
  return styles;
}

class Workbook {
 public:
  explicit Workbook(Parts parts)
      : parts_(std::move(parts)),
        strings_(shared_strings_in(parts_["xl/sharedStrings.xml"])),
        date_styles_(date_styles_in(parts_["xl/styles.xml"])) {}

  Result<std::string> first_sheet() {
    XmlWalk walk{[this](std::string_view name, Attributes& attributes) { open(name, attributes); },
                 [this](std::string_view name, const std::string& text) { close(name, text); }};
    if (!walk.run(parts_[name_of_first_sheet()])) return Phrase{"the workbook is damaged", "工作簿已损坏"};
    if (csv_.size() <= kLargestWorkbook) return std::move(csv_ += '\n');
    return phrase("its first sheet is larger than the limit of {} MiB", "它的第一张工作表超过了 {} MiB 的上限",
                  kLargestWorkbook >> 20U);
  }

 private:
  std::string name_of_first_sheet() {
    std::string id;
    XmlWalk{[&](std::string_view name, Attributes& attributes) {
      if (name == "sheet" && id.empty()) id = attributes["id"];
      if (name == "workbookPr") counts_from_1904_ = attributes["date1904"] == "1" || attributes["date1904"] == "true";
    }}.run(parts_["xl/workbook.xml"]);
    std::string target;
    XmlWalk{[&](std::string_view /*name*/, Attributes& attributes) {
      if (attributes["Id"] == id) target = attributes["Target"];
    }}.run(parts_["xl/_rels/workbook.xml.rels"]);
    return target.starts_with('/') ? target.substr(1) : "xl/" + target;
  }

  // Empty rows and cells are not stored, so each says where it lies.
  void open(std::string_view name, Attributes& attributes) {
    constexpr int kMostRows = 1 << 20;
    if (name == "row") {
      const int row = std::clamp(parse_number<int>(attributes["r"]).value_or(0), row_ + 1, row_ + kMostRows);
      pad('\n', row - std::max(row_, 1));
      row_ = std::min(row, kMostRows);
      column_ = 0;
    } else if (name == "c") {
      int column = 0;
      for (const char letter : attributes["r"].substr(0, 3)) {
        if (is_letter(letter)) column = 26 * column + static_cast<int>(ascii_lower(letter) - 'a') + 1;
      }
      column = std::max(column, column_ + 1);
      pad(',', column - std::max(column_, 1));
      column_ = column;
      type_ = attributes["t"];
      is_date_ = date_styles_.contains(parse_number<int>(attributes["s"]).value_or(0));
      value_.clear();
    }
  }

  void close(std::string_view name, const std::string& text) {
    if (name == "v" || name == "t") value_ += text;
    if (name != "c" || csv_.size() > kLargestWorkbook) return;
    const std::string cell = text_of_cell();
    csv_ += cell.find_first_of(",\"\r\n") == std::string::npos ? cell : '"' + replaced(cell, "\"", "\"\"") + '"';
  }

  void pad(char delimiter, int count) {
    if (csv_.size() <= kLargestWorkbook) csv_.append(count, delimiter);
  }

  std::string text_of_cell() const {
    if (type_ == "s") {
      const std::size_t index = parse_number<std::size_t>(value_).value_or(strings_.size());
      return index < strings_.size() ? strings_[index] : "";
    }
    if (type_ == "b") return value_ == "1" ? "TRUE" : "FALSE";
    constexpr int kSerialOf1904 = 1462;
    const auto days = parse_number<double>(value_);
    if (!is_date_ || (type_ != "n" && !type_.empty()) || !days) return value_;
    return date_of_serial(*days + (counts_from_1904_ ? kSerialOf1904 : 0)).value_or(value_);
  }

  Parts parts_;
  std::vector<std::string> strings_;
  std::set<int> date_styles_;
  bool counts_from_1904_ = false;
  std::string csv_;
  int row_ = 0;
  int column_ = 0;
  // Of the open cell.
  std::string type_;
  std::string value_;
  bool is_date_ = false;
};

}  // namespace

bool is_office_document(const std::string& name, std::string_view start) {
  constexpr std::size_t kFirstNameAt = 30;
  if (!start.starts_with("PK\3\4") || start.size() < kFirstNameAt) return false;
  const auto is_first_entry = [start](std::string_view entry) { return start.substr(kFirstNameAt).starts_with(entry); };
  return std::ranges::count(split_words(".xlsx .xlsm .docx .pptx .odt .ods"), extension_of(name)) > 0 ||
         std::ranges::any_of(split_words("[Content_Types].xml _rels/ docProps/ xl/"), is_first_entry);
}

Result<std::string> first_sheet_as_csv(std::unique_ptr<PeekableSource> zip, const std::string& path) {
  Archive archive(std::move(zip), path);
  auto parts = parts_of_workbook(archive);
  if (!parts) return parts.error();
  if (parts->contains("xl/workbook.xml")) return Workbook(std::move(*parts)).first_sheet();
  return Phrase{"of office documents, only .xlsx can be read; save it as that, or as plain text or CSV",
                "办公文档只能读取 .xlsx；请另存为 .xlsx、纯文本或 CSV"};
}

}  // namespace chuhe

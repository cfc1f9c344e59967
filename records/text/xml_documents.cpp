#include "records/text/xml_documents.hpp"

#include <expat.h>

namespace chuhe {
namespace {

// Builds the tree of one document, and stops at its end.
class DocumentParser {
 public:
  explicit DocumentParser(int first_line) : first_line_(first_line) {
    XML_SetUserData(expat(), this);
    XML_SetElementHandler(
        expat(), [](void* self, const char* name, const char** attributes) { of(self).open(name, attributes); },
        [](void* self, const char* /*name*/) { of(self).close(); });
    XML_SetCharacterDataHandler(
        expat(), [](void* self, const char* text, int size) { of(self).tree[of(self).open_].text.append(text, size); });
  }
  DocumentParser(const DocumentParser&) = delete;

  // Returns whether it wants more. An empty piece is the end of the text.
  bool feed(std::string_view piece) {
    const XML_Status status = XML_Parse(expat(), piece.data(), static_cast<int>(piece.size()), piece.empty() ? 1 : 0);
    return status == XML_STATUS_OK && !piece.empty();
  }
  int line() const { return first_line_ - 1 + static_cast<int>(XML_GetCurrentLineNumber(expat())); }
  std::optional<Phrase> fault() const {
    const XML_Error error = XML_GetErrorCode(expat());
    if (length || (error == XML_ERROR_NO_ELEMENTS && tree.size() == 1)) return std::nullopt;
    if (error == XML_ERROR_ABORTED) return Draft::too_many_moves();
    if (error == XML_ERROR_NO_ELEMENTS || error == XML_ERROR_UNCLOSED_TOKEN) return cut_short();
    return phrase("the XML is damaged: {}", "XML 已损坏：{}", std::string_view(XML_ErrorString(error)));
  }

  XmlTree tree;
  std::optional<std::size_t> length;  // in bytes, once the outer element has closed

 private:
  static DocumentParser& of(void* self) { return *static_cast<DocumentParser*>(self); }
  XML_Parser expat() const { return expat_.get(); }

  void open(const char* name, const char** attributes) {
    XmlElement element{name, {}, {}, line()};
    for (; *attributes != nullptr; attributes += 2) element.attributes.set(attributes[0], attributes[1]);
    open_ = tree.add(open_, std::move(element));
    if (tree.size() > Draft::kMostMoves) XML_StopParser(expat(), XML_FALSE);
  }
  void close() {
    open_ = tree.parent(open_);
    if (open_ != kRoot) return;
    length = XML_GetCurrentByteIndex(expat()) + XML_GetCurrentByteCount(expat());
    XML_StopParser(expat(), XML_FALSE);
  }

  std::unique_ptr<XML_ParserStruct, void (*)(XML_Parser)> expat_{XML_ParserCreate("UTF-8"), XML_ParserFree};
  int first_line_;
  int open_ = kRoot;
};

}  // namespace

XmlTree XmlDocuments::next(Draft& draft) {
  constexpr std::size_t kLongestPiece = 1024;  // one line may hold many documents
  while (lines_.peek() != nullptr && lines_.peek()->find('<', at_) == std::string::npos) {
    pass_over(lines_.peek()->size() + 1 - at_);
  }
  if (lines_.peek() == nullptr) return {};
  at_ = lines_.peek()->find('<', at_);

  // Expat may put off parsing until it has more, so lines are only looked at until the document's end is known.
  DocumentParser parser(draft.first_line = lines_.line_number());
  std::string piece;
  std::size_t ahead = 0;
  std::size_t from = at_;
  do {
    const std::string* line = lines_.peek(ahead);
    piece = line != nullptr ? line->substr(from, kLongestPiece) : "";
    from += piece.size();
    if (line != nullptr && from == line->size()) {
      piece += '\n';
      ++ahead;
      from = 0;
    }
  } while (parser.feed(piece));

  if (auto fault = parser.fault()) draft.fail(parser.line(), std::move(*fault));
  pass_over(parser.length.value_or(SIZE_MAX - at_));
  return std::move(parser.tree);
}

void XmlDocuments::pass_over(std::size_t bytes) {
  for (at_ += bytes; lines_.peek() != nullptr && at_ > lines_.peek()->size(); lines_.advance()) {
    at_ -= lines_.peek()->size() + 1;
  }
}

}  // namespace chuhe

#pragma once

#include "records/draft.hpp"
#include "records/io/line_reader.hpp"

namespace chuhe {

struct XmlElement {
  std::string name;
  Tags attributes;
  std::string text;
  int line = 0;

  std::string_view attribute(std::string_view key) const { return attributes.find(key).value_or(""); }
};

// The root's only child is the document's outer element.
using XmlTree = Tree<XmlElement>;

// Cuts text into XML documents, which people join one after another.
class XmlDocuments {
 public:
  explicit XmlDocuments(LineReader& lines) : lines_(lines) {}

  // As much of the next document as is sound; at the end, only a root. `draft` gets its first line and its fault.
  XmlTree next(Draft& draft);

 private:
  void pass_over(std::size_t bytes);

  LineReader& lines_;
  std::size_t at_ = 0;  // in the current line
};

}  // namespace chuhe

// The two XML formats, CCBridge's CBF and Pengfei's PFC. Each document is one game.

#include "core/text/unicode.hpp"
#include "core/text/words.hpp"
#include "records/replay.hpp"
#include "records/shared_layouts.hpp"
#include "records/text/text_formats.hpp"
#include "records/text/xml_documents.hpp"

namespace chuhe {
namespace {

void read_cbf_heading(const XmlElement& element, Draft& draft) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 7> kRenamed{{{"Name", "Title"},
                                                                                   {"Contest", "Event"},
                                                                                   {"Commentator", "Annotator"},
                                                                                   {"Creator", "Author"},
                                                                                   {"RedRating", "RedElo"},
                                                                                   {"BlackRating", "BlackElo"},
                                                                                   {"TimeRule", "TimeControl"}}};
  const auto renamed = std::find_if(kRenamed.begin(), kRenamed.end(),
                                    [&element](const auto& entry) { return same_letters(entry.first, element.name); });
  if (same_letters(element.name, "RecordResult")) {
    draft.result = result_of_code(parse_number<std::uint32_t>(trim(element.text)).value_or(0));
  } else if (!element.name.starts_with("Record") || element.name == "Recorder") {
    draft.tags.set(renamed != kRenamed.end() ? renamed->second : element.name, element.text);
  }
  if (same_letters(element.name, "FEN")) draft.fen_line = element.line;
}

void read_cbf(const XmlTree& xml, Draft& draft) {
  PreorderTree tree(draft);
  for (int node = 1; node < xml.size(); ++node) {
    const XmlElement& element = xml[node];
    if (same_letters(xml[xml.parent(node)].name, "Head")) read_cbf_heading(element, draft);
    if (!same_letters(element.name, "Move") || tree.is_complete()) continue;
    const std::string_view value = element.attribute("value");
    DraftMove move =
        value.size() == 5 ? move_by_rows(value[0] - '0', value[1] - '0', value[3] - '0', value[4] - '0') : DraftMove{};
    tree.add({move.move, std::string(value), element.line, remark_of(element.text)}, element.attribute("end") != "1",
             element.attribute("branch") == "1");
  }
}

// The child that is marked as the default continues the line.
void read_pfc(const XmlTree& xml, Draft& draft) {
  const XmlElement& outer = xml[1];
  draft.tags.set("FEN", outer.attribute("m"));
  for (const auto& [attribute, tag] : {std::pair{"win", "Result"},
                                       {"title", "Title"},
                                       {"event", "Event"},
                                       {"date", "Date"},
                                       {"red", "Red"},
                                       {"black", "Black"}}) {
    draft.tags.set(tag, outer.attribute(attribute));
  }
  draft.moves[kRoot].remark = remark_of(outer.attribute("c"));
  for (std::vector<std::pair<int, int>> waiting{{1, kRoot}}; !waiting.empty();) {
    const auto [element, parent] = waiting.back();
    waiting.pop_back();
    std::vector<int> children;
    for (int child = xml.first_child(element); child != kNoNode; child = xml.next_sibling(child)) {
      children.push_back(child);
    }
    std::stable_partition(children.begin(), children.end(),
                          [&xml](int child) { return !xml[child].attribute("default").empty(); });
    for (const int child : children) {
      waiting.emplace_back(child, draft.add_move(parent, move_by_name(xml[child].attribute("m"), xml[child].line)));
      draft.moves[waiting.back().second].remark = remark_of(xml[child].attribute("c"));
    }
  }
}

}  // namespace

RecordSource read_xml(LineReader& lines) {
  return [documents = XmlDocuments(lines)]() mutable -> std::optional<Record> {
    Draft draft{.gives_points = true};
    const XmlTree xml = documents.next(draft);
    if (xml.size() == 1 && !draft.error) return std::nullopt;
    if (xml.size() > 1) (same_letters(xml[1].name, "n") ? read_pfc : read_cbf)(xml, draft);
    return replay(std::move(draft));
  };
}

}  // namespace chuhe

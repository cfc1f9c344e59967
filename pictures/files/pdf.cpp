#include "pictures/files/pdf.hpp"

#include <fmt/core.h>
#include <zlib.h>

#include <map>
#include <set>

namespace chuhe {
namespace {

std::string pdf_point(Point point) { return fmt::format("{:.2f} {:.2f}", point.x, point.y); }

std::string pdf_path(const Outline& outline) {
  std::string path;
  Point last;
  for (const PathStep& step : outline) {
    if (step.kind == PathStep::Kind::curve) {
      // PDF's curves are cubic.
      path += fmt::format("{} {} {} c\n", pdf_point((last + step.control * 2) * (1.0 / 3)),
                          pdf_point((step.to + step.control * 2) * (1.0 / 3)), pdf_point(step.to));
    } else {
      path += pdf_point(step.to) + (step.kind == PathStep::Kind::start ? " m\n" : " l\n");
    }
    last = step.to;
  }
  return path;
}

std::string pdf_stream(std::string_view entries, const std::string& content) {
  uLongf size = compressBound(content.size());
  std::string packed(size, '\0');
  compress(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(content.data()),
           content.size());
  packed.resize(size);
  return fmt::format("<<{}/Filter/FlateDecode/Length {}>>\nstream\n{}\nendstream", entries, size, packed);
}

class PdfWriter {
 public:
  void add_page(const Drawing& page) {
    std::string content = fmt::format("1 0 0 -1 0 {} cm\n", page.height);
    for (const Shape& shape : page.shapes) {
      opacities_.insert(shape.ink.opacity);
      content += fmt::format("q /A{0} gs {1:.3f} {2:.3f} {3:.3f} rg {4:.6f} 0 0 {4:.6f} {5} cm {6} Q\n",
                             shape.ink.opacity, shape.ink.channel(0) / 255.0, shape.ink.channel(1) / 255.0,
                             shape.ink.channel(2) / 255.0, shape.scale, pdf_point(shape.origin), painting_of(shape));
    }
    const int stream = add(pdf_stream("", content));
    pages_.push_back(add(fmt::format("<</Type/Page/Parent 2 0 R/Resources 3 0 R/MediaBox[0 0 {} {}]/Contents {} 0 R>>",
                                     page.width, page.height, stream)));
  }

  std::string finish() && {
    std::string kids;
    for (const int page : pages_) kids += fmt::format("{} 0 R ", page);
    std::string resources = "<</ExtGState<<";
    for (const int opacity : opacities_) resources += fmt::format("/A{}<</ca {}>>", opacity, opacity / 100.0);
    resources += ">>/XObject<<";
    for (const auto& [glyph, form] : forms_) resources += fmt::format("/F{0} {0} 0 R", form);
    objects_[0] = "<</Type/Catalog/Pages 2 0 R>>";
    objects_[1] = fmt::format("<</Type/Pages/Count {}/Kids[{}]>>", pages_.size(), kids);
    objects_[2] = resources + ">>>>";

    std::string file = "%PDF-1.4\n%\xE2\xE3\xCF\xD3\n";
    std::string places = fmt::format("xref\n0 {}\n0000000000 65535 f \n", objects_.size() + 1);
    for (int number = 0; const std::string& object : objects_) {
      places += fmt::format("{:010} 00000 n \n", file.size());
      file += fmt::format("{} 0 obj\n{}\nendobj\n", ++number, object);
    }
    return fmt::format("{}{}trailer\n<</Size {}/Root 1 0 R>>\nstartxref\n{}\n%%EOF\n", file, places,
                       objects_.size() + 1, file.size());
  }

 private:
  int add(std::string object) {
    objects_.push_back(std::move(object));
    return static_cast<int>(objects_.size());
  }

  // A glyph is stored once, as a form.
  std::string painting_of(const Shape& shape) {
    const auto* glyph = std::get_if<Glyph>(&shape.form);
    if (glyph == nullptr) return pdf_path(shape.outline()) + "f";
    int& form = forms_[*glyph];
    if (form == 0) {
      form =
          add(pdf_stream("/Subtype/Form/BBox[-1000 -2000 2000 1000]/Resources<<>>", pdf_path(glyph->outline()) + "f"));
    }
    return fmt::format("/F{} Do", form);
  }

  std::vector<std::string> objects_ = std::vector<std::string>(3);  // numbered from 1; finish() writes the first three
  std::vector<int> pages_;
  std::map<Glyph, int> forms_;
  std::set<int> opacities_;
};

}  // namespace

std::string to_pdf(std::span<const Drawing> pages) {
  PdfWriter writer;
  for (const Drawing& page : pages) writer.add_page(page);
  return std::move(writer).finish();
}

}  // namespace chuhe

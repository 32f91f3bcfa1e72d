// JSON frames are written directly, not through a document, so that they stream at memory speed.
#include "base/numbers.hpp"
#include "formats/rle/rle_data.hpp"
#include "formats/writers.hpp"
#include "io/escapes.hpp"
#include "pattern/rows.hpp"

namespace life {
namespace {

void write_origin(const Box& box, TextOut& out) {
  out.print(R"(,"origin":[{},{}])", json_integer(box.x), json_integer(box.y));
}

void write_list(const Placed<BitRows>& placed, TextOut& out) {
  constexpr std::int64_t kExact = (std::int64_t{1} << 53U) - 1;
  const auto origin = to_cell(placed.origin);
  std::string_view comma;
  out.put(R"(,"cells":[)");
  placed.cells->for_each_cell([&](Cell cell) {
    if (origin && std::abs(origin->x + cell.x) <= kExact &&
        std::abs(origin->y + cell.y) <= kExact) {
      out.print("{}[{},{}]", comma, origin->x + cell.x, origin->y + cell.y);
    } else {
      out.print("{}[{},{}]", comma, json_integer(placed.origin.x + cell.x),
                json_integer(placed.origin.y + cell.y));
    }
    comma = ",";
  });
  out.put("]");
}

}  // namespace

void write_json_frame(const FrameView& view, const RowPainter& painter, TextOut& out) {
  const Frame& frame = view.frame;
  const CellStyle style = view.options.cells;
  if (style == CellStyle::rows) RowPainter::require_drawable(view.row_box());
  const Placed<BitRows> placed = rows_of(style == CellStyle::rows ? Pattern() : view.cells);
  const Size size = frame.topology.size();
  const auto bounds = view.bounds();
  out.print(
      R"({{"schema":1,"generation":{},"population":{},"rule":"{}","topology":"{}","size":{},"bbox":{},"hash":"{:016x}")",
      json_integer(frame.generation), json_integer(view.population()), frame.rule.name(),
      frame.topology.name(),
      frame.topology.is_finite()
          ? formatted("[{},{}]", json_integer(size.width), json_integer(size.height))
          : "null",
      bounds ? json_box(*bounds) : "null", view.hash());
  if (frame.seed) out.print(R"(,"seed":{})", json_integer(*frame.seed));
  if (frame.period) out.print(R"(,"period":{})", json_integer(*frame.period));
  if (view.options.view) out.print(R"(,"view":{})", json_box(*view.options.view));
  if (style == CellStyle::rows) {
    write_origin(view.row_box(), out);
    out.put(R"(,"rows":[)");
    painter.paint(view.cells, view.row_box(), "\"", "\"", ",", out);
    out.put("]");
  } else if (style == CellStyle::list) {
    write_list(placed, out);
  } else if (style == CellStyle::rle) {
    write_origin(view.cells.bounds().value_or(Box{}), out);
    out.put(R"(,"rle":")");
    encode_rle(*placed.cells, false, out);
    out.put("\"");
  }
  out.put("}\n");
}

}  // namespace life

// The cells of a JSON frame are written directly, not through a document, so that they stream at
// memory speed.
#include "base/numbers.hpp"
#include "formats/formats.hpp"
#include "formats/rle/rle_data.hpp"
#include "io/json.hpp"
#include "pattern/boxes.hpp"

namespace life {
namespace {

void write_list(const StateRows& cells, bool with_states, TextOut& out) {
  constexpr std::int64_t kExact = (std::int64_t{1} << 53U) - 1;
  const auto origin = to_cell(cells.origin());
  std::string_view comma;
  cells.for_each_run([&](Cell cell, std::int64_t length, unsigned state) {
    for (; length-- > 0; ++cell.x, comma = ",") {
      if (origin && std::abs(origin->x + cell.x) <= kExact &&
          std::abs(origin->y + cell.y) <= kExact) {
        out.print("{}[{},{}", comma, origin->x + cell.x, origin->y + cell.y);
      } else {
        out.print("{}{}", comma, Json(cells.origin() + Point{cell.x, cell.y}).left_open());
      }
      with_states ? out.print(",{}]", state) : out.put("]");
    }
  });
}

}  // namespace

void write_json_frame(const FrameView& view, TextOut& out) {
  const Frame& frame = view.frame;
  const CellStyle style = view.options.cells;
  const auto cells = style == CellStyle::list || style == CellStyle::rle
                         ? std::optional<StateRows>(view.cells)
                         : std::nullopt;
  const Size size = frame.topology.size();
  Json head = Json::record({{"generation", frame.generation},
                            {"population", view.population()},
                            {"rule", frame.rule.name()}});
  if (view.has_many_states()) head.add("states", frame.rule.states());
  head.add("topology", frame.topology.name())
      .add("size", frame.topology.is_finite() ? Json(Point{size.width, size.height}) : Json())
      .add("bbox", view.bounds())
      .add("hash", formatted("{:016x}", view.hash()));
  if (!view.input.empty()) head.add("input", view.input);
  if (view.point.density) head.add("density", Json::share(*view.point.density));
  if (frame.seed) head.add("seed", *frame.seed);
  if (frame.period) head.add("period", *frame.period);
  if (view.options.view) head.add("view", *view.options.view);
  if (style == CellStyle::rows) head.add("origin", view.row_box().corner());
  if (style == CellStyle::rle) head.add("origin", corner_of(view.cells));
  out.put(head.left_open());
  if (style == CellStyle::rows) {
    out.put(R"(,"rows":[)");
    view.painter().paint(view.cells, view.row_box(), {"\"", "\"", ","}, out);
    out.put("]");
  } else if (cells && style == CellStyle::list) {
    out.put(R"(,"cells":[)");
    write_list(*cells, view.has_many_states(), out);
    out.put("]");
  } else if (cells) {
    out.put(R"(,"rle":")");
    encode_rle(*cells, frame.rule.states(), false, out);
    out.put("\"");
  }
  out.put("}\n");
}

void write_json_matrix(const FrameView& view, TextOut& out) {
  static const RowPainter painter({"1,", "0,"});
  const Box box = view.filled_row_box();
  out.put("[");
  painter.paint(view.cells, box, {"[", "]", ",", 1}, out);
  out.put("]\n");
}

}  // namespace life

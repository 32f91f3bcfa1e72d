#pragma once

#include <optional>

#include "formats/drawing/drawn_line.hpp"
#include "formats/facts.hpp"
#include "formats/frame_view.hpp"
#include "formats/json/json_reader.hpp"

// Lists of live cells: a pair a line, or a bracketed list a generation.
namespace life {

[[nodiscard]] Evidence recognise_cell_list(Opening lines);

class CellListReader {
 public:
  [[nodiscard]] std::optional<Record> next(const ParseContext& context);

 private:
  [[nodiscard]] DrawnLine* peek(LineReader& lines);
  /// False if the line belongs to the next frame.
  bool read_caption(std::string_view text, const Place& place, bool has_cells,
                    const ParseContext& context, Record& record);
  void place_cells(std::vector<Cell> cells, const ParseContext& context, Record& record);

  std::optional<JsonReader> json_;  // for a list that only JSON's parser can take apart
  DrawnLines pending_;
  Facts facts_;
  LabelCounter labels_;
  std::optional<Integer> label_;
  std::optional<int> label_rank_;
  bool labels_follow_ = false;
  std::optional<bool> rows_first_;
  std::optional<Pattern> previous_;
};

/// Says that a list with no heading is taken as x y.
void note_order_of_axes(const Place& place, const ParseContext& context);
/// `x y` lines, or for `Format::rowcol`, `y x`.
void write_cell_list(const FrameView& view, TextOut& out);

}  // namespace life

#include "formats/board.hpp"

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "pattern/boxes.hpp"
#include "pattern/states.hpp"

namespace life {
namespace {

void require_fit(const Pattern& pattern, const Topology& topology, std::string_view remedy,
                 const Place& place) {
  const auto bounds = pattern.bounds();
  if (!bounds || lies_on(*bounds, topology.size())) return;
  const auto [width, height] = topology.size();
  const Box board = board_around(*bounds, topology.size());
  const Point outside = first_cell(pattern.without(pattern.cropped(board)));
  throw Error(formatted("the live cell at x={} y={} does not fit the {}x{} board; {}", outside.x,
                        outside.y, width, height, remedy),
              place);
}

void require_all_cells(const Record& record) {
  if (record.format == Format::csv) {
    throw Error(
        "a table of figures has no cells, so nothing can start from it; compare it with 'life "
        "diff', or save the run in another format",
        record.place);
  }
  if (!record.has_cells()) {
    throw Error(
        "this frame has no cells, so nothing can start from it; if the file is not cut short, save "
        "it again without <<cells=none>>",
        record.place);
  }
  if (record.view) {
    throw Error(
        "this frame was cut by <<view>>, so nothing can start from it; save it again without "
        "<<view>>",
        record.place);
  }
}

/// A board or a drawing is cut and turned as a whole, dead cells and all.
Record edited(Record record, const Edits& edits) {
  const bool is_board = record.is_board || (record.topology && record.topology->is_finite());
  Box box = record.pattern.bounds().value_or(Box{});
  if (record.extent) box = record.pattern.empty() ? *record.extent : enclose(*record.extent, box);
  if (edits.crop) {
    box = *edits.crop;
    record.pattern = record.pattern.cropped(box);
  }
  for (const Turn turn : edits.turns) {
    record.pattern = turned(record.pattern, turn, box);
    if (turn == Turn::rotate_90 || turn == Turn::rotate_270) std::swap(box.width, box.height);
  }
  const auto size = to_cell({box.width, box.height});
  if (is_board && !size)
    throw Error("a side of the board is out of range; crop it to 10^18 or less", {"<<crop>>"});
  if (is_board) {
    record.pattern = record.pattern.moved(Point{} - box.corner());
    box.x = box.y = 0;
    if (record.topology) record.topology = record.topology->resized({size->x, size->y});
  }
  record.extent = size && (record.extent || edits.crop) ? std::optional(box) : std::nullopt;
  // What it said of itself is no longer so.
  record.summary = {};
  record.period.reset();
  std::erase_if(record.notes.comments,
                [](const std::string& comment) { return is_claim(comment); });
  return record;
}

void note_crowded_wrap(const Record& record, const BoardOptions& options,
                       const Warnings& warnings) {
  // Soups and arrays are meant to fill their boards.
  const bool wraps_by_default = record.is_board && !record.seed && record.format != Format::npy &&
                                !options.topology && !options.size && !options.prefer_infinite;
  if (!wraps_by_default || record.pattern.bounds() != record.extent) return;
  warnings.note({record.place.file},
                "live cells touch all four edges, and the board wraps; for room to move, use "
                "<<size=WxH>> or <<topology=infinite>>");
}

}  // namespace

Topology named_topology(std::string_view name, std::optional<Size> size) {
  const std::string lower = to_lower(name);
  if (lower == "infinite") return {};
  if (lower == "wrap" || lower == "torus" || lower == "bounded") {
    if (!size || size->width == 0 || size->height == 0) {
      throw Error(formatted("a {} board needs a size, and the input states none; give <<size=WxH>>",
                            lower));
    }
    return lower == "bounded" ? Topology::bounded(*size) : Topology::wrap(*size);
  }
  take_prefix(name, ":");
  if (name.size() > 1 && is_digit(name[1])) return Topology::parse(name);
  throw Error(formatted(
      "{} is not a topology; use wrap, bounded, infinite, or a board like K30*,20", quote(name)));
}

Point golly_corner(const Topology& topology) {
  return {-(topology.size().width / 2), -(topology.size().height / 2)};
}

void set_board(Record& record, const Topology& topology, const Point& offset) {
  record.topology = topology;
  record.pattern = record.pattern.moved(offset);
  if (topology.is_finite()) {
    record.extent = box_of(topology.size());
  } else if (record.extent) {
    record.extent = moved(*record.extent, offset);
  }
  require_fit(record.pattern, topology, "give the file a larger board", record.place);
}

Point placement(const Record& record, const Topology& topology, const std::optional<Point>& at) {
  if (!at && record.topology && record.topology->size() == topology.size()) return {};
  if (record.has_true_positions && !at) return {};
  const Box box = record.extent.value_or(record.pattern.bounds().value_or(Box{}));
  if (at) return *at - box.corner();
  const auto centred = [](std::int64_t side, const Integer& start, const Integer& length) {
    return side == 0 ? Integer(0) : Integer(side / 2 - length / 2 - start);
  };
  return {centred(topology.size().width, box.x, box.width),
          centred(topology.size().height, box.y, box.height)};
}

Topology choose_topology(const Record& record, const BoardOptions& options) {
  if (options.topology) {
    const Topology named =
        named_topology(*options.topology, options.size ? options.size : record.size());
    if (options.size && named.size() != *options.size) {
      throw Error(
          formatted("<<size>> does not fit the topology {}; give only one of them", named.name()));
    }
    return named;
  }
  if (options.size) return record.topology.value_or(Topology()).resized(*options.size);
  if (record.topology) return *record.topology;
  return record.is_board && !options.prefer_infinite ? named_topology("wrap", record.size())
                                                     : Topology();
}

void warn_if_stale(const Record& record, const Warnings& warnings) {
  if (!warnings.are_heard() || !record.summary.population) return;
  Summary actual{record.pattern.population(), {}, {}};
  if (record.summary.hash) actual.hash = record.pattern.hash();
  if (first_mismatch(record.summary, actual)) {
    warnings.warn(
        record.place,
        formatted(
            "the header's population or hash is stale; going on with the {} cells that are here",
            *actual.population));
  }
}

Frame to_frame(const Record& record, const BoardOptions& options, const Warnings& warnings) {
  require_all_cells(record);
  if (!options.edits.empty()) {
    BoardOptions rest = options;
    rest.edits = {};
    warn_if_stale(record, warnings);
    return to_frame(edited(record, options.edits), rest, warnings);
  }
  Frame frame;
  frame.topology =
      with_place({record.place.file}, [&] { return choose_topology(record, options); });
  frame.pattern = record.pattern.moved(placement(record, frame.topology, options.at));
  require_fit(frame.pattern, frame.topology,
              "use a larger <<size>>, another <<at>>, or <<topology=infinite>>", record.place);
  frame.rule = options.rule.value_or(record.rule.value_or(Rule()));
  with_place(record.place, [&] { require_states(frame.pattern, frame.rule); });
  frame.generation = record.generation.value_or(0);
  frame.seed = record.seed;
  frame.notes = record.notes;
  warn_if_stale(record, warnings);
  note_crowded_wrap(record, options, warnings);
  return frame;
}

Record soup_record(const Soup& soup) {
  Record record;
  record.extent = box_of(soup.size);
  record.is_board = true;
  record.seed = soup.seed;
  return record;
}

Frame place_catagolue(const CatagolueSoup& soup, const BoardOptions& board) {
  Record record;
  record.pattern = soup.cells();
  return to_frame(record, board, {});
}

Frame place(const Soup& soup, const BoardOptions& board) {
  Record record = soup_record(soup);
  record.pattern = soup.rows(0, soup.size.height);
  return to_frame(record, board, {});
}

}  // namespace life

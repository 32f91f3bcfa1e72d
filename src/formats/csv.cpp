// Frames as CSV: a row of figures a frame, with no cells.
#include <algorithm>
#include <array>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "formats/formats.hpp"
#include "io/escapes.hpp"

namespace life {
namespace {

constexpr std::string_view kColumns = "generation,population,x,y,width,height,hash";
/// Those that may stand before them, in this order.
constexpr std::array<std::string_view, 3> kLeadingColumns{"rule,", "density,", "seed,"};
constexpr std::size_t kMostColumns = 64;

/// A spreadsheet may quote any field, and may separate them with semicolons or tabs. No field of
/// ours holds a delimiter or a quote.
std::vector<std::string_view> fields_of(std::string_view line) {
  const std::size_t delimiter = line.find_first_of(",;\t");
  auto fields =
      split(line, delimiter == std::string_view::npos ? ',' : line[delimiter], kMostColumns);
  for (std::string_view& field : fields) {
    field = trim(field);
    if (field.size() > 1 && field.starts_with('"') && field.ends_with('"'))
      field = field.substr(1, field.size() - 2);
  }
  return fields;
}

/// The line as we would have written it, less any empty fields at its end.
std::string plain_row(std::string_view line) {
  std::string row = to_lower(join(fields_of(line), ","));
  row.erase(row.find_last_not_of(',') + 1);
  return row;
}

/// `header` is that of the rows before.
std::optional<Record> read_csv_row(const ParseContext& context, std::string& header) {
  LineReader& lines = context.lines;
  auto line = lines.next_filled();
  for (; line; line = lines.next_filled()) {
    if (detect_csv(*line) != Evidence::none) {
      header = plain_row(*line);
    } else if (!has_only(*line, ",;\t\" ")) {
      break;
    }
  }
  if (!line) return std::nullopt;
  if (header.empty()) {
    throw Error(formatted("CSV frames start with the row {}; for a 0/1 matrix, use <<from=grid>>",
                          kColumns),
                lines.place());
  }
  auto fields = fields_of(*line);
  const auto columns = static_cast<std::size_t>(std::ranges::count(header, ',')) + 1;
  // The label comes last, as it alone may hold delimiters.
  while (fields.size() > columns && (fields.back().empty() || header.ends_with("input")))
    fields.pop_back();
  if (fields.size() != columns) {
    throw Error("this row does not have the header's number of fields; the file may be cut short",
                lines.place());
  }
  Record record = context.new_record(Format::csv);
  record.cell_style = CellStyle::none;
  std::size_t first = 0;
  std::string_view names = header;
  const auto leading = [&](std::size_t which) {
    return take_prefix(names, kLeadingColumns.at(which)) ? fields[first++] : "";
  };
  if (const std::string_view rule = leading(0); !rule.empty())
    record.rule =
        lines.parse(rule, [&](std::string_view name) { return context.rules.find(name); });
  if (const std::string_view density = leading(1); !density.empty())
    record.density = lines.parse(density, parse_decimal);
  if (const std::string_view seed = leading(2); !seed.empty())
    record.seed = lines.parse(seed, parse_seed);
  const auto number = [&](std::size_t column) {
    return lines.parse(fields[first + column], parse_integer);
  };
  record.generation = lines.parse(fields[first], parse_natural);
  record.summary.population = number(1);
  record.summary.bounds = fields[first + 2].empty()
                              ? std::nullopt
                              : std::optional(Box{number(2), number(3), number(4), number(5)});
  record.summary.hash = lines.parse(fields[first + 6], parse_hash);
  return record;
}

}  // namespace

Evidence detect_csv(std::string_view text) {
  constexpr std::size_t kLongestHeader = 256;
  constexpr std::size_t kLatestDelimiter = 13;
  text = text.substr(0, kLongestHeader);
  if (text.size() < kColumns.size() || text.find_first_of(",;\t") > kLatestDelimiter)
    return Evidence::none;
  const std::string row = plain_row(text);
  std::string_view line = row;
  for (const std::string_view column : kLeadingColumns) take_prefix(line, column);
  if (!take_prefix(line, kColumns)) return Evidence::none;
  return line.empty() || has_word(",period ,input ,period,input", line) ? Evidence::opens_file
                                                                        : Evidence::none;
}

FormatReader open_csv(const ParseContext& context) {
  return std::bind_front(read_csv_row, context, std::string());
}

void write_csv_frame(const FrameView& view, TextOut& out) {
  const bool with_seed = view.stream.has_seeds;
  const Frame& frame = view.frame;
  const bool with_period = view.options.period_column;
  const auto& [rule, density] = view.point;
  if (view.stream.is_first)
    out.print("{}{}{}{}{}{}\n", rule.empty() ? "" : kLeadingColumns[0],
              density ? kLeadingColumns[1] : "", with_seed ? kLeadingColumns[2] : "", kColumns,
              with_period ? ",period" : "", view.input.empty() ? "" : ",input");
  const auto put_field = [&out](std::string_view text) {
    out.put(text);
    out.put(",");
  };
  if (!rule.empty()) put_field(rule);
  if (density) put_field(format_share(*density));
  if (with_seed) put_field(frame.seed ? fmt::format_int(*frame.seed).c_str() : "");
  std::optional<Summary> own;
  const Summary& figures = view.whole ? *view.whole : own.emplace(Summary::of(frame.pattern));
  const auto put_number = [&](const Integer& number) {
    number.fits_slong_p() ? put_field(fmt::format_int(number.get_si()).c_str())
                          : put_field(number.get_str());
  };
  put_number(frame.generation);
  put_number(figures.population.value());
  if (const std::optional<Box>& box = figures.bounds.value()) {
    for (const Integer* number : {&box->x, &box->y, &box->width, &box->height}) put_number(*number);
  } else {
    out.put(",,,,");
  }
  out.print("{:016x}", figures.hash.value());
  if (with_period) out.print(",{}", frame.period ? frame.period->get_str() : "");
  if (!view.input.empty()) out.print(",{}", csv_text(view.input));
  out.put("\n");
}

}  // namespace life

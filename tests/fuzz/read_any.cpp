#include "fuzz/read_any.hpp"

#include "formats/board.hpp"
#include "formats/record_reader.hpp"
#include "life/write.hpp"
#include "pattern/rows.hpp"

namespace life::test {
namespace {

ReadOptions heard_options(std::optional<Format> format = {}) {
  ReadOptions options{format, {}, [](const std::string&) {}};
  options.wide_rules.emplace();
  return options;
}

bool survives(const Frame& frame) {
  // Shifting a deep quadtree is slow under the sanitizers, and says nothing more about the parser.
  const Box box = frame.pattern.bounds().value_or(Box{});
  if (row_bytes(frame.pattern) > 1e4 || box.width > 1 << 30 || box.height > 1 << 30)
    return frame.pattern.population() > 0;
  WriteOptions options;
  options.format = Format::rle;
  try {
    const Frame copy = parse(to_string(frame, options), heard_options());
    return copy.pattern == frame.pattern && copy.pattern.hash() == frame.pattern.hash() &&
           copy.rule == frame.rule && copy.topology == frame.topology &&
           copy.generation == frame.generation;
  } catch (const Error&) {
    return false;
  }
}

}  // namespace

bool read_any(const std::string& bytes, std::optional<Format> format) {
  for (const Blocks blocks : {Blocks::one_drawing, Blocks::frames}) {
    try {
      RecordReader reader(open_bytes(bytes), "input", heard_options(format), blocks);
      // A judge makes the reader try every dialect that is possible.
      if (blocks == Blocks::frames)
        reader.use_judge([](std::span<const Record> frames) {
          return Misfit{1, static_cast<double>(frames.size() + 1), true};
        });
      while (const auto record = reader.next()) {
        if (record->has_cells() && !survives(to_frame(*record, {}, Warnings(reader.options()))))
          return false;
      }
    } catch (const Error&) {
      continue;
    }
  }
  return true;
}

}  // namespace life::test

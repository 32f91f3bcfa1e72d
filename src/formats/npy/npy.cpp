// NumPy's arrays: a board of the shape (H, W), or N of them in (N, H, W).
#include <algorithm>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "formats/formats.hpp"
#include "formats/npy/npy_header.hpp"
#include "pattern/state_rows.hpp"

namespace life {
namespace {

std::string describe_indexes(std::span<const std::int64_t> numbers) {
  std::string text;
  for (const std::int64_t number : numbers)
    text += formatted("{}{}", text.empty() ? "" : ", ", number);
  return text;
}

class NpyReader {
 public:
  explicit NpyReader(const ParseContext& context) : context_(context) {}

  std::optional<Record> operator()() {
    return with_place({context_.lines.name()}, [this] { return next(); });
  }

 private:
  std::optional<Record> next() {
    // numpy.save can add one array after another to a file.
    while (board_ == boards_) {
      if (context_.lines.peek(1).empty()) return std::nullopt;
      open_array();
    }
    const auto width = static_cast<std::size_t>(size_.width);
    const auto height = static_cast<std::size_t>(size_.height);
    // In Fortran's order, each board is spread over the whole file.
    if (!header_.is_fortran || board_ == 0)
      read_states(width * height * (header_.is_fortran ? boards_ : 1));
    StateRowBuilder cells;
    std::vector<std::uint8_t> gathered(header_.is_fortran ? width : 0);
    for (std::size_t y = 0; y < height; ++y) {
      for (std::size_t x = 0; x < gathered.size(); ++x)
        gathered[x] = states_[(x * height + y) * boards_ + board_];
      cells.add_row(static_cast<std::int64_t>(y), 0,
                    header_.is_fortran ? gathered : std::span(states_).subspan(y * width, width));
    }
    ++board_;
    Record record = context_.new_record(Format::npy);
    record.pattern = cells.take();
    record.extent = box_of(size_);
    record.is_board = true;
    return record;
  }

  void open_array() {
    if (context_.lines.peek(2) == "PK")
      throw Error("this is an .npz archive; unzip it, or save one array with numpy.save");
    header_ = NpyHeader::read(context_.lines);
    const std::vector<std::int64_t>& shape = header_.shape;
    const std::size_t axes = shape.size();
    if (axes < 2 || axes > 3 || shape[axes - 1] == 0 || shape[axes - 2] == 0)
      throw Error(formatted(
          "the array has the shape ({}); reshape it to (height, width) or (boards, height, width)",
          describe_indexes(shape)));
    size_ = {shape[axes - 1], shape[axes - 2]};
    boards_ = axes == 3 ? static_cast<std::size_t>(shape[0]) : 1;
    if (Integer(size_.width) * size_.height * std::max<std::size_t>(boards_, 1) >
        kMaxCoordinate / 16)
      throw Error(formatted("no file holds an array of the shape ({}); its header is damaged",
                            describe_indexes(shape)));
    board_ = values_read_ = 0;
  }

  /// A block at a time, so that a header cannot ask for more memory than its file fills.
  void read_states(std::size_t count) {
    constexpr std::size_t kBlock = 4096;
    LineReader& file = context_.lines;
    file.start_pattern(count * header_.bytes);
    for (states_.clear(); states_.size() < count;) {
      const std::size_t wanted = std::min(kBlock, count - states_.size());
      const std::string_view bytes = file.peek(wanted * header_.bytes);
      if (bytes.size() < wanted * header_.bytes)
        throw Error(formatted(
            "the array of the shape ({}) ends after {} values; the file is cut short",
            describe_indexes(header_.shape), values_read_ + bytes.size() / header_.bytes));
      if (header_.bytes == 1 && header_.kind != 'i') {
        const auto added = states_.insert(states_.end(), bytes.begin(), bytes.end());
        // NumPy takes any byte but 0 for true, and Pillow's are 255.
        if (header_.kind == 'b') std::replace_if(added, states_.end(), std::identity(), 1);
      } else {
        values_.resize(wanted);
        header_.read_values(bytes.data(), values_);
        add_values();
      }
      values_read_ += wanted;
      file.skip(bytes.size());
    }
  }

  void add_values() {
    states_.resize(states_.size() + values_.size());
    std::uint8_t* state = &states_[states_.size() - values_.size()];
    for (std::size_t position = values_read_; const double value : values_) {
      *state = static_cast<std::uint8_t>(std::min(255.0, std::max(0.0, value)));
      if (*state++ != value) refuse(value, position);
      ++position;
    }
  }

  [[noreturn]] void refuse(double value, std::size_t position) const {
    std::vector<std::int64_t> index = header_.shape;
    for (std::size_t i = 0; i < index.size(); ++i) {
      std::int64_t& own = index[header_.is_fortran ? i : index.size() - 1 - i];
      const auto side = static_cast<std::size_t>(own);
      own = static_cast<std::int64_t>(std::exchange(position, position / side) % side);
    }
    throw Error(formatted(
        "the value {} at [{}] is no state; use whole numbers from 0 to 255, with 0 for a dead cell",
        value, describe_indexes(index)));
  }

  ParseContext context_;
  NpyHeader header_;
  Size size_;
  std::size_t boards_ = 0;
  std::size_t board_ = 0;
  std::size_t values_read_ = 0;
  std::vector<double> values_;
  std::vector<std::uint8_t> states_;
};

void write_rows(BoardRows board, TextOut& out) {
  const auto cells = static_cast<std::size_t>(board.size.width * board.size.height);
  char* const start = out.reserve(cells);
  board.copy_states({reinterpret_cast<std::uint8_t*>(start), cells});
  out.advance_to(start + cells);
}

Size size_to_write(const FrameView& view) {
  if (view.rows) return view.rows->size;
  RowPainter::require_drawable(view.filled_row_box());
  return size_of(view.filled_row_box());
}

}  // namespace

bool has_npy_magic(LineReader& bytes) {
  constexpr std::size_t kFirstNameInZip = 256;
  // An archive of arrays is known too, so that it gets its own message.
  if (bytes.peek(2) == "PK")
    return bytes.peek(4) == "PK\3\4" && contains(bytes.peek(kFirstNameInZip), ".npy");
  return bytes.peek(1) == kNpyMagic.substr(0, 1) && bytes.peek(kNpyMagic.size()) == kNpyMagic;
}

FormatReader open_npy(const ParseContext& context) { return NpyReader(context); }

std::string npy_header(std::uint64_t frames, Size size) {
  constexpr std::size_t kLength = 118;  // so that the values start at a multiple of 64 bytes
  const std::string fields =
      formatted("{{'descr': '|u1', 'fortran_order': False, 'shape': ({}{}, {}), }}",
                frames == 1 ? "" : formatted("{}, ", frames), size.height, size.width);
  return std::string(kNpyMagic) + std::string{1, 0, kLength, 0} +
         formatted("{:{}}\n", fields, kLength - 1);
}

void write_npy_frame(const FrameView& view, TextOut& out) {
  FrameStream& stream = view.stream;
  const Size size = size_to_write(view);
  if (!stream.is_first && stream.array_frames == 1)
    throw Error(
        "an array states its length first, so a writer gives it one frame; use a job for several");
  if (const Size first = stream.array_size.value_or(size); size != first)
    throw Error(
        formatted("the frames of an array need one size, and this is {}x{} after {}x{}; give "
                  "<<size>> or <<view>>",
                  size.width, size.height, first.width, first.height));
  stream.array_size = size;
  if (stream.is_first && stream.array_frames) out.put(npy_header(*stream.array_frames, size));
  if (view.rows) return write_rows(*view.rows, out);
  const StateRows rows(view.cells, view.filled_row_box().corner());
  const auto width = static_cast<std::size_t>(size.width);
  for (std::int64_t y = 0; y < size.height; ++y) {
    char* const row = out.reserve(width);
    rows.copy_row(y, 0, {reinterpret_cast<std::uint8_t*>(row), width});
    out.advance_to(row + width);
  }
}

}  // namespace life

#include "jobs/checkpoint.hpp"

#include <zlib.h>

#include <algorithm>
#include <filesystem>

#include "analysis/periods.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "io/byte_source.hpp"
#include "io/output_file.hpp"
#include "life/error.hpp"
#include "life/read.hpp"
#include "pattern/row_bytes.hpp"
#include "pattern/rows.hpp"
#include "pattern/states.hpp"
#include "rules/wide_rule.hpp"

namespace life {
namespace {

constexpr std::string_view kMagic = "life-checkpoint ";
constexpr std::string_view kVersion = "1";
constexpr std::size_t kTrailerSize = 16;

std::string trailer(std::uint32_t crc) { return formatted("\ncrc32 {:08x}\n", crc); }

std::string read_whole(const std::string& path) {
  try {
    const auto source = open_file(path);
    std::error_code failure;
    const std::uintmax_t size = std::filesystem::file_size(path, failure);
    if (failure) throw Error("this is not a regular file; name a file for the checkpoint");
    std::string bytes(size, '\0');
    std::size_t filled = 0;
    while (const std::size_t count = source->read(std::span(bytes).subspan(filled)))
      filled += count;
    return bytes;
  } catch (const Error& error) {
    throw error.within({path});
  }
}

void write_checkpoint(const std::string& path, const CheckpointFields& fields,
                      const std::function<void(const Sink&)>& write_payload) {
  OutputFile file(path, OutputFile::Gzip::never, Draft::Publish::by_rename_only);
  std::uint32_t crc = 0;
  const Sink sink = [&](std::string_view bytes) {
    crc = update_crc(crc, bytes);
    file.write(bytes);
  };
  sink(formatted("{}{}\n", kMagic, kVersion));
  for (const auto& [name, value] : fields) sink(formatted("{} {}\n", name, value));
  sink("\n");
  write_payload(sink);
  file.write(trailer(crc));
  file.commit();
}

}  // namespace

std::uint32_t update_crc(std::uint32_t crc, std::string_view bytes) noexcept {
  if (bytes.empty()) return crc;
  return static_cast<std::uint32_t>(
      crc32_z(crc, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

void Checkpoint::refuse(std::string_view problem) const {
  throw Error(formatted("{}; it is left as it is, so remove it or name another file", problem),
              {path_});
}

std::optional<Checkpoint> Checkpoint::load(const std::string& path) {
  std::error_code failure;
  if (!std::filesystem::exists(path, failure)) return std::nullopt;
  Checkpoint checkpoint;
  checkpoint.path_ = path;
  std::string& bytes = checkpoint.payload_ = read_whole(path);
  std::string_view rest = bytes;
  if (!take_prefix(rest, kMagic)) checkpoint.refuse("this is not a checkpoint");
  if (rest.substr(0, rest.find('\n')) != kVersion)
    checkpoint.refuse("this checkpoint is damaged, or from a newer version of life");
  const std::size_t head_size = bytes.find("\n\n");
  const std::size_t size = bytes.size() - kTrailerSize;  // the magic alone is as long as a trailer
  if (head_size == std::string::npos || head_size + 2 > size ||
      bytes.substr(size) != trailer(update_crc(0, {bytes.data(), size}))) {
    checkpoint.refuse("this checkpoint is damaged: its checksum does not match");
  }
  for (const std::string_view line : split({bytes.data(), head_size}, '\n', head_size)) {
    const auto parts = split(line, ' ', 2);
    checkpoint.fields_.emplace(parts.front(), parts.back());
  }
  checkpoint.state_ = SavedState::from(checkpoint.fields_);
  bytes.resize(size);
  bytes.erase(0, head_size + 2);
  return checkpoint;
}

void Checkpoint::save(const std::string& path, const SavedState& state) {
  write_checkpoint(path, state.fields(), [&](const Sink& sink) { sink(state.payload); });
}

void Checkpoint::save(const std::string& path, const SavedState& state, const Pattern& cells) {
  CheckpointFields fields = state.fields();
  if (is_compressed(cells) || has_states(cells)) {
    fields["cells"] = "mc";
    return write_checkpoint(path, fields, [&](const Sink& sink) { sink(to_macrocell(cells)); });
  }
  const Placed<BitRows> placed = rows_of(cells);
  fields["cells"] = "rows";
  fields["origin"] = formatted("{},{}", placed.origin.x, placed.origin.y);
  write_checkpoint(path, fields, [&](const Sink& sink) { write_row_bytes(*placed.cells, sink); });
}

const std::string& Checkpoint::text(std::string_view field) const {
  const auto found = fields_.find(field);
  if (found == fields_.end())
    refuse(formatted("this checkpoint has no {}, so it is from another kind of job", field));
  return found->second;
}

Pattern Checkpoint::cells(std::int64_t top, std::int64_t bottom) const {
  if (text("cells") == "mc") return from_macrocell(payload_, path_);
  BitRows rows;
  if (text("cells") == "rows") {
    if (!read_row_bytes(payload_, rows)) refuse("this checkpoint's cells are damaged");
    return pattern_of(std::move(rows), parse_point(text("origin")));
  }
  if (!state_.bands) refuse("this checkpoint holds its cells in a way that is not known");
  const auto [bands, height, set] = *state_.bands;
  for (std::int64_t band = 0; band < bands; ++band) {
    if (band_top(height, bands, band) >= bottom || band_top(height, bands, band + 1) <= top)
      continue;
    const std::string path = band_path(path_, set, band);
    const auto part = load(path);
    const auto agrees = [&](std::string_view field) { return part->text(field) == text(field); };
    if (!part || !agrees("job") || !agrees("finished") || !agrees("generation")) {
      refuse(formatted("its band {} is missing, or from another moment", path));
    }
    append_cells(part->cells(), rows);
  }
  return pattern_of(std::move(rows));
}

std::string to_macrocell(const Pattern& cells) {
  // This rule only has room for every state, and needs no table.
  const Rule rule = has_states(cells) ? generations_rule(Rule(), kMostStates) : Rule();
  WriteOptions options;
  options.format = Format::macrocell;
  return to_string(bare_frame(cells, rule), options);
}

Pattern from_macrocell(const std::string& text, const std::string& name) {
  ReadOptions options;
  options.wide_rules.emplace();
  return Reader(text, name, options).next().value().pattern;
}

std::string band_path(const std::string& path, unsigned set, std::int64_t band) {
  return formatted("{}.band-{}{}", path, set == 0 ? 'a' : 'b', band);
}

std::int64_t band_top(std::int64_t height, std::int64_t bands, std::int64_t band) noexcept {
  return height / bands * band + std::min(band, height % bands);
}

void remove_bands(const std::string& path, unsigned set) {
  std::error_code failure;
  std::int64_t band = 0;
  while (std::filesystem::remove(band_path(path, set, band), failure)) ++band;
}

}  // namespace life

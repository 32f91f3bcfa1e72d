#include "formats/record_reader.hpp"

#include <unistd.h>

#include <cerrno>

#include "base/formatted.hpp"
#include "base/text.hpp"
#include "formats/apgcode.hpp"
#include "formats/board.hpp"
#include "formats/facts.hpp"

namespace life {
namespace {

std::string_view nearest_built_in(std::string_view name) {
  std::vector<std::string_view> names;
  for (const BuiltIn& pattern : all_built_ins()) names.push_back(pattern.name);
  return nearest(name, names);
}

Error missing_file(const std::string& path) {
  std::string_view stem = std::string_view(path).substr(path.rfind('/') + 1);
  stem = stem.substr(0, stem.find('.'));
  const std::string_view guess = is_apgcode(stem) ? stem : nearest_built_in(stem);
  return Error(guess.empty()
                   ? "no such file; check the path, or see 'life patterns' for the built-ins"
                   : formatted("no such file; did you mean the built-in @{}?", guess),
               {path});
}

std::unique_ptr<ByteSource> open_input(const std::string& input) {
  if (input.starts_with('@')) {
    const std::string name = input.substr(1);
    return open_bytes(is_apgcode(name) ? name : std::string(find_built_in(name).text));
  }
  if (input != "-" && access(input.c_str(), F_OK) != 0 && errno == ENOENT)
    throw missing_file(input);
  return with_place({input_name(input)}, [&] { return open_file(input); });
}

}  // namespace

const BuiltIn& find_built_in(std::string_view name) {
  for (const BuiltIn& pattern : all_built_ins()) {
    if (pattern.name == to_lower(name)) return pattern;
  }
  const std::string_view guess = nearest_built_in(name);
  throw Error(
      formatted("no built-in pattern is called {}; {}", quote(name),
                guess.empty() ? "see 'life patterns'" : formatted("did you mean @{}?", guess)));
}

RecordReader::RecordReader(const std::string& input, ReadOptions options, Blocks blocks)
    : RecordReader(open_input(input), input_name(input), std::move(options), blocks) {}

RecordReader::RecordReader(std::unique_ptr<ByteSource> bytes, const std::string& name,
                           ReadOptions options, Blocks blocks)
    : lines_(with_place({name}, [&] { return decoded(std::move(bytes)); }), name),
      options_(std::move(options)),
      context_{lines_, options_, blocks, rules_} {}

std::optional<Record> RecordReader::next() {
  const bool is_first = !reader_;
  if (is_first) {
    const FormatSpec& spec = format_spec(detect_format(lines_, options_));
    if (!spec.is_read())
      throw Error("pictures can be written but not read; give a pattern file", {name()});
    rules_ = RuleFinder(options_.wide_rules, name());
    if (const auto& rule = options_.board.rule; rule && rule->family() == Rule::Family::table)
      rules_.add(*rule);
    reader_ = spec.reader(context_);
  } else {
    lines_.start_pattern();
  }
  std::optional<Record> record = reader_();
  if (!record && is_first)
    throw Error("there is no pattern here; give a drawing, RLE or another pattern file", {name()});
  if (!record) return record;
  warn_of_viewer_script(*record, context_);
  warn_of_rule_in_comment(*record, context_);
  if (lines_.cuts_lines()) record->last_line = 0;
  return record;
}

struct Reader::State : RecordReader {
  using RecordReader::RecordReader;
};

Reader::Reader(const std::string& input, ReadOptions options)
    : state_(std::make_unique<State>(input, std::move(options))) {}
Reader::Reader(std::string bytes, const std::string& name, ReadOptions options)
    : state_(std::make_unique<State>(open_bytes(std::move(bytes)), name, std::move(options))) {}
Reader::Reader(Reader&&) noexcept = default;
Reader& Reader::operator=(Reader&&) noexcept = default;
Reader::~Reader() = default;

std::optional<Frame> Reader::next() {
  const auto record = state_->next();
  if (!record) return std::nullopt;
  return to_frame(*record, state_->options().board, Warnings(state_->options()));
}

Frame read(const std::string& input, const ReadOptions& options) {
  return Reader(input, options).next().value();
}

Frame parse(std::string_view bytes, const ReadOptions& options) {
  return Reader(std::string(bytes), "<text>", options).next().value();
}

}  // namespace life

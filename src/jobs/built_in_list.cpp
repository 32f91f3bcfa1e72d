#include "jobs/record_table.hpp"
#include "life/job.hpp"

namespace life {

std::string list_built_ins(Format format) {
  std::string text;
  RecordTable table([&text](std::string_view bytes) { text += bytes; }, format,
                    {"name", "population", "description"});
  ReadOptions options;
  options.wide_rules.emplace();
  for (const BuiltIn& pattern : all_built_ins()) {
    const Frame frame = parse(pattern.text, options);
    table.add({Field::of(pattern.name), Field::of(frame.pattern.population()),
               Field::of(frame.notes.comments.at(0))});
  }
  table.finish(true);
  return text;
}

}  // namespace life

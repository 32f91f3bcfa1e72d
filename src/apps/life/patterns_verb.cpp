#include "apps/life/options.hpp"
#include "apps/life/table.hpp"
#include "apps/life/verbs.hpp"
#include "base/text.hpp"
#include "formats/record_reader.hpp"

namespace life::cli {

ExitCode patterns_verb(const Arguments& arguments, Console& console) {
  if (arguments.inputs.size() > 1)
    throw Error("patterns shows one at a time; give one name, or none for the list");
  if (!arguments.inputs.empty()) {
    if (arguments.has("--format"))
      throw Error(
          "this prints the pattern's own file; to convert it, use 'life run @NAME -n 0 -f FORMAT'",
          {"--format"});
    if (const std::string path = arguments.text("--output").value_or("");
        !picture_ending(path).empty())
      throw Error(
          "this prints the pattern's own file; for a picture, use 'life run @NAME -n 0 -o "
          "NAME.png'",
          {path});
    std::string_view name = arguments.inputs[0];
    take_prefix(name, "@");
    console.write(find_built_in(name).text);
    return console.finish();
  }
  Table table(console, report_format(arguments), {"name", "population", "description"});
  for (const BuiltIn& pattern : built_ins()) {
    const Frame frame = parse(pattern.text);
    table.add({Field::of(pattern.name), Field::of(frame.pattern.population()),
               Field::of(frame.notes.comments.at(0))});
  }
  table.finish();
  return console.finish();
}

}  // namespace life::cli

// The library names settings, and the front end spells them.
#include "base/wording.hpp"

#include "life/read.hpp"
#include "life/simulation.hpp"
#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace life::test {

TEST_CASE("an error carries its cause and its settings, in the front end's words", "[core]") {
  Frame start = read("@glider");
  start.rule = Rule::parse("B0/S8");
  start.topology = {};
  const auto refusal = [&] {
    try {
      static_cast<void>(advance(start, 2));
    } catch (const Error& error) {
      return error.within({"file"});
    }
    return Error("no error");
  };
  CHECK(refusal().cause().ends_with("which would fill an infinite board"));
  CHECK(refusal().settings().at(1).name == "topology");
  CHECK(refusal().settings().at(1).value == "bounded");
  CHECK_HAS(refusal().what(), "; use -t wrap or -t bounded, with --size");
  set_wording([](const Setting& setting) { return setting.name + '=' + setting.value; });
  const Error in_other_words = refusal();
  set_wording(as_flag);
  CHECK_HAS(in_other_words.what(), "; use topology=wrap or topology=bounded, with size=");
}

TEST_CASE("text that only looks like a setting stays as it is", "[core]") {
  for (const char* text : {"<<<<>>", "cout << x >> y", "<<size", "<<a b>>", "<<in_glyphs='>>"})
    CHECK(worded(text) == text);
  CHECK(worded("<<<in_glyphs='>>,..'>>>") == "<--in-glyphs '>>,..'>");
  CHECK(std::string(Error("bad", {"a<<rule>>.rle"}).what()) == "a<<rule>>.rle: bad");
}

TEST_CASE("the library spells no flag, and each setting that it names is an option", "[cli]") {
  const Sandbox sandbox;
  const std::string search = "cd " + source_path("src").string() +
                             "; grep -r --exclude-dir={apps,platform} --include='*pp' ";
  // The hints of a report are output that stays as it was released.
  CHECK(sandbox.output(search + "-lE '^[^/]*\"([^\"]*[ (])?(--[a-z]{2}|-[a-z] )' . | sort") ==
        "./verify/hints.cpp\n./verify/mistakes.cpp\n");
  CHECK(sandbox.output(
            "for verb in run check grade info census reverse; do life $verb --help; done >help; (" +
            search +
            "-ohE '<<[a-z_]+[=>]' .) | tr -d '<=>' | tr _ - | sort -u >names; "
            "for name in $(cat names); do grep -q -e \"--$name \" help || echo $name; done; "
            "grep -c -x -e topology -e memory names") == "2\n");
}

}  // namespace life::test

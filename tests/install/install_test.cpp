// What a stranger gets: the install, the packages, and the library through CMake.
#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace life::test {
namespace {

/// A command that prints one block of code from the manual.
std::string manual_block(const std::string& language, int number) {
  return "awk '/^```/ { inside = $0 == \"```" + language +
         "\" && ++seen == " + std::to_string(number) + "; next } inside' '" +
         source_path("docs/library.md").string() + "'";
}

/// Writes the manual's own example program and its CMakeLists.txt, builds them and runs the result.
std::string build_example(const Sandbox& sandbox, int cmake_block, const std::string& options) {
  return sandbox.output("mkdir app; " + manual_block("cpp", 1) + " > app/main.cpp; " +
                        manual_block("cmake", cmake_block) + " > app/CMakeLists.txt; " +
                        "cmake -S app -B app/build " + options +
                        " >&2; cmake --build app/build -j 2 >&2; app/build/demo");
}

/// A repository of its own, so that a test has the files as they are now, committed or not.
void make_repository(const Sandbox& sandbox) {
  sandbox.output("mkdir repo; cd repo; cp -r '" + source_path("").string() +
                 "'/{CMakeLists.txt,README.md,pyproject.toml,cmake,include,patterns,src} .; "
                 "git init -q -b main; git add .; git -c user.name=test -c "
                 "user.email=test@example.org commit -qm test");
}

constexpr const char* kExampleOutput =
    "! life gen=4 pop=5 rule=B3/S23 topology=infinite origin=1,1 size=3x3\n·*·\n··*\n***\nglider, "
    "c/4 diagonal\n";

}  // namespace

TEST_CASE("the install runs from an empty folder, and its library, man page and completions work",
          "[packaging]") {
  const Sandbox sandbox;
  sandbox.output("cmake --install '" + program_folder() +
                 "' --prefix \"$PWD/prefix\"; mkdir empty");
  CHECK(sandbox.output(
            "cd empty; ../prefix/bin/life run ../prefix/share/life/patterns/glider.txt -n 100") ==
        sandbox.output("life run @glider -n 100"));
  CHECK(build_example(sandbox, 1, "-DCMAKE_PREFIX_PATH=\"$PWD/prefix\"") == kExampleOutput);
  CHECK(sandbox.output(manual_block("cpp", 2) +
                       " > app/main.cpp; cmake --build app/build >&2; app/build/demo") ==
        sandbox.output("life census --soup 16x16 --count 1000"));
  // Each public header stands alone, with none of the private ones in reach.
  CHECK(sandbox
            .run("for h in prefix/include/life/*.hpp; do c++ -std=c++20 -Iprefix/include "
                 "-fsyntax-only -xc++ $h || exit; done")
            .code == 0);

  const Outcome man = sandbox.run("groff -man -ww -Tascii -P-cbou prefix/share/man/man1/life.1");
  CHECK_HAS(man.out, "--checkpoint-every");
  const std::string complete =
      ". prefix/share/bash-completion/completions/life; try() { COMP_WORDS=(\"$@\"); "
      "COMP_CWORD=$(($# - 1)); _life; echo \"${COMPREPLY[*]}\"; }; ";
  CHECK(sandbox.output(complete +
                       "try life c; try life run --ev; try life run -t b; try life info @gos") ==
        "check census\n--every\nbounded\n@gosper-gun\n");
  CHECK_HAS(
      sandbox.output("HOME=$PWD fish -c 'source prefix/share/fish/vendor_completions.d/life.fish; "
                     "complete -C \"life run --engine h\"'"),
      "hashlife");
  CHECK(sandbox.run("zsh -n prefix/share/zsh/vendor-completions/_life").code == 0);
}

TEST_CASE("the CMake package gives a program the results of the release that it was written for",
          "[packaging]") {
  const Sandbox sandbox;
  const auto project = [&](const std::string& name, const std::string& version,
                           const std::string& source) {
    sandbox.output("mkdir -p app/" + name + "; echo 'add_subdirectory(" + name +
                   ")' >> app/CMakeLists.txt");
    sandbox.write("app/" + name + "/main.cpp", source);
    sandbox.write("app/" + name + "/CMakeLists.txt",
                  "find_package(life " + version + " REQUIRED)\nadd_executable(" + name +
                      " main.cpp)\ntarget_link_libraries(" + name + " PRIVATE life::life)\n");
  };
  sandbox.output("mkdir app; cmake --install '" + program_folder() + "' --prefix \"$PWD/prefix\"");
  sandbox.write("app/CMakeLists.txt", "cmake_minimum_required(VERSION 3.22)\nproject(app CXX)\n");
  project("old", "1.0", read_file(source_path("tests/compatibility/1.0/bindings.cpp")));
  // The manual of 1.1 asked for 1.0 too.
  project("by_the_manual", "1.0", read_file(source_path("tests/compatibility/1.1/bindings.cpp")));
  // Without the headers for jobs, only the version that was asked for can tell.
  const std::string six_members =
      "#include <life/analysis.hpp>\n"
      "int main() { auto [a, b, c, d, e, f] = life::Census::Entry(); }\n";
  project("new", "1.1", six_members);
  project("any", "", six_members);
  sandbox.output("cmake -S app -B out -DCMAKE_PREFIX_PATH=\"$PWD/prefix\"; cmake --build out -j 2");
  CHECK(sandbox.output("out/old/old") == sandbox.output("life-1.0-bindings"));
  CHECK(sandbox.output("out/by_the_manual/by_the_manual") == sandbox.output("life-1.1-bindings"));
}

TEST_CASE("the packages hold the command, and depend on what it loads", "[packaging]") {
  const Sandbox sandbox;
  sandbox.output("cpack --config '" + program_folder() + "/CPackConfig.cmake' -B packages");
  const std::string depends = sandbox.output("dpkg-deb -f packages/life_*.deb Depends");
  CHECK_HAS(depends, "libgmp10");
  CHECK(depends.find("mpi") == std::string::npos);
  CHECK_HAS(sandbox.output("dpkg-deb -f packages/life-mpi_*.deb Depends"), "openmpi");
  const Outcome lintian = sandbox.run("lintian --allow-root --fail-on error packages/*.deb");
  CAPTURE(lintian.out);
  CHECK(lintian.code == 0);
  for (const std::string package : {"life", "life-mpi"}) {
    const std::string notices =
        sandbox.output("dpkg-deb --fsys-tarfile packages/" + package +
                       "_*.deb | tar xO ./usr/share/doc/" + package + "/copyright");
    for (const char* holder : {"Victor Zverovich", "Niels Lohmann", "University of Cincinnati",
                               "Mark Adler", "Cosmin Truta", "Eric S. Raymond", "Thomas E. Dickey",
                               "Nemanja Trifunovic", "Runtime Library Exception"})
      CHECK((notices.find(holder) == std::string::npos ? holder : std::string()).empty());
  }
  const std::string expected = sandbox.output("life run @acorn -n 50");
  CHECK(
      sandbox.output("dpkg-deb -x packages/life_*.deb root; root/usr/bin/life run @acorn -n 50") ==
      expected);
  CHECK(sandbox.output("tar xf packages/life-*.tar.gz; grep -q Zverovich "
                       "life-*/share/doc/life/copyright; life-*/bin/life run @acorn -n 50") ==
        expected);
}

TEST_CASE("the library builds through FetchContent from a git URL", "[packaging]") {
  const Sandbox sandbox;
  make_repository(sandbox);
  CHECK(build_example(sandbox, 2, "-DLIFE_URL=\"file://$PWD/repo\"") == kExampleOutput);
}

TEST_CASE("pip installs the command and the module from a git URL", "[packaging]") {
  const Sandbox sandbox;
  make_repository(sandbox);
  sandbox.output(
      "/usr/bin/python3 -m venv venv; venv/bin/pip -q install pytest \"git+file://$PWD/repo\"; "
      "cp repo/patterns/glider.txt .; rm -rf repo");
  CHECK_HAS(sandbox.output("file -b venv/bin/life"), "ELF");
  CHECK(sandbox.output("venv/bin/life run glider.txt -n 100") ==
        sandbox.output("life run glider.txt -n 100"));
  sandbox.output("ls venv/lib/*/site-packages/life/{py.typed,_core.pyi}");
  CHECK_HAS(sandbox.output("PATH=$PWD/venv/bin:$PATH python -B -m pytest -q -p no:cacheprovider '" +
                           source_path("tests/python").string() + "'"),
            " passed");
}

TEST_CASE("a build that lacks libraries stops with the line that installs them all",
          "[packaging]") {
  const Outcome outcome = Sandbox().run("cmake -S '" + source_path("").string() +
                                        "' -B out -DCMAKE_IGNORE_PATH=\"/usr/include;/include\"");
  CHECK(outcome.code == 1);
  CHECK_HAS(outcome.err, "sudo apt-get install libgmp-dev libpng-dev zlib1g-dev libgif-dev");
  CHECK_HAS(outcome.err, "conda install -c conda-forge gmp libpng zlib giflib");
}

#if defined(__x86_64__)
TEST_CASE("the AVX2 build runs on a CPU without AVX2", "[emulated]") {
  const Sandbox sandbox;
  for (const std::string words :
       {"run --soup 99x99 -n 50", "run @acorn -n 300 --engine sparse -r B36/S23",
        "run @acorn -n 300 --engine hashlife -r B3/S2-i34q"}) {
    CHECK(sandbox.output("qemu-x86_64 -cpu Nehalem \"$(command -v life)\" " + words) ==
          sandbox.output("life " + words));
  }
  CHECK(sandbox.run("LIFE_ISA=avx2 qemu-x86_64 -cpu Nehalem \"$(command -v life)\" run @glider")
            .code == 2);
  // Nothing that the linker could share may come from the files for newer CPUs.
  CHECK(sandbox.output(
            "nm -CgA --defined-only $(find '" + program_folder() +
            "/src' -name 'avx*.cpp.o') | grep -v gxx_personality | sed 's/.* //' | sort") ==
        "life::kAvx2Kernels\nlife::kAvx512Kernels\nlife::kAvx512VlKernels\n");
}
#endif

}  // namespace life::test

// Writes the man page and the shell completions from the command's own tables, at build time.
#include <fstream>
#include <string>
#include <vector>

#include "apps/life/interface.hpp"
#include "base/formatted.hpp"
#include "base/text.hpp"
#include "life/read.hpp"
#include "life/version.hpp"
#include "rules/notation.hpp"

namespace {

using namespace life;
using namespace life::cli;

std::string replaced(std::string_view text, char old, std::string_view with) {
  std::string result;
  for (const char c : text) result += c == old ? with : std::string_view(&c, 1);
  return result;
}

std::string roff(std::string_view text) {
  std::string result = replaced(replaced(text, '-', "\\-"), '\'', "\\(aq");
  if (const std::size_t dot = result.find("·"); dot != std::string::npos)
    result.replace(dot, 2, "\\[u00B7]");
  return result;
}

std::string built_in_names(std::string_view prefix) {
  std::string names;
  for (const BuiltIn& pattern : all_built_ins())
    names += formatted("{}{}{}", names.empty() ? "" : " ", prefix, pattern.name);
  return names;
}

/// What may complete an option's value.
std::string values_of(const OptionSpec& option) {
  return option.name == "--rule" ? join(rule_names(), " ") : std::string(option.choices);
}

std::vector<OptionSpec> options_of(const VerbSpec& verb) {
  std::vector<OptionSpec> options(option_specs().begin(), option_specs().end());
  std::erase_if(options, [&](const OptionSpec& option) { return !option.belongs_to(verb.name); });
  return options;
}

std::string man_page() {
  std::string page =
      formatted(".TH LIFE 1 \"\" \"life {}\"\n.SH NAME\nlife \\- {}\n.SH SYNOPSIS\n.nf\n",
                version(), roff(kSummary));
  for (const VerbSpec& verb : verb_specs())
    page += formatted("\\fBlife {}\\fR {}\n", verb.name, verb.synopsis());
  page += formatted(
      ".fi\n.SH DESCRIPTION\n{}Data goes to standard output, and all else to standard error.\n",
      roff(kInputsHelp));
  for (const VerbSpec& verb : verb_specs()) {
    page += formatted(".SH \"LIFE {0}\"\n{1}:\n.PP\n.RS\n.nf\n{2}.fi\n.RE\n", verb.name,
                      roff(verb.summary), roff(verb.examples));
    for (const OptionSpec& option : options_of(verb))
      page += formatted(".TP\n\\fB{}{}{}\\fR {}\n{}\n", roff(option.short_name),
                        option.short_name.empty() ? "" : ", ", roff(option.name), option.value,
                        roff(option.help));
  }
  page +=
      ".SH CLAIMS\nA comment in a pattern file can state what is true of it, and \\fBlife "
      "check\\fR "
      "verifies that:\n.PP\n.RS\n.nf\n#C life\\-expect gen=1103 pop=116\n"
      "#C life\\-expect kind=spaceship period=4 dx=1 dy=1\n.fi\n.RE\n.PP\n"
      "The keys pop, hash and bbox hold at gen. The keys kind, period, dx, dy, lifespan and "
      "apgcode "
      "are as \\fBlife info\\fR finds them.\n";
  return page + formatted(
                    ".SH \"EXIT STATUS\"\n{}.SH ENVIRONMENT\n.TP\n.B LIFE_ISA\navx512, avx512vl, "
                    "avx2 or portable: forces an instruction set.\n"
                    ".TP\n.B LIFE_RULES\nfolders of rule tables, separated by colons.\n"
                    ".TP\n.B NO_COLOR\nturns colour off.\n.SH \"SEE ALSO\"\nThe full manual is in "
                    "share/doc/life, beside this page's prefix.\n",
                    kExitHelp);
}

std::string mpi_man_page() {
  return formatted(R"(.TH LIFE\-MPI 1 "" "life {}"
.SH NAME
life\-mpi \- run Conway's Game of Life on many machines
.SH SYNOPSIS
\fBmpirun \-n\fR RANKS \fBlife\-mpi\fR \fBrun\fR|\fBinfo\fR|\fBcensus\fR [INPUT...] [OPTIONS]
.SH DESCRIPTION
These verbs take the options that they take in \fBlife\fR, and print the same bytes.
The ranks share a wrap or bounded board, or the starts of a batch. All else runs on the first rank.
.SH "SEE ALSO"
\fBlife\fR(1)
)",
                   version());
}

std::string bash_completion() {
  std::string verbs;
  std::string values;
  std::string options;
  for (const VerbSpec& verb : verb_specs()) {
    verbs += formatted("{} ", verb.name);
    std::string names;
    for (const OptionSpec& option : options_of(verb)) {
      names += formatted("{} ", option.name);
      if (values_of(option).empty()) continue;
      values +=
          formatted("    {0}:{1}|{0}:{2}) choices='{3}' ;;\n", verb.name, option.name,
                    option.short_name.empty() ? option.name : option.short_name, values_of(option));
    }
    options += formatted("      {}) choices='{}--help' ;;\n", verb.name, names);
  }
  return formatted(R"(_life() {{
  local word=${{COMP_WORDS[COMP_CWORD]}} before=${{COMP_WORDS[COMP_CWORD-1]}} verb=${{COMP_WORDS[1]}} choices=
  case $verb:$before in
{}    patterns:patterns) choices='{}' ;;
    *:@) choices='{}'; word=@$word ;;
  esac
  if ((COMP_CWORD == 1)); then
    choices='{}--help --version'
  elif [[ $word == @* ]]; then
    choices='{}'
  elif [[ $word == -* ]]; then
    case $verb in
{}    esac
  fi
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}}
complete -o default -F _life life life-mpi
)",
                   values, built_in_names(""), built_in_names("@"), verbs, built_in_names("@"),
                   options);
}

std::string zsh_completion() {
  std::string verbs;
  std::string cases;
  for (const VerbSpec& verb : verb_specs()) {
    verbs += formatted(" \"{}:{}\"", verb.name, verb.summary);
    cases += formatted("  {}) _arguments", verb.name);
    for (const OptionSpec& option : options_of(verb)) {
      std::string action = option.value == "FILE" ? "_files" : " ";
      if (!values_of(option).empty()) action = formatted("({})", values_of(option));
      std::string rest = formatted("[{}]", option.help);
      if (!option.value.empty()) rest += formatted(":{}:{}", option.value, action);
      cases += formatted(" \\\n    \"{}{}\"", option.name, rest);
      if (!option.short_name.empty()) cases += formatted(" \"{}{}\"", option.short_name, rest);
    }
    cases += " '*:input:_life_inputs' ;;\n";
  }
  return formatted(R"(#compdef life life-mpi
_life_inputs() {{ if [[ $PREFIX == @* ]]; then compadd -- {}; else _files; fi }}
local -a verbs=({} )
if (( CURRENT == 2 )); then _describe verb verbs; return; fi
shift words
(( CURRENT-- ))
case $words[1] in
{}esac
)",
                   built_in_names("@"), verbs, cases);
}

std::string fish_completion() {
  std::string script =
      formatted("complete -c life -n 'not __fish_use_subcommand' -a '{}'\n", built_in_names("@"));
  for (const VerbSpec& verb : verb_specs()) {
    script += formatted("complete -c life -f -n __fish_use_subcommand -a {} -d \"{}\"\n", verb.name,
                        verb.summary);
    for (const OptionSpec& option : options_of(verb)) {
      script += formatted("complete -c life -n '__fish_seen_subcommand_from {}' -l {}", verb.name,
                          option.name.substr(2));
      if (!option.short_name.empty()) script += formatted(" -s {}", option.short_name.substr(1));
      const std::string values = values_of(option);
      if (!option.value.empty())
        script += values.empty() ? " -r" : formatted(" -x -a '{}'", values);
      script += formatted(" -d \"{}\"\n", option.help);
    }
  }
  return script;
}

bool write_file(const char* name, const std::string& text) {
  return static_cast<bool>((std::ofstream(name) << text).flush());
}

}  // namespace

int main() {
  const bool written =
      write_file("life.1", man_page()) && write_file("life-mpi.1", mpi_man_page()) &&
      write_file("life.bash", bash_completion()) && write_file("_life", zsh_completion()) &&
      write_file("life.fish", fish_completion());
  return written ? 0 : 1;
}

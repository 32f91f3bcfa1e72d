#pragma once

#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "life/error.hpp"

namespace life::cli {

/// The command line, still as text. Options go by their long names, such as `--every`.
struct Arguments {
  std::string verb;
  std::vector<std::string> inputs;
  std::map<std::string, std::vector<std::string>, std::less<>> options;  ///< every value, in order

  [[nodiscard]] bool has(std::string_view option) const { return options.contains(option); }

  [[nodiscard]] std::vector<std::string> all(std::string_view option) const {
    return has(option) ? options.find(option)->second : std::vector<std::string>();
  }

  /// `parse` applied to the option's last value. Its error is given the option's name.
  template <class Parse>
  [[nodiscard]] auto get(std::string_view option, Parse parse) const
      -> std::optional<decltype(parse(std::string_view()))> {
    const auto found = options.find(option);
    if (found == options.end()) return std::nullopt;
    return parse_value(option, found->second.back(), parse);
  }
  /// The same for every value.
  template <class Parse>
  [[nodiscard]] auto get_all(std::string_view option, Parse parse) const {
    std::vector<decltype(parse(std::string_view()))> values;
    for (const std::string& text : all(option)) values.push_back(parse_value(option, text, parse));
    return values;
  }

  [[nodiscard]] std::optional<std::string> text(std::string_view option) const {
    return get(option, [](std::string_view value) { return std::string(value); });
  }

 private:
  template <class Parse>
  static auto parse_value(std::string_view option, std::string_view text, Parse parse)
      -> decltype(parse(text)) {
    try {
      return parse(text);
    } catch (const Error& error) {
      throw Error(error.message(), {std::string(option == "--generations" ? "-n" : option)},
                  error.kind());
    }
  }
};

/// With no verb, `answer` holds the help or the version that was asked for.
[[nodiscard]] Arguments parse_arguments(std::span<char* const> words, std::string& answer);

}  // namespace life::cli

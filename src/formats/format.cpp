#include "life/format.hpp"

#include <array>
#include <utility>

#include "core/formatted.hpp"
#include "core/text.hpp"
#include "life/error.hpp"

namespace life {
namespace {

/// In the order of `Format`.
constexpr std::array<std::string_view, 12> kNames{"text", "grid",    "json",    "csv",
                                                  "rle",  "cells",   "life105", "life106",
                                                  "mc",   "apgcode", "png",     "gif"};

constexpr std::array<std::pair<std::string_view, Format>, 7> kOtherNames{
    {{"txt", Format::text},
     {"jsonl", Format::json},
     {"ndjson", Format::json},
     {"lif", Format::life106},
     {"life", Format::life106},
     {"macrocell", Format::macrocell},
     {"plaintext", Format::cells}}};

std::optional<Format> find_format(std::string_view name) {
  const std::string lower = to_lower(name);
  for (std::size_t i = 0; i < kNames.size(); ++i) {
    if (kNames[i] == lower) return static_cast<Format>(i);
  }
  for (const auto& [other, format] : kOtherNames) {
    if (other == lower) return format;
  }
  return std::nullopt;
}

}  // namespace

Format parse_format(std::string_view name) {
  if (const auto format = find_format(name)) return *format;
  throw Error(formatted("{} is not a format; use one of {}", quote(name), join(kNames, ", ")));
}

std::string_view format_name(Format format) noexcept {
  return kNames[static_cast<std::size_t>(format)];
}

std::optional<Format> format_for_path(std::string_view path) {
  if (to_lower(path).ends_with(".gz")) path.remove_suffix(3);
  const std::size_t dot = path.rfind('.');
  return dot == std::string_view::npos ? std::nullopt : find_format(path.substr(dot + 1));
}

}  // namespace life

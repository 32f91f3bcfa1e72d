#include "apps/life-mpi/rank_server.hpp"

#include <algorithm>
#include <utility>

#include "apps/life/backend.hpp"
#include "apps/life/census_records.hpp"
#include "base/numbers.hpp"
#include "formats/board.hpp"
#include "pattern/boxes.hpp"
#include "pattern/cell_hash.hpp"
#include "pattern/row_bytes.hpp"
#include "pattern/rows.hpp"

namespace life::mpi {

std::string to_row_bytes(const Pattern& cells) {
  std::string bytes;
  write_row_bytes(*rows_from(cells, {}), [&bytes](std::string_view part) { bytes += part; });
  return bytes;
}

Message RankServer::handle(const Message& request) {
  const std::string& method = request[0];
  if (method == "load") return load(request);
  if (method == "count") return count(request);
  if (!own_band_) return {};
  if (method == "report") return report(request);
  method == "advance" ? advance(request) : save(request);
  return {};
}

Resources RankServer::resources() const {
  Resources own = cli::resources(arguments_);
  if (!arguments_.has("--threads")) own.threads = ranks_.fair_threads();
  if (!arguments_.has("--memory")) own.memory = ranks_.fair_memory();
  return own;
}

Message RankServer::load(const Message& request) {
  const RuleField field = parse_rule_field(request[1]);
  const int bands = std::stoi(request[2]);
  own_band_.reset();
  if (ranks_.rank() >= bands) return {};
  const Resources limits = resources();
  Band& own_band =
      own_band_.emplace(field.topology.value(), bands, ranks_.rank(), field.rule, limits);

  if (request[3] == "soup") {
    Soup soup = cli::soups(arguments_).value().first;
    soup.seed = parse_seed(request[4]);
    const Point offset = parse_point(request[5]);
    own_band.for_each_strip([&](std::int64_t top, std::int64_t bottom) {
      const auto in_soup = [&](std::int64_t y) {
        return std::clamp<std::int64_t>(y - offset.y.get_si(), 0, soup.size.height);
      };
      own_band.write(soup.rows(in_soup(top), in_soup(bottom) - in_soup(top)).moved(offset), top,
                     bottom);
    });
  } else if (request[3] == "cells") {
    BitRows rows;
    if (!read_row_bytes(request[4], rows))
      throw Error("cells were damaged on their way between ranks; check the network");
    own_band.write(pattern_of(std::move(rows)), own_band.top(), own_band.bottom());
  } else {
    const auto saved = Checkpoint::load(request[4]);
    if (!saved)
      throw Error("not every rank can see the checkpoint; put it on a shared file system",
                  {request[4]});
    own_band.write(saved->cells(own_band.top(), own_band.bottom()), own_band.top(),
                   own_band.bottom());
  }
  return {std::to_string(own_band.memory())};
}

void RankServer::advance(const Message& request) {
  try {
    own_band_.value().advance(parse_coordinate(request[1]));
  } catch (const std::exception&) {
    const Error error = cli::as_error(std::current_exception());
    Ranks::abort(error.what(), cli::exit_code_for(error));
  }
}

Message RankServer::report(const Message& request) {
  Band& own_band = own_band_.value();
  Integer population = 0;
  std::optional<Box> bounds;
  std::uint64_t hash = 0;
  std::string rows;
  own_band.for_each_strip([&](std::int64_t top, std::int64_t bottom) {
    const Pattern strip = own_band.read(top, bottom);
    population += strip.population();
    if (const auto box = strip.bounds()) bounds = enclose(bounds.value_or(*box), *box);
    hash = cell_hash::reduce(hash + strip.hash());
    if (!request[1].empty()) rows += to_row_bytes(strip.cropped(parse_box(request[1])));
  });
  return {population.get_str(), bounds ? format_box(*bounds) : "", formatted("{:016x}", hash),
          std::move(rows)};
}

void RankServer::save(const Message& request) {
  Band& own_band = own_band_.value();
  Checkpoint::save(band_path(request[1], request[2] == "0" ? 0 : 1, ranks_.rank()),
                   {{"job", request[3]}, {"generation", request[4]}, {"finished", request[5]}},
                   own_band.read(own_band.top(), own_band.bottom()));
}

Message RankServer::count(const Message& request) const {
  constexpr std::uint64_t kSoupsPerTask = 32;
  const cli::Soups all = cli::soups(arguments_).value();
  std::uint64_t next = parse_seed(request[1]);
  const std::uint64_t end = next + parse_seed(request[2]);
  const Integer limit = parse_count(request[3]);
  BoardOptions board = cli::read_options(arguments_).board;
  board.prefer_infinite = true;
  cli::Console silent({});
  cli::BatchRunner work(resources(), silent, true);

  Census total;
  work.run(
      [&]() -> Task {
        if (next == end) return {};
        const cli::Soups part{all.at(next), std::min(kSoupsPerTask, end - next)};
        next += part.count;
        return [&, part]() -> Delivery {
          Census census;
          work.within_memory([&](const Resources& share) {
            census = cli::count_soups(part, board, limit, share);
          });
          return [&total, census = std::move(census)] { total.add(census); };
        };
      },
      [] { return std::string(); });
  return {cli::to_json_lines(total)};
}

}  // namespace life::mpi

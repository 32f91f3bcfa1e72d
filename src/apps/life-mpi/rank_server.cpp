#include "apps/life-mpi/rank_server.hpp"

#include <algorithm>

#include "apps/life/console.hpp"
#include "apps/life/jobs.hpp"
#include "base/failures.hpp"
#include "engines/setup.hpp"
#include "formats/board.hpp"
#include "jobs/checkpoint.hpp"
#include "pattern/boxes.hpp"
#include "pattern/cell_hash.hpp"

namespace life::mpi {

std::string RankServer::handle(const Request& request) {
  return std::visit([this](const auto& message) { return pack(answer(message)); }, request);
}

Resources RankServer::resources() const {
  Resources own = options_.resources;
  if (own.threads == 0) own.threads = ranks_.fair_threads();
  if (own.memory == 0) own.memory = ranks_.fair_memory();
  return resolved(own);
}

Load::Reply RankServer::answer(const Load& request) {
  RuleFinder life_like;
  const RuleField field = parse_rule_field(request.rule_and_board, life_like);
  band_.reset();
  if (ranks_.rank() >= request.bands) return {};
  Band& band =
      band_.emplace(field.topology.value(), request.bands, ranks_.rank(), field.rule, resources());

  if (const auto& soup = request.soup) {
    const Cell corner = request.soup_corner;
    const auto in_soup = [&](std::int64_t y) {
      return std::clamp<std::int64_t>(y - corner.y, 0, soup->size.height);
    };
    band.for_each_strip([&](std::int64_t top, std::int64_t bottom) {
      band.write(
          soup->rows(in_soup(top), in_soup(bottom) - in_soup(top)).moved({corner.x, corner.y}), top,
          bottom);
    });
  } else if (!request.checkpoint.empty()) {
    const auto saved = Checkpoint::load(request.checkpoint);
    if (!saved)
      throw Error("not every rank can see the checkpoint; put it on a shared file system",
                  {request.checkpoint});
    band.write(saved->cells(band.top(), band.bottom()), band.top(), band.bottom());
  } else {
    band.write(request.cells, band.top(), band.bottom());
  }
  return band.memory();
}

Advance::Reply RankServer::answer(const Advance& request) {
  try {
    if (band_) band_->advance(request.generations);
  } catch (const std::exception&) {
    const Error error = as_error(std::current_exception());
    Ranks::abort(error.what(), cli::exit_code_for(error));  // its neighbours are waiting for rows
  }
  return {};
}

Report::Reply RankServer::answer(const Report& request) {
  Report::Reply reply;
  if (!band_) return reply;
  band_->for_each_strip([&](std::int64_t top, std::int64_t bottom) {
    const Pattern strip = band_->read(top, bottom);
    reply.population += strip.population();
    if (const auto box = strip.bounds()) reply.bounds = enclose(reply.bounds, *box);
    reply.hash = cell_hash::reduce(reply.hash + strip.hash());
    if (request.shown) reply.strips.push_back(strip.cropped(*request.shown));
  });
  return reply;
}

Save::Reply RankServer::answer(const Save& request) {
  const SavedState moment{
      request.job, request.finished, {}, {}, SavedState::Position{request.generation, 0, 0, 0}, {}};
  if (band_)
    Checkpoint::save(band_path(request.path, request.set, ranks_.rank()), moment,
                     band_->read(band_->top(), band_->bottom()));
  return {};
}

Compute::Reply RankServer::answer(const Compute& request) {
  if (!work_) {
    work_ = options_.verb == "run"    ? remote_work(cli::run_job_of(options_))
            : options_.verb == "info" ? remote_work(cli::info_job_of(options_))
                                      : remote_work(cli::census_job_of(options_));
  }
  return work_(request.starts, resources());
}

}  // namespace life::mpi

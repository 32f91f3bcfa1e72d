#include "analysis/analysis.hpp"

#include "analysis/periods.hpp"
#include "base/stop.hpp"
#include "engines/setup.hpp"

namespace life {
namespace {

thread_local std::unique_ptr<Analysis::Tools> idle_tools;

}  // namespace

Analysis::Analysis(const Frame& start, const Integer& limit, const Resources& resources)
    : start(start), limit(limit), resources(resources), tools_(std::move(idle_tools)) {
  require_runnable(start.rule, start.topology, resources.engine);
  if (!tools_ || tools_->classifier.rule() != start.rule) tools_ = std::make_unique<Tools>();
  classifier().use(start.rule, resources);
}

Analysis::~Analysis() {
  classifier().use(start.rule, {});  // the caller's `keep_going` must not outlive the call
  idle_tools = std::move(tools_);
}

Settler& Analysis::settler(Explosion explosion) {
  return settler_ ? *settler_ : settler_.emplace(start, resources, explosion, classifier());
}

QuickSettler* Analysis::quick_settler() {
  if (!QuickSettler::suits(start, limit, resources)) return nullptr;
  if (!tools_->quick_settler) tools_->quick_settler.emplace(start.rule);
  return &*tools_->quick_settler;
}

const std::optional<Repeat>& Analysis::repeat() {
  return repeat_ ? *repeat_ : repeat_.emplace(find_repeat_on_board(start, limit, resources));
}

Identity identify(const Frame& start, const Integer& limit, const Resources& resources) {
  Analysis analysis(start, limit, resources);
  return stoppable(resources, [&] { return identify(analysis); });
}

Statistics measure(const Frame& start, const Identity& identity, const Integer& limit,
                   const Resources& resources) {
  Analysis analysis(start, limit, resources);
  return stoppable(resources, [&] { return measure(analysis, identity); });
}

std::vector<CensusObject> list_objects(const Frame& start, const Integer& limit,
                                       const Resources& resources) {
  Analysis analysis(start, limit, resources);
  return stoppable(resources, [&] { return list_objects(analysis); });
}

std::vector<CensusObject> list_objects_with_growth(const Frame& start, const Integer& limit,
                                                   const Resources& resources) {
  Analysis analysis(start, limit, resources);
  analysis.counts_growth = true;
  return stoppable(resources, [&] { return list_objects(analysis); });
}

}  // namespace life

#pragma once

#include <functional>

#include "jobs/batch_runner.hpp"
#include "jobs/starts.hpp"

namespace life {

/// Does some work for every start that is left, on all threads and within its time. `work`
/// returns what to do with its result, and those are done in order. A failure is reported, and
/// `passed_over` hears of it. Returns how many starts there were.
std::uint64_t for_each_start(Starts& starts, BatchRunner& batch, JobControl& control,
                             const std::function<Delivery(const Start&, const Resources&)>& work,
                             const std::function<void(const Start&)>& passed_over = {});

}  // namespace life

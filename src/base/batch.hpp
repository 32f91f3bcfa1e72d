#pragma once

#include <functional>

namespace life {

/// Hands over a result, on the caller's thread.
using Delivery = std::function<void()>;
/// Does the work for one item, on any thread, and returns what to do with the result. An exception
/// takes the result's place in the order, and ends the batch.
using Task = std::function<Delivery()>;

/// Runs the tasks that `next` gives, until it gives an empty one, and delivers their results in
/// that order. Only a few are in flight at once, so memory does not grow with their number. `next`
/// and `while_waiting` run on the caller's thread.
void run_batch(unsigned threads, const std::function<Task()>& next,
               const std::function<void()>& while_waiting = {});

}  // namespace life

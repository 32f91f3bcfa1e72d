#pragma once

#include <functional>

#include "verify/grading/suite.hpp"

namespace life {

/// The simplest case that can be found on which `still_fails` holds: fewer generations, fewer
/// rows and columns, and fewer live cells. It asks at most a hundred times.
[[nodiscard]] TestCase shrink(TestCase failing, const Suite& suite,
                              const std::function<bool(const TestCase&)>& still_fails);

}  // namespace life

#pragma once

#include "life/verify.hpp"
#include "verify/rewriter.hpp"

namespace life {

/// Tests the `life-expect` claims of one frame, and adds them to `result`. `rewriter`, which may be
/// null, gets the true values. False if a wrong claim has none.
/// Throws `Error` for a malformed claim, and a limit error for one that could not be decided.
[[nodiscard]] bool check_claims(const Record& record, const VerifyOptions& options,
                                CheckResult& result, Rewriter* rewriter);

}  // namespace life

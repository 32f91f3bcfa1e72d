#pragma once

#include "apps/life/play/session.hpp"
#include "apps/life/play/terminal.hpp"

namespace life::cli {

/// The screen on which a pattern runs: its keys, its pace and its status line. Returns when the
/// user quits.
void play(const Terminal& terminal, Session session, double delay_ms);

}  // namespace life::cli

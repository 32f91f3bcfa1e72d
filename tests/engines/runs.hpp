#pragma once

#include "engines/hashlife/hashlife_engine.hpp"
#include "support/catch.hpp"

namespace life::test {

/// HashLife reserves addresses for all the memory that it may use, and qemu-user never gives back
/// its records of them.
inline Resources with(EngineChoice engine) { return {engine, 1, 32 << 20, {}}; }

inline bool go_on(const Integer& /*done*/) { return true; }

template <class Kind>
Pattern run(const Pattern& start, const EngineSetup& setup, const std::vector<Integer>& parts) {
  Kind engine(start, setup);
  for (const Integer& part : parts) CHECK(engine.advance(part, go_on) == part);
  Pattern end = engine.snapshot();
  CHECK(engine.population() == end.population());
  return end;
}

struct StreamLifeEngine {
  StreamLifeEngine(const Pattern& start, const EngineSetup& setup)
      : engine(start, setup, EngineChoice::streamlife) {}
  Integer advance(const Integer& generations, const ProgressCallback& on_progress) {
    return engine.advance(generations, on_progress);
  }
  [[nodiscard]] Pattern snapshot() const { return engine.snapshot(); }
  [[nodiscard]] Integer population() const { return engine.population(); }

  HashLifeEngine engine;
};

}  // namespace life::test

// StreamLife gains only where streams of ships pass each other, and not always there. So when a
// long run has such streams, it gets a trial: it takes over if it does as many generations as
// HashLife has done, in less time. Its lead then grows with the run.
#include "engines/auto/supervisor.hpp"
#include "engines/hashlife/hashlife_engine.hpp"
#include "engines/table.hpp"
#include "life/error.hpp"

namespace life {
namespace {

class StreamLifePolicy final : public Supervisor::Policy {
 public:
  using Policy::Policy;

  bool is_due() override {
    // It waits for a step to end, as the part of one that is done does not show.
    if (run_.kind() != EngineChoice::hashlife) since_.reset();
    if (run_.kind() != EngineChoice::hashlife || (since_ && last_age_ == run_.age())) return false;
    last_age_ = run_.age();
    if (!since_) since_ = {run_.age(), run_.elapsed().seconds, kFirstTrialSeconds};
    const Integer done = run_.age() - since_->age;
    return run_.elapsed().seconds - since_->seconds > since_->next_trial &&
           kWorthATrial * done <= run_.horizon() && 2 * done <= run_.left();
  }

  void act() override try {
    Beginning& since = since_.value();
    const double seconds = run_.elapsed().seconds - since.seconds;
    since.next_trial = kWorthATrial * seconds;
    if (engine_spec(EngineChoice::streamlife).runs(setup_.stepper.rule()) &&
        run_.memory() <= setup_.memory / 4 &&
        dynamic_cast<HashLifeEngine&>(run_.engine()).has_opposed_streams(setup_.stepper))
      run_.race(engine_spec(EngineChoice::streamlife).for_plane(run_.snapshot(), setup_),
                run_.age() - since.age, seconds);
  } catch (const Error&) {
    return;  // there is no room for both
  }

 private:
  /// In less time than this, both engines are still learning the pattern.
  static constexpr double kFirstTrialSeconds = 0.2;
  /// A trial is held only while this many times the run so far is to come. The next one waits as
  /// long.
  static constexpr int kWorthATrial = 16;

  struct Beginning {
    Integer age;
    double seconds;
    double next_trial;  // once HashLife has had this many seconds
  };

  std::optional<Beginning> since_;  // of HashLife's turn
  Integer last_age_;
};

}  // namespace

PolicyPointer streamlife_policy(Supervisor& run) { return std::make_unique<StreamLifePolicy>(run); }

}  // namespace life

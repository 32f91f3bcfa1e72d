#include "verify/budget.hpp"

#include "base/stop.hpp"
#include "life/error.hpp"

namespace life {

ExplanationBudget::ExplanationBudget(const Resources& resources) : resources_(resources) {
  // Once the time is spent, each part still gets enough to finish if it is a quick one.
  constexpr double kSeconds = 2;
  constexpr double kLeastSecondsForPart = 0.1;
  resources_.engine = EngineChoice::automatic;  // an explanation may need another kind of board
  resources_.keep_going = [this, outer = resources.keep_going](const Progress& progress) {
    return (all_.seconds() < kSeconds || part_.seconds() < kLeastSecondsForPart) &&
           (!outer || outer(progress));
  };
}

void ExplanationBudget::attempt(const std::function<void()>& part) {
  part_ = {};
  try {
    stoppable(resources_.keep_going, [&] {
      StopScope::poll();
      part();
    });
  } catch (const Error& error) {
    ran_out_ = ran_out_ || error.kind() == Error::Kind::limit;  // any other means "does not apply"
  } catch (const std::bad_alloc&) {
    ran_out_ = true;
  }
}

}  // namespace life

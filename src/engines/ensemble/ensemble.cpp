#include "engines/ensemble/ensemble.hpp"

#include <algorithm>

#include "base/stop.hpp"

namespace life {
namespace {

constexpr Size kRuleRow{2 * std::tuple_size_v<decltype(RuleProgram::terms)>, 1};

void add_bit(BoardSet& boards, std::size_t bit) noexcept {
  boards.lanes[bit / 64] |= std::uint64_t{1} << bit % 64;
}

}  // namespace

/// One call of `run`. All its boards share one clock, and each began at some tick of it.
class Ensemble::Pass {
 public:
  Pass(Ensemble& ensemble, Boards& boards, std::span<Trip> trips, Watch watch,
       const Boards* partners)
      : own_(ensemble), boards_(boards), partners_(partners), queue_(trips), watch_(watch) {}

  void run() {
    // Going in and out costs several generations, so it waits for many free bits.
    while (!queue_.empty() || running_ > 0) {
      if (!queue_.empty() && 4 * running_ <= 3 * seats_.size()) refill();
      if (watch_ == Watch::to_skip ? clock_ % kTicksPerSkip == 0 : watch_ != Watch::nothing)
        compare();
      if (clock_ >= next_due_) retire();
      if (running_ == 0) continue;
      if (moves_marks() && clock_ % kTicksPerMark == 0) move_marks();
      if (watch_ != Watch::nothing && watch_ != Watch::partner && queue_.empty() &&
          clock_ % kTicksPerMark == 0)
        leave_stragglers();
      const BoardWords* const rules = own_.rule_words_ ? &*own_.rule_words_ : nullptr;
      own_.now_.step(rules);
      if (watch_ == Watch::partner) own_.other_.value().step(rules);
      ++clock_;
      stop_point(1 + boards_.size.width * boards_.size.height / 8);
    }
    if (own_.waiting_) own_.waiting_->unload(boards_, places_, finished_);
  }

 private:
  // Both are multiples of the commonest periods.
  static constexpr std::uint64_t kTicksPerSkip = 12;
  static constexpr std::uint64_t kTicksPerMark = 60;

  /// A bit's trip, and the ticks at which it began, was marked and is due.
  struct Seat {
    Trip* trip = nullptr;
    std::uint64_t begun = 0;
    std::uint64_t marked = 0;
    std::uint64_t due = 0;
  };

  [[nodiscard]] bool moves_marks() const noexcept {
    return watch_ == Watch::to_skip || watch_ == Watch::past;
  }

  BoardWords& made(std::optional<BoardWords>& words) const {
    return words ? *words : words.emplace(own_.topology_, own_.stepper_);
  }

  void refill() {
    if (own_.waiting_) own_.waiting_->unload(boards_, places_, std::exchange(finished_, {}));
    BoardSet fresh{};
    const bool is_all = running_ == 0;
    for (std::size_t bit = 0; bit < seats_.size() && !queue_.empty(); ++bit) {
      if (seats_[bit].trip != nullptr) continue;
      Trip& trip = queue_.front();
      queue_ = queue_.subspan(1);
      seats_[bit] = {&trip, clock_, clock_, clock_ + trip.most};
      places_[bit] = trip.board;
      next_due_ = std::min(next_due_, seats_[bit].due);
      add_bit(fresh, bit);
      add_bit(busy_, bit);
      ++running_;
    }
    const auto load = [&](BoardWords& to, const Boards& from) {
      (is_all ? to : made(own_.waiting_)).load(from, places_, fresh);
      if (!is_all) to.copy_from(made(own_.waiting_), fresh);
    };
    load(own_.now_, boards_);
    if (watch_ == Watch::partner) {
      load(made(own_.other_), *partners_);
    } else if (watch_ != Watch::nothing) {
      made(own_.other_).copy_from(own_.now_, fresh);
    }
    if (own_.rule_words_) own_.rule_words_->load(own_.rules_, places_, busy_);
  }

  void compare() {
    BoardSet equal = own_.now_.equal_to(own_.other_.value());
    for (std::size_t lane = 0; lane < equal.lanes.size(); ++lane)
      equal.lanes[lane] &= busy_.lanes[lane];
    for_each_bit(equal, [this](std::size_t bit) {
      Seat& seat = seats_[bit];
      const std::uint64_t period = watch_ == Watch::partner ? 1 : clock_ - seat.marked;
      if (period == 0) return;
      seat.trip->end.period = period;
      seat.due = clock_ + (watch_ == Watch::to_skip ? (seat.due - clock_) % period : 0);
      next_due_ = std::min(next_due_, seat.due);
    });
  }

  void retire() {
    BoardSet done{};
    next_due_ = UINT64_MAX;
    for_each_bit(BoardSet(busy_), [&](std::size_t bit) {
      const Seat& seat = seats_[bit];
      if (seat.due > clock_) {
        next_due_ = std::min(next_due_, seat.due);
        return;
      }
      seat.trip->end.generations = clock_ - seat.begun;
      add_bit(done, bit);
      free_seat(bit);
    });
    if (running_ == 0) return own_.now_.unload(boards_, places_, done);
    made(own_.waiting_).copy_from(own_.now_, done);
    for (std::size_t lane = 0; lane < done.lanes.size(); ++lane)
      finished_.lanes[lane] |= done.lanes[lane];
  }

  void free_seat(std::size_t bit) noexcept {
    seats_[bit].trip = nullptr;
    busy_.lanes[bit / 64] &= ~(std::uint64_t{1} << bit % 64);
    --running_;
  }

  void move_marks() {
    BoardSet stale{};
    for_each_bit(busy_, [&](std::size_t bit) {
      Seat& seat = seats_[bit];
      if (clock_ - seat.marked < (seat.marked - seat.begun) / 4) return;
      seat.marked = clock_;
      add_bit(stale, bit);
    });
    own_.other_.value().copy_from(own_.now_, stale);
  }

  /// Once the last boards have cost as much here as it would to run them again alone.
  void leave_stragglers() {
    constexpr std::uint64_t kGenerationsToSetUp = 1000;
    const std::size_t least = least_boards(own_.topology_).value_or(seats_.size());
    if (2 * running_ > least) return;
    std::uint64_t alone = 0;
    for_each_bit(busy_, [&](std::size_t bit) {
      alone += 2 * (clock_ - seats_[bit].begun) + kGenerationsToSetUp;
    });
    if (!few_since_) few_since_ = clock_;
    if ((clock_ - *few_since_) * least < alone) return;
    for_each_bit(BoardSet(busy_), [this](std::size_t bit) {
      seats_[bit].trip->end.is_left = true;
      free_seat(bit);
    });
  }

  Ensemble& own_;
  Boards& boards_;
  const Boards* partners_;
  std::span<Trip> queue_;
  Watch watch_;
  std::vector<Seat> seats_ = std::vector<Seat>(64 * own_.stepper_.lanes());
  std::vector<std::size_t> places_ = std::vector<std::size_t>(seats_.size());
  std::size_t running_ = 0;
  std::uint64_t clock_ = 0;
  std::uint64_t next_due_ = UINT64_MAX;
  std::optional<std::uint64_t> few_since_;
  BoardSet busy_{};
  BoardSet finished_{};  // and not yet taken out of `waiting_`
};

std::optional<std::size_t> Ensemble::least_boards(const Topology& topology) noexcept {
  // Larger boards fill words of their own, and outgrow the cache.
  constexpr std::int64_t kMostWords = std::int64_t{130} * 130;
  constexpr std::int64_t kWordsEachBoard = 96;
  constexpr std::int64_t kLeast = 16;
  const auto [width, height] = topology.size();
  if (!topology.is_finite() || std::max(width, height) > kMostWords ||
      (width + 2) * (height + 2) > kMostWords)
    return std::nullopt;
  return static_cast<std::size_t>(kLeast + (width + 2) * (height + 2) / kWordsEachBoard);
}

Ensemble::Ensemble(const Topology& topology, Stepper stepper, std::vector<std::uint64_t> own_rules)
    : topology_(topology), stepper_(std::move(stepper)), rules_{kRuleRow, std::move(own_rules)} {
  if (!rules_.words.empty()) rule_words_.emplace(Topology::bounded(kRuleRow), stepper_);
}

void Ensemble::run(Boards& boards, std::span<Trip> trips, Watch watch, const Boards* partners) {
  Pass(*this, boards, trips, watch, partners).run();
}

std::vector<Ensemble::End> Ensemble::advance(Boards& boards,
                                             std::span<const std::uint64_t> generations) {
  // In a shorter run, too few boards settle to pay for the watch.
  constexpr std::uint64_t kLeastToSkip = 600;
  std::vector<Trip> trips(boards.count());
  for (std::size_t i = 0; i < trips.size(); ++i)
    trips[i] = {i, generations[generations.size() == 1 ? 0 : i]};
  if (const std::uint64_t most = std::ranges::max(generations); most > 0)
    run(boards, trips, most < kLeastToSkip ? Watch::nothing : Watch::to_skip);
  std::vector<End> ends(trips.size());
  std::ranges::transform(trips, ends.begin(), [](const Trip& trip) {
    return End{trip.most, 0, trip.end.is_left};
  });
  return ends;
}

/// First each period is found. Then a board and its own future, one period on, run until they meet.
std::vector<Ensemble::End> Ensemble::run_until_stable(Boards& boards, std::uint64_t limit) {
  const Boards starts = boards;
  std::vector<End> ends(boards.count(), {limit});
  std::vector<Trip> trips;
  const auto choose = [&](auto is_chosen, auto most) {
    trips.clear();
    for (std::size_t i = 0; i < ends.size(); ++i) {
      if (!ends[i].is_left && is_chosen(ends[i])) trips.push_back({i, most(ends[i])});
    }
  };
  const auto find_periods = [&](Boards& from, Watch watch) {
    choose([](const End& end) { return end.period == 0; }, [&](const End&) { return limit; });
    run(from, trips, watch);
    for (const Trip& trip : trips) ends[trip.board] = {limit, trip.end.period, trip.end.is_left};
  };
  find_periods(boards, Watch::past);
  // If there is a repeat within the limit, the limit lies on its cycle.
  Boards beyond = boards;
  find_periods(beyond, Watch::start);

  const auto repeats = [](const End& end) { return end.period > 0; };
  for (std::size_t i = 0; i < ends.size(); ++i) {
    if (repeats(ends[i]) || ends[i].is_left) boards.replace(i, starts[i]);
  }
  choose(repeats, [](const End& end) { return end.period; });
  run(boards, trips, Watch::nothing);
  choose(repeats, [&](const End& end) { return limit - end.period; });
  run(boards, trips, Watch::partner, &starts);
  for (const Trip& trip : trips) {
    End& end = ends[trip.board];
    end = {end.period + trip.end.generations, end.period * trip.end.period};
  }
  return ends;
}

}  // namespace life

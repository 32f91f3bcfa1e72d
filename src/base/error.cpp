#include "life/error.hpp"

#include <utility>

#include "base/failures.hpp"
#include "base/text.hpp"
#include "base/wording.hpp"

namespace life {
namespace {

/// A place is a setting or a file, and a file's name stays as it is.
Place worded_place(Place place, std::vector<Setting>* found = nullptr) {
  if (place.file.starts_with("<<") && place.file.ends_with(">>"))
    place.file = worded(place.file, found);
  return place;
}

std::string describe(const std::string& message, const Place& place) {
  const std::string where = worded_place(place).to_string();
  return printable((where.empty() ? "" : where + ": ") + worded(message));
}

}  // namespace

std::string Place::to_string() const {
  if (file.empty() || line == 0) return file;
  const std::string text = file + ':' + std::to_string(line);
  return column == 0 ? text : text + ':' + std::to_string(column);
}

Error::Error(std::string message, Place place, Kind kind)
    : std::runtime_error(describe(message, place)), kind_(kind) {
  message = worded(message, &settings_);
  message_ = std::move(message);
  place_ = worded_place(std::move(place), &settings_);
}

Error Error::limit(std::string message, Place place) {
  return Error(std::move(message), std::move(place), Kind::limit);
}

Error Error::out_of_memory(std::string message, Place place) {
  Error error = limit(std::move(message), std::move(place));
  error.out_of_memory_ = true;
  return error;
}

Error Error::within(Place start) const {
  if (!place_.file.empty()) return *this;
  if (start.column > 0 && place_.column > 0) start.column += place_.column - 1;
  Error moved(message_, std::move(start), kind_);
  moved.settings_ = settings_;
  moved.out_of_memory_ = out_of_memory_;
  return moved;
}

Error as_error(const std::exception_ptr& failure) {
  constexpr const char* kNoMemory =
      "memory ran out; make the job smaller, or allow more with <<memory>>";
  try {
    std::rethrow_exception(failure);
  } catch (const Error& error) {
    return error;
  } catch (const std::bad_alloc&) {
    return Error::out_of_memory(kNoMemory);
  } catch (const std::length_error&) {
    return Error::limit(kNoMemory);
  } catch (const std::exception& error) {
    return Error(error.what());
  }
}

}  // namespace life

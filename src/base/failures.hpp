#pragma once

#include <exception>

#include "life/error.hpp"

namespace life {

/// What an exception means to the user. One that is no `std::exception` is thrown on.
[[nodiscard]] Error as_error(const std::exception_ptr& failure);

}  // namespace life

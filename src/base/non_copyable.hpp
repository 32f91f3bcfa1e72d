#pragma once

namespace life {

/// A base for what owns a resource, is pointed into, or would be sliced by a copy.
struct NonCopyable {
  NonCopyable() = default;
  NonCopyable(const NonCopyable&) = delete;
  NonCopyable& operator=(const NonCopyable&) = delete;
};

}  // namespace life

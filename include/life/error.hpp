#pragma once

#include <cstdint>
#include <functional>
#include <stdexcept>
#include <string>
#include <vector>

namespace life {

/// A place in an input. Lines and columns count from 1; 0 means "not known".
struct Place {
  std::string file;
  std::uint64_t line = 0;
  std::uint64_t column = 0;

  /// `file:line:column`, less the parts that are not known.
  [[nodiscard]] std::string to_string() const;
};

/// An option that would cure an error, such as `topology` with the value `wrap`.
struct Setting {
  std::string name;   ///< that of the command's long option, with `_` for `-`
  std::string value;  ///< empty if the message suggests none
};

/// How a front end spells a setting in messages.
using Wording = std::string (*)(const Setting&);
/// The command's way, such as `-t wrap`. It holds until `set_wording` is called.
[[nodiscard]] std::string as_flag(const Setting& setting);
/// For all later errors and warnings of this process.
void set_wording(Wording wording) noexcept;

/// The one exception that the library throws, apart from `std::bad_alloc`.
/// `what()` reads `file:line:column: cause; remedy` and is safe to print on a terminal.
class Error : public std::runtime_error {
 public:
  enum class Kind {
    invalid,  ///< bad usage, bad input, or a failed read or write
    limit,    ///< memory, time or size ran out before there was an answer
  };

  explicit Error(std::string message, Place place = {}, Kind kind = Kind::invalid);
  [[nodiscard]] static Error limit(std::string message, Place place = {});
  /// A limit that more memory would lift.
  [[nodiscard]] static Error out_of_memory(std::string message, Place place = {});

  [[nodiscard]] Kind kind() const noexcept { return kind_; }
  [[nodiscard]] bool is_out_of_memory() const noexcept { return out_of_memory_; }
  [[nodiscard]] const Place& place() const noexcept { return place_; }
  /// `cause; remedy`, without the place.
  [[nodiscard]] const std::string& message() const noexcept { return message_; }

  /// The message without its remedy.
  [[nodiscard]] std::string cause() const { return message_.substr(0, message_.find("; ")); }
  /// Those that the error names.
  [[nodiscard]] const std::vector<Setting>& settings() const noexcept { return settings_; }

  /// This error, about a piece of text that starts at `start`. An error that already names a file
  /// is returned as it is.
  [[nodiscard]] Error within(Place start) const;

 private:
  std::vector<Setting> settings_;
  std::string message_;
  Place place_;
  Kind kind_;
  bool out_of_memory_ = false;
};

/// Receives `file:line: text` about something that is odd, but need not stop the work.
using WarningHandler = std::function<void(const std::string&)>;

}  // namespace life

#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/array.h>
#include <nanobind/stl/filesystem.h>
#include <nanobind/stl/map.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include <span>

#include "life/array.hpp"

// `life._core` gives the library to the package in life/, which checks the types of the user's
// arguments and has the documentation. _core.pyi lists what is bound here.
namespace life::python {

namespace nb = nanobind;

template <class Value>
using FlatArray = nb::ndarray<Value, nb::c_contig, nb::device::cpu>;
using InputBoards = nb::ndarray<const std::uint8_t, nb::ndim<3>, nb::c_contig, nb::device::cpu>;
/// x, y, width and height.
using BoxTuple = std::tuple<Integer, Integer, Integer, Integer>;

template <class Value>
std::span<Value> span_of(const FlatArray<Value>& array) {
  return {array.data(), array.size()};
}

inline BoardArray boards_of(const InputBoards& array) {
  return {{static_cast<std::int64_t>(array.shape(2)), static_cast<std::int64_t>(array.shape(1))},
          array.shape(0),
          {array.data(), array.size()}};
}

inline Box box_of(const BoxTuple& box) {
  const auto& [x, y, width, height] = box;
  return {x, y, width, height};
}

/// For text that a file gave, which may be in any encoding.
inline nb::bytes bytes_of(std::string_view text) { return nb::bytes(text.data(), text.size()); }
inline std::string string_of(const nb::bytes& bytes) { return {bytes.c_str(), bytes.size()}; }

void bind_arrays(nb::module_& module);
void bind_frames(nb::module_& module);
void bind_verbs(nb::module_& module);

}  // namespace life::python

/// Large numbers go as hexadecimal, since Python limits the length of decimal ones.
template <>
struct nanobind::detail::type_caster<life::Integer> {
  NB_TYPE_CASTER(life::Integer, const_name("int"))

  bool from_python(handle source, std::uint32_t /*flags*/, cleanup_list* /*cleanup*/) noexcept {
    if (!PyLong_Check(source.ptr())) return false;
    int overflow = 0;
    value = PyLong_AsLongAndOverflow(source.ptr(), &overflow);
    return overflow == 0 ||
           value.set_str(steal<str>(PyNumber_ToBase(source.ptr(), 16)).c_str(), 0) == 0;
  }

  static handle from_cpp(const life::Integer& number, rv_policy /*policy*/,
                         cleanup_list* /*cleanup*/) noexcept {
    return number.fits_slong_p() ? PyLong_FromLong(number.get_si())
                                 : PyLong_FromString(number.get_str(16).c_str(), nullptr, 16);
  }
};

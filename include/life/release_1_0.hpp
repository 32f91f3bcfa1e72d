#pragma once

#include <cstddef>
#include <tuple>
#include <type_traits>
#include <utility>

// Three results gained members in 1.1, and a structured binding must name them all. Where
// LIFE_API_VERSION is 100, the tuple protocol gives them the shape that they had in 1.0.
// docs/library.md says who needs that.
namespace life::release_1_0 {

/// Pointers to the members that a result had, declared beside each of the three.
template <class Result>
inline constexpr auto kMembers = nullptr;

/// The manual of 1.1 also asked CMake for 1.0. So a file that includes report.hpp, job.hpp or
/// grade.hpp, which 1.0 lacked, keeps the newer shapes.
template <class Result>
concept Bound = !std::is_null_pointer_v<decltype(kMembers<Result>)> && !requires(Result * result) {
  is_newer_program(result);
};

}  // namespace life::release_1_0

namespace life {

template <std::size_t Index, class Result>
requires release_1_0::Bound<std::remove_cvref_t<Result>>
constexpr decltype(auto) get(Result&& result) noexcept {
  return std::forward<Result>(result).*
         std::get<Index>(release_1_0::kMembers<std::remove_cvref_t<Result>>);
}

}  // namespace life

template <life::release_1_0::Bound Result>
struct std::tuple_size<Result> : tuple_size<decltype(life::release_1_0::kMembers<Result>)> {};

template <std::size_t Index, life::release_1_0::Bound Result>
struct std::tuple_element<Index, Result>
    : remove_reference<decltype(life::get<Index>(declval<Result&>()))> {};

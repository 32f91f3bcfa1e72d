#pragma once

#include <optional>
#include <string>
#include <tuple>
#include <type_traits>
#include <variant>
#include <vector>

#include "life/soup.hpp"

// What rank 0 asks of the ranks, and what they answer. Each type lists its `members`, and `encode`
// and `decode` do the rest.
namespace life::mpi {

struct Done {
  auto members() { return std::tie(); }
};

/// Take up a band of a board. Its cells come from the soup, the checkpoint, or else `rows`.
struct Load {
  struct Reply {
    std::uint64_t memory = 0;
    auto members() { return std::tie(memory); }
  };
  std::string rule_and_board;
  int bands = 0;
  std::optional<Soup> soup;
  Cell soup_corner;
  std::string checkpoint;
  std::string rows;
  auto members() { return std::tie(rule_and_board, bands, soup, soup_corner, checkpoint, rows); }
};

struct Advance {
  using Reply = Done;
  std::int64_t generations = 0;
  auto members() { return std::tie(generations); }
};

/// Add up the band, and send its cells that lie in `shown`.
struct Report {
  struct Reply {
    Integer population;
    std::optional<Box> bounds;
    std::uint64_t hash = 0;
    std::string rows;
    auto members() { return std::tie(population, bounds, hash, rows); }
  };
  std::optional<Box> shown;
  auto members() { return std::tie(shown); }
};

struct Save {
  using Reply = Done;
  std::string path;
  unsigned set = 0;
  std::string job;
  std::uint64_t finished = 0;
  Integer generation;
  auto members() { return std::tie(path, set, job, finished, generation); }
};

struct Count {
  struct Reply {
    std::string census;  ///< as JSON lines
    auto members() { return std::tie(census); }
  };
  Soups soups;
  Integer limit;
  auto members() { return std::tie(soups, limit); }
};

using Request = std::variant<Load, Advance, Report, Save, Count>;

/// What goes over the wire: a string of any bytes for each member.
using Packet = std::vector<std::string>;

/// Calls `visit` for each string and each plain value in a message. All ranks are the same program,
/// so plain values go as they lie in memory.
template <class Value, class Visit>
void for_each_member(Value& value, Visit& visit) {
  const auto each = [&visit](auto&... members) { (for_each_member(members, visit), ...); };
  if constexpr (requires { value.members(); }) {
    std::apply(each, value.members());
  } else if constexpr (std::is_same_v<Value, std::optional<Box>>) {
    bool is_there = value.has_value();
    Box box = value.value_or(Box{});
    each(is_there, box.x, box.y, box.width, box.height);
    if (is_there) value = box;
  } else if constexpr (std::is_same_v<Value, Integer>) {
    std::string digits = value.get_str();
    visit(digits);
    if (!digits.empty()) value = Integer(digits);
  } else if constexpr (std::is_same_v<Value, std::string>) {
    visit(value);
  } else {
    static_assert(std::is_trivially_copyable_v<Value>);
    std::string bytes(reinterpret_cast<const char*>(&value), sizeof value);
    visit(bytes);
    bytes.copy(reinterpret_cast<char*>(&value), sizeof value);
  }
}

template <class Message>
[[nodiscard]] Packet encode(Message message) {
  Packet packet;
  auto put = [&packet](std::string& bytes) { packet.emplace_back().swap(bytes); };
  for_each_member(message, put);
  return packet;
}

template <class Message>
[[nodiscard]] Message decode(Packet packet) {
  Message message;
  auto take = [&packet, next = std::size_t{0}](std::string& bytes) mutable {
    bytes.swap(packet.at(next++));
  };
  for_each_member(message, take);
  return message;
}

/// A request's last part says which kind it is.
[[nodiscard]] inline Packet encode_request(Request request) {
  Packet packet = std::visit([](auto& message) { return encode(std::move(message)); }, request);
  packet.emplace_back(1, static_cast<char>(request.index()));
  return packet;
}

template <std::size_t Index = 0>
[[nodiscard]] Request decode_request(Packet packet) {
  if constexpr (Index + 1 < std::variant_size_v<Request>) {
    if (packet.back().at(0) != Index) return decode_request<Index + 1>(std::move(packet));
  }
  return decode<std::variant_alternative_t<Index, Request>>(std::move(packet));
}

}  // namespace life::mpi

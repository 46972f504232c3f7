#pragma once

#include <boost/describe/enumerators.hpp>
#include <boost/describe/members.hpp>
#include <boost/mp11/algorithm.hpp>
#include <optional>
#include <string>
#include <type_traits>
#include <variant>

#include "base/if_any.hpp"

// The kinds of type that messages and records are made of. Writing JSON, reading it and making
// TypeScript all follow these, from one BOOST_DESCRIBE_STRUCT beside each struct.
namespace parlour::shape {

template <class T, template <class...> class Template>
inline constexpr bool is_a = false;
template <template <class...> class Template, class... Arguments>
inline constexpr bool is_a<Template<Arguments...>, Template> = true;

template <class T>
concept Struct = boost::describe::has_describe_members<T>::value;

// A struct with `static constexpr std::string_view type`, which JSON shows as the field "type".
template <class T>
concept Tagged = Struct<T> && requires { std::string_view{T::type}; };

// Written as its enumerator's name. Any other enum, such as SeatId, is written as a number.
template <class T>
concept NamedEnum = boost::describe::has_describe_enumerators<T>::value;

template <class T>
concept Optional = is_a<T, std::optional> || is_a<T, IfAny>;

template <class T>
concept Variant = is_a<T, std::variant>;

template <class T>
concept Map = requires { typename T::mapped_type; };

template <class T>
concept List =
    !Map<T> && !std::is_convertible_v<T, std::string_view> && requires(T list) { list.begin(); };

template <Struct T>
using Fields = boost::describe::describe_members<T, boost::describe::mod_public |
                                                        boost::describe::mod_inherited>;

// Calls `visit` with each field's description, which has `name` and `pointer`.
template <Struct T, class Visit>
void for_each_field(Visit visit) {
  boost::mp11::mp_for_each<Fields<T>>(visit);
}

// Calls `visit` with a std::type_identity of each alternative.
template <Variant T, class Visit>
void for_each_alternative(Visit visit) {
  boost::mp11::mp_for_each<boost::mp11::mp_transform<
      std::type_identity, boost::mp11::mp_rename<T, boost::mp11::mp_list>>>(visit);
}

}  // namespace parlour::shape

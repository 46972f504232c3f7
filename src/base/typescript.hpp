#pragma once

#include <boost/core/typeinfo.hpp>
#include <map>
#include <string>
#include <vector>

#include "base/json_write.hpp"

namespace parlour {

// Gathers the TypeScript declarations of C++ types, so that each message is written once.
class TypeScript {
 public:
  // How TypeScript spells T. Every struct and enum within it is declared on the way.
  template <class T>
  std::string spell() {
    if constexpr (std::is_same_v<T, bool>) {
      return "boolean";
    } else if constexpr (std::is_convertible_v<T, std::string_view>) {
      return "string";
    } else if constexpr (shape::NamedEnum<T>) {
      return declare_enum<T>();
    } else if constexpr (shape::Struct<T>) {
      return declare_struct<T>();
    } else if constexpr (shape::Optional<T>) {
      return spell<typename T::value_type>() + " | null";
    } else if constexpr (shape::Variant<T>) {
      std::vector<std::string> choices;
      shape::for_each_alternative<T>(
          [&]<class Held>(std::type_identity<Held>) { choices.push_back(spell<Held>()); });
      return any_of(choices);
    } else if constexpr (shape::Map<T>) {
      return "Record<string, " + spell<typename T::mapped_type>() + ">";
    } else if constexpr (shape::List<T>) {
      return list_of(spell<typename T::value_type>());
    } else if constexpr (std::is_arithmetic_v<T> || std::is_enum_v<T> ||
                         std::is_same_v<T, Millis> || std::is_same_v<T, Time>) {
      return "number";
    } else {
      return "unknown";
    }
  }

  // Optional fields may be left out of what a page sends, but are always in what it receives.
  template <class T>
  std::string spell_input() {
    is_input_ = true;
    std::string spelling = spell<T>();
    is_input_ = false;
    return spelling;
  }

  void declare_alias(const std::string& name, const std::string& spelling);
  void declare_interface(const std::string& name, const std::vector<std::string>& fields);

  std::string file() const;

 private:
  static std::string name_of(const boost::core::typeinfo& type);
  static std::string any_of(const std::vector<std::string>& choices);
  static std::string list_of(const std::string& item);

  template <class T>
  std::string declare_enum() {
    std::vector<std::string> names;
    boost::mp11::mp_for_each<boost::describe::describe_enumerators<T>>(
        [&](auto enumerator) { names.push_back(json::write(enumerator.value)); });
    declare_alias(name_of(BOOST_CORE_TYPEID(T)), any_of(names));
    return name_of(BOOST_CORE_TYPEID(T));
  }

  template <class T>
  std::string declare_struct() {
    std::vector<std::string> fields;
    if constexpr (shape::Tagged<T>) fields.push_back("type: " + json::write(T::type));
    shape::for_each_field<T>([&](auto field) {
      fields.push_back(field.name + after_name<std::decay_t<decltype(T{}.*field.pointer)>>());
    });
    declare_interface(name_of(BOOST_CORE_TYPEID(T)), fields);
    return name_of(BOOST_CORE_TYPEID(T));
  }

  template <class Field>
  std::string after_name() {
    if constexpr (shape::is_a<Field, IfAny>) {
      return "?: " + spell<typename Field::value_type>();
    } else {
      return (shape::Optional<Field> && is_input_ ? "?: " : ": ") + spell<Field>();
    }
  }

  std::map<std::string, std::string> declarations_;
  bool is_input_ = false;
};

}  // namespace parlour

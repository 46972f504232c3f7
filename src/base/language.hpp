#pragma once

#include <string>
#include <string_view>
#include <utility>

#include "base/result.hpp"

namespace parlour {

BOOST_DEFINE_ENUM_CLASS(LanguageReason, unknown_language)

// The language of a host's words. One that was never named has no rules of its own.
class Language {
 public:
  Language() = default;
  // From a BCP 47 tag, such as fr or pt-BR. Refuses with bad_options and unknown_language.
  static Result<Language> named(std::string_view tag);

  // With the usual capitals: sr-Latn-RS.
  const std::string& tag() const { return tag_; }
  // The language alone: sr.
  std::string_view code() const;

  // As text::upper and text::lower, but in Turkish and Azeri i goes with İ, and ı with I.
  std::string upper(std::string_view words) const;
  std::string lower(std::string_view words) const;

 private:
  explicit Language(std::string tag) : tag_(std::move(tag)) {}

  std::string tag_;
};

}  // namespace parlour

#pragma once

#include <string_view>

// What headers and headings say, in English, in French and on other languages' Forms exports.
namespace parlour::lists {

enum class Label {
  unknown,
  // Times, ids, addresses and scores, which forms add by themselves.
  bookkeeping,
  name,
  first_name,
  last_name,
  // "Word", "Fun facts", "Liste de mots".
  items,
  // "Answer", "Text": these head lists, but are also ordinary spelling words.
  maybe_items,
  // "Definition", "Team".
  aside,
};

// What a cell is the label of, if it holds a label and nothing more.
Label label_of(std::string_view cell);

// Whether a longer header, such as a form's question, asks for items or for something beside them.
bool mentions_items(std::string_view header);
bool mentions_an_aside(std::string_view header);

// "Tell us about yourself", "What is your party trick?"
bool is_a_prompt(std::string_view cell);

// "What should we call you?", but not "Name one animal".
bool asks_for_a_name(std::string_view header);

// As a title does: "Team night", "Class 4B bingo".
bool mentions_an_occasion(std::string_view line);

}  // namespace parlour::lists

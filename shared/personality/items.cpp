#include "pataphysic/personality/items.hpp"

#include <algorithm>
#include <stdexcept>
#include <vector>

#include <nlohmann/json.hpp>

namespace pataphysic::personality {
namespace {

std::array<std::string, item_count> read_texts(std::string_view questions_json) {
  try {
    const auto questions = nlohmann::json::parse(questions_json);
    if (questions.size() != item_count)
      throw std::runtime_error("questions.json: expected a list of 120 items");
    std::array<std::string, item_count> texts;
    for (std::size_t item = 0; item < item_count; ++item)
      questions.at(item).at("text").get_to(texts[item]);
    return texts;
  } catch (const nlohmann::json::exception& error) {
    throw std::runtime_error(std::string("questions.json: ") + error.what());
  }
}

/// Takes a JavaScript string off the front of `source`, which starts at its opening quote.
std::string take_string(std::string_view& source) {
  const char quote = source.front();
  std::string text;
  for (std::size_t at = 1; at < source.size(); ++at) {
    if (source[at] == quote) {
      source.remove_prefix(at + 1);
      return text;
    }
    if (source[at] == '\\' && at + 1 < source.size()) ++at;
    text += source[at];
  }
  throw std::runtime_error("choices.js: a label has no closing quote");
}

/// The labels are the only strings in the file. Those of the `plus` list stand in the order in
/// which they are clicked.
std::array<std::string, choice_count> read_labels(std::string_view source) {
  source.remove_prefix(std::min(source.find("plus:"), source.size()));
  std::vector<std::string> labels;
  while (!source.empty() && source.front() != ']') {
    if (source.starts_with("//")) {
      source.remove_prefix(std::min(source.find('\n'), source.size()));
    } else if (source.front() == '\'' || source.front() == '"') {
      labels.push_back(take_string(source));
    } else {
      source.remove_prefix(1);
    }
  }
  if (labels.size() != choice_count)
    throw std::runtime_error("choices.js: expected five labels under \"plus\"");
  return {labels[0], labels[1], labels[2], labels[3], labels[4]};
}

/// The package's English item 58 has "and" where Johnson wrote "or".
void correct_item_58(std::string& text) {
  constexpr std::string_view misprint = "right and wrong";
  if (text.ends_with(misprint))
    text.replace(text.size() - misprint.size(), misprint.size(), "right or wrong");
}

}  // namespace

Items parse_items(std::string_view questions_json, std::string_view choices_js) {
  Items items{read_texts(questions_json), read_labels(choices_js)};
  correct_item_58(items.texts[57]);
  return items;
}

}  // namespace pataphysic::personality

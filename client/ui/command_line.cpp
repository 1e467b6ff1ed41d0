#include "pataphysic/ui/command_line.hpp"

#include <algorithm>
#include <utility>

#include <imgui.h>
#include <imgui_stdlib.h>

#include "pataphysic/ui/widgets.hpp"

namespace pataphysic::ui {
namespace {

constexpr std::size_t most_history = 100;

using Edit = std::function<void(ImGuiInputTextCallbackData&)>;

int call_edit(ImGuiInputTextCallbackData* field) {
  (*static_cast<Edit*>(field->UserData))(*field);
  return 0;
}

bool draw_closed(const std::string& hint) {
  const bool clicked = ImGui::InvisibleButton("open", {room(), ImGui::GetFrameHeight()});
  const Box box = last_box();
  canvas().AddRectFilled(box.from, box.to, colour::well, ImGui::GetStyle().FrameRounding);
  paint(box.from + ImGui::GetStyle().FramePadding, hint, {colour::muted});
  return clicked;
}

}  // namespace

void CommandLine::open(std::optional<std::string> start) {
  open_ = opening_ = true;
  focus_asked_ = false;
  recalled_ = 0;
  replacement_ = std::move(start).value_or(line_);
}

std::optional<std::string> CommandLine::draw(const Input& input, const std::string& hint,
                                             const Complete& complete) {
  if (!open_ && !draw_closed(hint)) return std::nullopt;
  if (!open_) {
    open();
    return std::nullopt;
  }

  if (!std::exchange(focus_asked_, true)) ImGui::SetKeyboardFocusHere();
  ImGui::SetNextItemWidth(room());
  Edit on_edit = [&](ImGuiInputTextCallbackData& field) { edit(field, complete); };
  constexpr ImGuiInputTextFlags flags =
      ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_CallbackAlways |
      ImGuiInputTextFlags_CallbackHistory | ImGuiInputTextFlags_CallbackCompletion;
  const bool sent = ImGui::InputText("##line", &line_, flags, call_edit, &on_edit);
  canvas().AddRect(last_box().from, last_box().to, colour::brass, ImGui::GetStyle().FrameRounding);
  if (ImGui::IsItemActive()) opening_ = false;
  if (input.pressed(Key::Escape)) line_.clear();
  open_ = ImGui::IsItemActive() || (opening_ && !input.pressed(Key::Escape));
  if (!sent || line_.empty()) return std::nullopt;

  std::erase(history_, line_);
  history_.push_back(line_);
  if (history_.size() > most_history) history_.erase(history_.begin());
  return std::exchange(line_, {});
}

void CommandLine::edit(ImGuiInputTextCallbackData& field, const Complete& complete) {
  if (field.EventFlag == ImGuiInputTextFlags_CallbackHistory) {
    recall(field.EventKey == ImGuiKey_UpArrow);
  } else if (field.EventFlag == ImGuiInputTextFlags_CallbackCompletion) {
    offer_completion(field.Buf, complete);
  }
  if (const auto replacement = std::exchange(replacement_, std::nullopt)) {
    field.DeleteChars(0, field.BufTextLen);
    field.InsertChars(0, replacement->c_str());
  }
}

void CommandLine::recall(bool older) {
  if (older ? recalled_ == history_.size() : recalled_ == 0) return;
  recalled_ = older ? recalled_ + 1 : recalled_ - 1;
  replacement_ = recalled_ == 0 ? "" : history_[history_.size() - recalled_];
}

void CommandLine::offer_completion(const std::string& line, const Complete& complete) {
  if (!completions_.empty() && completions_.front() == line) {
    std::ranges::rotate(completions_, std::next(completions_.begin()));
  } else {
    completions_ = complete(line);
  }
  if (!completions_.empty()) replacement_ = completions_.front();
}

}  // namespace pataphysic::ui

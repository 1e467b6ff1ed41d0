#include "pataphysic/ui/theme.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <stdexcept>
#include <string>

#include <imgui_freetype.h>

#include "pataphysic/files/files.hpp"

namespace pataphysic::ui {
namespace {

// Latin, Greek, Cyrillic, punctuation, the euro, arrows, minus and the replacement character.
constexpr auto every_letter =
    std::to_array<ImWchar>({0x20, 0x24f, 0x2b9, 0x2bc, 0x370, 0x52f, 0x1e00, 0x1eff, 0x2010, 0x203a,
                            0x20ac, 0x20ac, 0x2190, 0x2193, 0x2212, 0x2212, 0xfffd, 0xfffd, 0});
// The largest and the smallest face never set what a player wrote, and would fill the atlas.
constexpr auto common_letters =
    std::to_array<ImWchar>({0x20, 0xff, 0x386, 0x3ce, 0x401, 0x45f, 0x2019, 0x2026, 0});

struct Cut {
  const char* file;
  float height;
  const ImWchar* letters = every_letter.data();
};

/// In the order of `Face`.
constexpr auto cuts = std::to_array<Cut>({{"text.otf", 17},
                                          {"text.otf", 15},
                                          {"text.otf", 12.5f, common_letters.data()},
                                          {"text-bold.otf", 17},
                                          {"text.otf", 20},
                                          {"title.otf", 24},
                                          {"title.otf", 32},
                                          {"title.otf", 76, common_letters.data()}});

void load_fonts(const std::filesystem::path& folder, float scale) {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
  atlas.Flags = ImFontAtlasFlags_NoPowerOfTwoHeight | ImFontAtlasFlags_NoMouseCursors;
  atlas.FontBuilderIO = ImGuiFreeType::GetBuilderForFreeType();
  atlas.FontBuilderFlags = ImGuiFreeTypeBuilderFlags_LightHinting;
  for (const Cut& cut : cuts) {
    std::string bytes = files::read(folder / cut.file);
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;  // So it takes a copy.
    const float pixels = std::round(cut.height * scale);
    atlas.AddFontFromMemoryTTF(bytes.data(), static_cast<int>(bytes.size()), pixels, &config,
                               cut.letters);
  }
  if (!atlas.Build()) throw std::runtime_error(folder.string() + ": a font cannot be read");
  ImGui::GetIO().FontGlobalScale = 1 / scale;
}

void set_style(float scale) {
  ImGuiStyle& style = ImGui::GetStyle();
  style.WindowPadding = {14, 12};
  style.WindowMinSize = {8, 8};
  style.WindowRounding = style.PopupRounding = 10;
  style.WindowBorderSize = style.PopupBorderSize = 0;
  style.FramePadding = {10, 7};
  style.FrameRounding = 6;
  style.ItemSpacing = {8, 5};
  style.ScrollbarSize = 9;
  style.AntiAliasedLinesUseTex = false;
  style.CircleTessellationMaxError = 0.2f / scale;

  const auto set = [&](ImGuiCol part, Colour to) {
    style.Colors[part] = ImGui::ColorConvertU32ToFloat4(to);
  };
  set(ImGuiCol_Text, colour::paper);
  set(ImGuiCol_TextDisabled, colour::faint);
  set(ImGuiCol_TextSelectedBg, faded(colour::brass, 0.35f));
  set(ImGuiCol_FrameBg, colour::well);
  set(ImGuiCol_PopupBg, faded(colour::ink, 0.98f));
  set(ImGuiCol_ScrollbarBg, 0);
  set(ImGuiCol_ScrollbarGrab, colour::faint);
  set(ImGuiCol_ScrollbarGrabHovered, colour::muted);
  set(ImGuiCol_ScrollbarGrabActive, colour::brass);
  set(ImGuiCol_NavHighlight, 0);
  set(ImGuiCol_DragDropTarget, colour::brass);
}

}  // namespace

Colour faded(Colour colour, float opacity) {
  ImVec4 parts = ImGui::ColorConvertU32ToFloat4(colour);
  parts.w *= std::clamp(opacity, 0.0f, 1.0f);
  return ImGui::ColorConvertFloat4ToU32(parts);
}

Colour mixed(Colour from, Colour to, float share) {
  const ImVec4 a = ImGui::ColorConvertU32ToFloat4(from);
  const ImVec4 b = ImGui::ColorConvertU32ToFloat4(to);
  return ImGui::ColorConvertFloat4ToU32({std::lerp(a.x, b.x, share), std::lerp(a.y, b.y, share),
                                         std::lerp(a.z, b.z, share), std::lerp(a.w, b.w, share)});
}

Colour from_sfml(sf::Color colour) { return IM_COL32(colour.r, colour.g, colour.b, colour.a); }

sf::Color to_sfml(Colour colour) {
  const auto part = [&](unsigned shift) { return static_cast<sf::Uint8>(colour >> shift); };
  return {part(IM_COL32_R_SHIFT), part(IM_COL32_G_SHIFT), part(IM_COL32_B_SHIFT),
          part(IM_COL32_A_SHIFT)};
}

ImFont* font(Face face) { return ImGui::GetIO().Fonts->Fonts[static_cast<int>(face)]; }

float line_height(Face face) { return font(face)->FontSize * ImGui::GetIO().FontGlobalScale; }

void apply_theme(const std::filesystem::path& folder, float scale) {
  load_fonts(folder, scale);
  set_style(scale);
}

}  // namespace pataphysic::ui

#include "pataphysic/speech/elocution.hpp"

#include <algorithm>
#include <cmath>

#include "pataphysic/files/files.hpp"
#include "pataphysic/mind/faults.hpp"
#include "pataphysic/text/unicode.hpp"

namespace pataphysic::speech {
namespace {

// What espeak-ng takes.
constexpr int highest_pitch = 99;
constexpr int slowest_pace = 80;
constexpr int fastest_pace = 450;

Elocution elocution_in(const mind::Table& top) {
  const auto colouring = [moods = top.table("moods")](const char* end) {
    const mind::Table table = moods.table(end);
    return Elocution::Colouring{table.real("pitch", {-99, 99}), table.real("pace", {-0.5, 1})};
  };
  const mind::Table lips = top.table("lips");
  const Elocution elocution{colouring("depressed"),
                            colouring("blissful"),
                            colouring("furious"),
                            colouring("jubilant"),
                            {lips.real("window_s", {0.01, 0.5}), lips.real("shut_below", {0, 0.4}),
                             lips.real("open_from", {0.5, 1}), lips.real("lead_s", {-0.5, 0.5})}};
  top.complain_of_unread();
  return elocution;
}

}  // namespace

Elocution read_elocution() {
  const auto file = files::default_data() / "speech.toml";
  std::vector<mind::Fault> faults;
  const auto top = mind::Table::parse(text::decode_file(files::read(file)), file.string(), faults);
  const Elocution elocution = faults.empty() ? elocution_in(top) : Elocution{};
  mind::throw_if_any(faults);
  return elocution;
}

content::Voice in_mood(content::Voice voice, mind::Mood mood, const Elocution& elocution) {
  const Elocution::Colouring& inner = mood.inner < 0 ? elocution.depressed : elocution.blissful;
  const Elocution::Colouring& outer = mood.outer < 0 ? elocution.furious : elocution.jubilant;
  const auto both = [&](float Elocution::Colouring::* what) {
    return (inner.*what * std::abs(mood.inner) + outer.*what * std::abs(mood.outer)) /
           mind::mood_most;
  };
  const auto rounded = [](float value) { return static_cast<int>(std::lround(value)); };
  voice.pitch =
      std::clamp(voice.pitch + rounded(both(&Elocution::Colouring::pitch)), 0, highest_pitch);
  voice.pace =
      std::clamp(rounded(static_cast<float>(voice.pace) * (1 + both(&Elocution::Colouring::pace))),
                 slowest_pace, fastest_pace);
  return voice;
}

}  // namespace pataphysic::speech

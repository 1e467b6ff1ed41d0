#include "pataphysic/sight/tuning.hpp"

#include "pataphysic/files/files.hpp"
#include "pataphysic/mind/faults.hpp"
#include "pataphysic/text/unicode.hpp"

namespace pataphysic::sight {
namespace {

Tuning tuning_in(const mind::Table& top) {
  constexpr mind::Range seconds{0.1, 600};
  constexpr mind::Range distances{0, 4};
  const mind::Table smile = top.table("smile");
  const mind::Table recognition = top.table("recognition");
  const mind::Table presence = top.table("presence");
  const mind::Table marker = top.table("marker");
  const auto metres = [&](const char* key) { return marker.real(key, {1, 1000}) / 100; };
  const Tuning tuning{
      .frames_per_s = top.real("frames_per_s", {1, 60}),
      .least_face = top.table("face").real("least", {0.1, 1}),
      .smile = {smile.integer("votes", {1, 1000}), smile.real("teeth", {0, 1}),
                smile.real("hold_s", seconds)},
      .recognition = {recognition.real("within", distances), recognition.real("margin", distances),
                      recognition.real("keep_within", distances),
                      recognition.integer("samples", {1, 100}),
                      recognition.real("sample_s", seconds),
                      recognition.real("patience_s", seconds)},
      .presence = {presence.real("arrive_s", seconds), presence.real("leave_s", seconds)},
      .marker = {metres("side_cm"), marker.real("hold_s", seconds),
                 marker.real("view_degrees", {10, 150}), metres("small_cm"),
                 metres("life_size_cm")}};
  top.complain_of_unread();
  return tuning;
}

}  // namespace

Tuning read_tuning() {
  const auto file = files::default_data() / "camera.toml";
  std::vector<mind::Fault> faults;
  const auto top = mind::Table::parse(text::decode_file(files::read(file)), file.string(), faults);
  const Tuning tuning = faults.empty() ? tuning_in(top) : Tuning{};
  mind::throw_if_any(faults);
  return tuning;
}

}  // namespace pataphysic::sight

#include "pataphysic/content/content.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <sstream>
#include <stdexcept>

#include "pataphysic/content/limits.hpp"
#include "pataphysic/content/reading.hpp"
#include "pataphysic/text/unicode.hpp"

namespace pataphysic::content {
namespace {

/// What is felt goes over the wire as one bit for each emotion.
constexpr std::size_t most_emotions = 64;

struct Section {
  const char* name;
  const char* phrases;
};

/// What the rules look up in the words. Where one is missing, players would be shown its key.
constexpr std::array needed_words{
    Section{"mood",
            "depressed gloomy neutral harmonic blissful furious angry cheerful jubilant any and "
            "or not"},
    Section{"kind", "avatar npc manifestation"},
    Section{"circumstance", "conversation game_master presence examining story gift"},
    Section{"someone", "unknown removed nameless withdrawn"},
    Section{"consent", "version"},
    Section{"role", "player gm researcher admin station"},
    Section{"plea", "stop lift lift_one report because"},
    Section{"cue", "start next skip hold resume excuse falter stop end"},
    Section{"why", "other own world near borne set scaled eased"},
    Section{"event",
            "arrived departed said.say said.emote said.party said.world said.whisper invited "
            "declined joined parted broke_out staged faded withstood page_found acted cast "
            "cast_on_self enchanted.curse enchanted.blessing lifted.curse lifted.blessing "
            "manifested.curse manifested.blessing vanquished.emotion vanquished.resistance "
            "broke_down brought_round woke rewarded levelled learnt quest_step quest_done plainly "
            "toward narrated confided paused resumed room_reset handed handed_back muted muted_for "
            "unmuted appointed gave obtained warmer cooler appraised unmoved"},
    Section{
        "refusal",
        "too_fast unknown_command usage long_line open_quote bad_text not_a_number "
        "out_of_bounds unknown_trait unknown_emotion unknown_action unknown_spell "
        "not_negative not_positive too_many_lines bad_answers too_many_missing no_avatar "
        "in_transit has_avatar name_taken not_enchanted already_manifest no_such_choice "
        "unknown_thing unknown_location not_your_name still_manifest unkindly_action "
        "no_party in_a_party party_full no_invitation too_many_companions too_many_ignored "
        "needs_game_master nobody not_yourself someone_else not_online not_an_avatar "
        "not_a_manifestation not_your_blessing target_does_not_feel target_mood "
        "target_broken_down target_not_broken_down nothing_to_say not_here already_here "
        "not_listening in_another_party will_not_join not_your_companion not_learnt "
        "broken_down wrong_mood out_of_reach out_of_sight no_way cooling_down "
        "not_enough_energy unknown_kind unknown_character unknown_scenario unknown_part "
        "not_for_puppets paused unseen has_companions nothing_lent no_cast which_run "
        "already_directing too_few_players cast_twice not_in_cast faulty_content needs_restart "
        "reloading built_in library_full too_many_spawned too_many_pleas bad_address no_such_plea "
        "not_from_here own_case pleader_away "
        "not_in_force needs_staff needs_admin outranked muted nobody_there not_a_puppet taken_over "
        "other_room only_manifestations bears_none unknown_title no_account nothing_written "
        "needs_researcher unknown_study not_a_participant not_now age_needed new_terms test_needed "
        "under_age in_a_study unknown_item bad_response unanswered not_playing observing "
        "not_a_recording a_recording "
        "not_your_account last_admin no_consent unknown_object not_held hands_full no_use_for "
        "only_a_gift not_saving crowded_room interrupted not_talking too_many_visitors "
        "needs_station"},
    Section{"field",
            "name chat description spell_name action_name exclamation trait age amount mood "
            "level place strength attire power minutes uses days response speed time visitor"},
    Section{"flaw",
            "not_utf8 empty too_long control_character odd_character no_letter mixed_scripts"},
    Section{"login",
            "wrong_password password_length invitation name_taken busy kicked banned banned_for "
            "token not_saving throttled"},
    Section{"bulletin", "shutdown not_saving saving interrupted"},
    Section{"farewell",
            "version malformed out_of_turn replaced too_many_tries no_login flood unreadable "
            "shutdown kicked banned new_password erased"},
};

/// Takes apart the "<file>:<line>: <cause>" that other layers throw.
mind::Fault fault_from(const std::runtime_error& error, std::string_view folder) {
  const std::string_view message = error.what();
  const std::size_t file_end = message.find(':');
  const std::size_t cause_start = message.find(": ");
  if (cause_start == std::string_view::npos) return {std::string(folder), 0, error.what()};
  mind::Fault fault{std::string(message.substr(0, file_end)), 0,
                    std::string(message.substr(cause_start + 2))};
  if (!fault.file.starts_with(folder)) fault.file.insert(0, folder);
  if (file_end < cause_start) {
    std::from_chars(&message[file_end + 1], &message[cause_start], fault.line);
  }
  return fault;
}

std::optional<std::string> text_of(Reading& reading, const std::string& path) {
  const auto found = reading.content.files.find(path);
  if (found != reading.content.files.end()) return text::decode_file(found->second);
  reading.faults.push_back({path, 0, "this file is missing"});
  return std::nullopt;
}

void read_network(Reading& reading) {
  const auto toml = text_of(reading, "mind.toml");
  if (!toml) return;
  reading.content.network = mind::parse_network(*toml, "mind.toml", reading.faults);
  if (reading.content.network.emotions.size() > most_emotions) {
    reading.faults.push_back({"mind.toml", 0, "the game takes at most 64 emotions"});
  }
}

void read_inventory(Reading& reading) {
  const auto keys = text_of(reading, "ipip/keys.toml");
  const auto norms = text_of(reading, "ipip/norms.toml");
  if (!keys || !norms) return;
  try {
    reading.content.inventory = personality::Inventory::parse(*keys, *norms);
  } catch (const std::runtime_error& error) {
    reading.faults.push_back(fault_from(error, "ipip/"));
  }
}

void check_words(Reading& reading) {
  for (const auto& [section, phrases] : needed_words) {
    std::istringstream list(phrases);
    for (std::string phrase; list >> phrase;) {
      const std::string key = section + ("." + phrase);
      if (reading.content.words.has(key)) continue;
      reading.faults.push_back({"words/game.toml", 0, "the phrase '" + key + "' is missing"});
    }
  }
}

void read_words(Reading& reading) {
  if (!text_of(reading, "words/game.toml")) return;
  const std::size_t faults_before = reading.faults.size();
  for (const std::string& path : reading.files_in("words/")) {
    try {
      reading.content.words.add(*text_of(reading, path), path);
    } catch (const std::runtime_error& error) {
      reading.faults.push_back(fault_from(error, "words/"));
    }
  }
  if (reading.faults.size() == faults_before) check_words(reading);
}

void name_objects(Content& content) {
  for (const auto& action : content.actions) content.names[ability_object(action.id)] = action.name;
  for (const auto& spell : content.spells) content.names[ability_object(spell.id)] = spell.name;
  for (const auto& npc : content.inhabitants) content.names[inhabitant_object(npc.id)] = npc.name;
  for (const auto& staged : content.staged) {
    content.names[manifestation_object(staged.id)] = staged.name;
  }
  for (const auto& exhibit : content.library)
    content.names[exhibit_object(exhibit.id)] = exhibit.name;
  for (const auto& defaults : content.manifestations) {
    content.names[manifestation_object(defaults.id)] = defaults.single;
  }
  for (const Location& location : content.locations) {
    for (const Thing& thing : location.things) content.names[thing_object(thing.id)] = thing.name;
  }
  for (const auto& item : content.items) content.names[ability_object(item.id)] = item.name;
  for (const auto& influence : content.models.soul.influences) {
    content.names[influence_object(influence.id)] = influence.name;
  }
  for (const auto& [key, phrase] : content.words.all()) {
    const std::string_view id = std::string_view(key).substr(key.find('.') + 1);
    if (key.starts_with("kind.")) content.names[kind_object(id)] = phrase;
    if (key.starts_with("circumstance.")) content.names[ability_object(id)] = phrase;
  }
}

}  // namespace

mind::Object kind_object(std::string_view kind) {
  return mind::object_named("kind:" + std::string(kind));
}

mind::Object inhabitant_object(std::string_view inhabitant) {
  return mind::object_named("inhabitant:" + std::string(inhabitant));
}

mind::Object thing_object(std::string_view thing) {
  return mind::object_named("thing:" + std::string(thing));
}

mind::Object manifestation_object(std::string_view staged_or_emotion) {
  return mind::object_named("manifestation:" + std::string(staged_or_emotion));
}

mind::Object ability_object(std::string_view ability) {
  return mind::object_named("ability:" + std::string(ability));
}

mind::Object exhibit_object(std::string_view exhibit) {
  return mind::object_named("exhibit:" + std::string(exhibit));
}

mind::Object influence_object(std::string_view influence) {
  return mind::object_named("influence:" + std::string(influence));
}

const Spell* Content::spell_raising(mind::Emotion emotion) const {
  const auto found = std::ranges::find_if(spells, [&](const Spell& spell) {
    return spell.stimulus && spell.stimulus->emotion == emotion && spell.stimulus->amount > 0;
  });
  return found == spells.end() ? nullptr : &*found;
}

const Door* Location::door_to(std::string_view location) const {
  const auto found =
      std::ranges::find_if(doors, [&](const Door& door) { return door.to.location == location; });
  return found == doors.end() ? nullptr : &*found;
}

const Thing* Content::find_thing(std::string_view id) const {
  for (const Location& location : locations) {
    if (const Thing* thing = location.things.find(id)) return thing;
  }
  return nullptr;
}

const Location* Content::next_on_way(std::string_view from, std::string_view to) const {
  // Outward from the goal, so that whichever room first finds `from` is the next.
  std::vector<const Location*> reached;
  if (const Location* goal = locations.find(to); goal && from != to) reached.push_back(goal);
  for (std::size_t next = 0; next < reached.size(); ++next) {
    for (const Location& before : locations) {
      if (!before.door_to(reached[next]->id) || std::ranges::count(reached, &before) > 0) continue;
      if (before.id == from) return reached[next];
      reached.push_back(&before);
    }
  }
  return nullptr;
}

map::Reader Content::reader() const {
  return [this](std::string_view path) -> std::optional<std::string_view> {
    const auto found = files.find(path);
    if (found == files.end()) return std::nullopt;
    return found->second;
  };
}

Loaded check(Files files) {
  std::vector<mind::Fault> faults = over_limits(files);
  if (!faults.empty()) return {nullptr, std::move(faults)};
  auto content = std::make_shared<Content>();
  content->files = std::move(files);
  Reading reading(*content, faults);

  // Everything else names emotions and traits: without a network it would all seem wrong.
  read_network(reading);
  if (const std::size_t count = content->network.emotions.size();
      count == 0 || count > most_emotions)
    return {nullptr, std::move(faults)};

  read_inventory(reading);
  read_words(reading);
  read_tuning(reading);
  read_abilities(reading);
  read_models(reading);
  read_manifestations(reading);
  read_diary(reading);
  read_locations(reading);
  read_inhabitants(reading);
  read_quests(reading);
  read_stagecraft(reading);
  name_objects(*content);
  reading.check_expectations();

  std::ranges::stable_sort(faults, {}, [](const auto& f) { return std::tie(f.file, f.line); });
  if (!faults.empty()) content.reset();
  return {std::move(content), std::move(faults)};
}

std::shared_ptr<const Content> load(Files files) { return load(check(std::move(files))); }

std::shared_ptr<const Content> load(const Loaded& loaded) {
  if (loaded.content) return loaded.content;
  std::string lines = "the content has faults:";
  for (const mind::Fault& fault : loaded.faults) lines += "\n" + to_string(fault);
  throw std::runtime_error(lines);
}

}  // namespace pataphysic::content

#include "pataphysic/scenes/world/withheld.hpp"

#include <algorithm>

#include "pataphysic/scenes/senses/real_face.hpp"

namespace pataphysic::scenes {
namespace {

using content::Condition;

/// Whether it asks for something that the server does not show, or that is no use to be told.
bool asks_for_more(const Condition& when) {
  const content::MoodSet any = content::MoodSet::all();
  return when.moods != any || when.their_moods != any || when.they_feel || when.feels ||
         !when.sentiments.empty() || !when.their_sentiments.empty() || when.bears ||
         when.bears_no || !when.marks.empty() || !when.no_marks.empty() || !when.location.empty() ||
         when.companions > 0 || when.met || when.away_days > 0 || !when.stirred.empty() ||
         !when.swayed_by.empty();
}

bool story_allows(const Condition& when, const rules::Own& own) {
  const auto begun = [&](const std::string& id) {
    return std::ranges::count(own.quests, id, &rules::QuestProgress::quest) > 0;
  };
  const auto done = [&](const std::string& id) {
    return begun(id) &&
           std::ranges::find(own.quests, id, &rules::QuestProgress::quest)->step.empty();
  };
  const auto at_step = [&](const auto& at) { return at.quest + '.' + at.step == when.at_step; };
  return std::ssize(own.pages) >= when.pages && std::ranges::all_of(when.done, done) &&
         std::ranges::none_of(when.not_begun, begun) &&
         (when.at_step.empty() || std::ranges::any_of(own.quests, at_step));
}

bool speaker_allows(const Condition& when, const rules::Conversation& conversation,
                    const link::Replica& replica) {
  const link::Visible* speaker = replica.find(conversation.with);
  const bool along = speaker && speaker->identity.leader == replica.self();
  const std::vector<rules::Regard>& regards = replica.own.regards;
  const auto regard =
      std::ranges::find(regards, conversation.inhabitant, &rules::Regard::inhabitant);
  const bool stands =
      regard != regards.end() && std::ranges::count(when.standing, regard->standing) > 0;
  return when.along.value_or(along) == along && (when.standing.empty() || stands);
}

rules::RealFace real_face_of(const link::Replica& replica) {
  return replica.own.conversation ? replica.own.conversation->face : rules::RealFace::unseen;
}

bool lacks_face(const Condition& when, const link::Replica& replica,
                const content::Content& content) {
  const link::Visible* self = replica.find(replica.self());
  return !when.your_face.empty() &&
         (!self ||
          !rules::wears_one_of(when.your_face, self->seen, real_face_of(replica), content.joining));
}

std::string either_of(const std::vector<mind::Emotion>& emotions, const content::Content& content,
                      const text::Words& words) {
  std::string list;
  for (std::size_t place = 0; place < emotions.size(); ++place) {
    if (place > 0) list += place + 1 < emotions.size() ? ", " : words("dialogue.or");
    list += content.network[emotions[place]].name;
  }
  return list;
}

}  // namespace

std::vector<const content::Choice*> withheld_choices(const content::DialogueNode& node,
                                                     const rules::Conversation& conversation,
                                                     const link::Replica& replica,
                                                     const content::Content& content) {
  // The same words may lead different ways, by what goes with them.
  const auto is_offered = [&](const content::Choice& choice) {
    return std::ranges::any_of(conversation.offered, [&](int place) {
      return place < std::ssize(node.choices) && node.choices[place].says == choice.says;
    });
  };
  std::vector<const content::Choice*> withheld;
  for (const content::Choice& choice : node.choices) {
    const Condition& when = choice.when;
    const bool wants = !when.your_face.empty() || content.items.find(when.holds);
    if (wants && !is_offered(choice) && !asks_for_more(when) && story_allows(when, replica.own) &&
        speaker_allows(when, conversation, replica))
      withheld.push_back(&choice);
  }
  return withheld;
}

std::optional<mind::Emotion> worn_by(const rules::Seen& avatar, const content::Content& content) {
  if (static_cast<float>(avatar.face_strength) < content.joining.face_from) return std::nullopt;
  return avatar.face;
}

std::string what_it_needs(const content::Choice& choice, const link::Replica& replica,
                          const content::Content& content, const text::Words& words) {
  const Condition& when = choice.when;
  const content::Item* item = content.items.find(when.holds);
  const bool no_item =
      item && std::ranges::count(replica.own.belongings, item->id, &rules::Held::item) == 0;
  const bool no_face = lacks_face(when, replica, content);
  if (!no_item && !no_face) return words("dialogue.needs.met");
  const bool by_camera =
      real_face_of(replica) != rules::RealFace::unseen && wants_smile(choice, content.joining);
  if (!no_item && by_camera) return words("dialogue.needs.smile");
  const std::string faces = either_of(when.your_face, content, words);
  if (!no_item) return words("dialogue.needs.face", {{"emotions", faces}});
  return words(no_face ? "dialogue.needs.both" : "dialogue.needs.item",
               {{"emotions", faces}, {"item", item->name}});
}

}  // namespace pataphysic::scenes

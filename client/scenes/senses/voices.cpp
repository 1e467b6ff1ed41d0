#include "pataphysic/scenes/senses/voices.hpp"

#include <stdexcept>
#include <utility>
#include <variant>

#include "pataphysic/speech/reciter.hpp"
#include "pataphysic/text/printable.hpp"

namespace pataphysic::scenes {

Voices::Voices(const Player& player, Services& services) : player_(player), services_(services) {}

Voices::~Voices() = default;

void Voices::hear(const rules::Event& event) {
  const bool is_speaking = reciter_ && reciter_->speaker();
  if (const auto* said = std::get_if<rules::Said>(&event)) {
    const bool may_speak =
        line_.speaker == rules::BeingId::none || line_.speaker == said->speaker.id;
    if (said->channel == rules::Channel::say && may_speak && !is_speaking)
      say(said->speaker.id, said->text.words);
  } else if (const auto* redacted = std::get_if<rules::Redacted>(&event)) {
    if (is_speaking && reciter_->speaker() == number(redacted->being.id)) reciter_->hush();
  } else if (const auto* conversed = std::get_if<rules::Conversed>(&event)) {
    // A choice may lead back to the same line.
    if (conversed->avatar.id == player_.replica().self()) line_.node.clear();
  }
}

void Voices::advance(render::Stage& stage) {
  follow_conversation();
  if (!reciter_) return;
  if (!services_.settings.speech) reciter_->hush();
  try {
    reciter_->advance(services_.settings.voices);
  } catch (const std::runtime_error& error) {
    complain(error.what());
  }
  stage.voice(reciter_->speaker().value_or(0), reciter_->mouth());
}

void Voices::follow_conversation() {
  const std::optional<rules::Conversation>& conversation = player_.own().conversation;
  const Line line = conversation ? Line{conversation->with, conversation->node} : Line{};
  if (std::exchange(line_, line) == line) return;
  if (reciter_) reciter_->hush();
  if (const content::DialogueNode* node = player_.dialogue_node())
    say(line.speaker, player_.addressed(node->says));
}

void Voices::say(rules::BeingId speaker, const std::string& words) {
  const link::Visible* being = player_.replica().find(speaker);
  const content::Inhabitant* inhabitant =
      being ? player_.content().inhabitants.find(being->identity.inhabitant) : nullptr;
  if (!inhabitant || !services_.settings.speech) return;
  if (!services_.is_heard) {
    services_.remarks.make_once(services_.words("speech.no_device"));
    return;
  }
  try {
    if (!reciter_) reciter_ = std::make_unique<speech::Reciter>();
    // The server hides the mood of whoever may show it only in the face, so no voice gives it away.
    reciter_->say(number(speaker), words, inhabitant->voice, being->seen.mood);
  } catch (const speech::NotInstalled&) {
    services_.remarks.make_once(services_.words("speech.not_installed"));
  } catch (const std::runtime_error& error) {
    complain(error.what());
  }
}

void Voices::complain(const std::string& cause) {
  services_.remarks.make_once(
      services_.words("speech.failed", {{"cause", text::printable(cause, longest_cause)}}));
}

}  // namespace pataphysic::scenes

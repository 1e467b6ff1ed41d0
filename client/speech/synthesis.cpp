#include "pataphysic/speech/synthesis.hpp"

#include <chrono>
#include <cstring>
#include <string>

#include "pataphysic/child/child.hpp"

namespace pataphysic::speech {
namespace {

constexpr std::string_view espeak_program = "espeak-ng";

// Its WAV has a header of this length, and does not know its own.
constexpr std::size_t header_size = 44;
constexpr std::size_t rate_at = 24;
constexpr std::size_t longest_output = header_size + std::size_t{120} * 22'050 * 2;

/// espeak-ng takes control characters for orders, and what is in double brackets for phonemes.
std::string only_words(std::string_view line) {
  std::string words;
  for (const char c : line) {
    const bool is_special = static_cast<unsigned char>(c) < ' ' || c == '[' || c == ']';
    words += is_special ? ' ' : c;
  }
  return words + '\n';
}

child::Launch launch_of(std::string_view words, const content::Voice& voice) {
  const auto program = child::find_program(espeak_program);
  if (!program) throw NotInstalled();
  return {.program = *program,
          .arguments = {"--stdin", "--stdout", "-b", "1", "-v", voice.name, "-p",
                        std::to_string(voice.pitch), "-s", std::to_string(voice.pace)},
          .input = only_words(words),
          // It plays nothing, but would still look for a sound server and leave files in the home.
          .environment = {"PULSE_SERVER=unix:/dev/null"}};
}

Recording record(const child::Child& espeak) {
  std::string wav;
  while (wav.size() < longest_output && espeak.read(wav)) {
  }
  if (wav.size() < longest_output) {
    if (const auto failure = espeak.failure()) throw std::runtime_error(*failure);
  }
  if (wav.size() < header_size || !wav.starts_with("RIFF"))
    throw std::runtime_error("it gave no sound");
  std::uint32_t rate = 0;
  std::memcpy(&rate, &wav[rate_at], sizeof rate);
  Recording recording{std::vector<std::int16_t>((wav.size() - header_size) / 2), rate};
  if (!recording.samples.empty())
    std::memcpy(recording.samples.data(), &wav[header_size], 2 * recording.samples.size());
  return recording;
}

}  // namespace

bool is_installed() { return child::find_program(espeak_program).has_value(); }

Synthesis::Synthesis(std::string_view words, const content::Voice& voice)
    : espeak_(std::make_unique<child::Child>(launch_of(words, voice))),
      recording_(std::async(std::launch::async, [this] { return record(*espeak_); })) {}

Synthesis::~Synthesis() { espeak_->kill(); }

bool Synthesis::is_done() const {
  return recording_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

}  // namespace pataphysic::speech

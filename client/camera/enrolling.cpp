#include "enrolling.hpp"

#include <algorithm>
#include <sstream>
#include <stdexcept>
#include <utility>

#include "footage.hpp"
#include "pataphysic/text/unicode.hpp"

namespace pataphysic::camera {
namespace {

constexpr std::size_t longest_name = 24;

/// With no likeness yet.
Person applicant(const Enrolment& enrolment, const Gallery& gallery) {
  if (text::check_name(enrolment.name, longest_name)) {
    throw std::runtime_error("a name is up to " + std::to_string(longest_name) +
                             " letters of one script, with digits, spaces, - _ or ' among them");
  }
  const std::string name = text::tidy(enrolment.name);
  const Person* known = gallery.named(name);
  if (known && !enrolment.again)
    throw std::runtime_error(known->name + " is enrolled already. --again learns their face anew");
  if (!known && enrolment.again) throw std::runtime_error(name + " is not enrolled");
  if (!known && gallery.people().size() >= most_people) {
    throw std::runtime_error("at most " + std::to_string(most_people) +
                             " people can be enrolled. Erase someone first");
  }
  return {known ? known->number : gallery.unused_number(), name};
}

void learn_face(Person& person, Footage& footage, const sight::Tuning& tuning) {
  const sight::Tuning::Recognition& by = tuning.recognition;
  FaceFinder finder(tuning);
  double due_s = 0;
  while (std::ssize(person.likenesses) < by.samples) {
    const std::optional<Shot> shot = footage.next();
    if (!shot || shot->seconds > by.patience_s) {
      std::ostringstream cause;
      cause << "one face, alone and looking at the camera, was seen in only "
            << person.likenesses.size() << " of the " << by.samples
            << " pictures needed. They take about "
            << cvCeil(static_cast<float>(by.samples) * by.sample_s) << " seconds";
      throw std::runtime_error(cause.str());
    }
    if (shot->seconds < due_s) continue;
    const std::vector<Face> faces = finder.faces_in(shot->picture);
    if (faces.size() != 1) continue;
    Likeness likeness = likeness_of(faces.front());
    // Someone else has taken their place, or the first was no face: it starts again.
    if (person.distance_to(likeness) > by.keep_within) person.likenesses.clear();
    person.likenesses.push_back(std::move(likeness));
    due_s = shot->seconds + by.sample_s - 0.5 / tuning.frames_per_s;
  }
}

void refuse_a_double(const Person& person, const Gallery& gallery, float within) {
  for (const Person& other : gallery.people()) {
    const auto is_near = [&](const Likeness& own) { return other.distance_to(own) <= within; };
    if (other.number != person.number && std::ranges::any_of(person.likenesses, is_near)) {
      throw std::runtime_error("this face cannot be told from " + other.name +
                               "'s, who is enrolled already");
    }
  }
}

}  // namespace

Person enrol(const Enrolment& enrolment, const sight::Tuning& tuning) {
  const Gallery gallery;
  Person person = applicant(enrolment, gallery);
  Footage footage(enrolment.source, tuning.frames_per_s, Footage::Pace::at_once);
  learn_face(person, footage, tuning);
  refuse_a_double(person, gallery, tuning.recognition.within);
  Gallery::keep(person);
  return person;
}

}  // namespace pataphysic::camera

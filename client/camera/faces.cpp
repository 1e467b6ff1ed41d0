#include "faces.hpp"

#include <algorithm>
#include <functional>
#include <stdexcept>
#include <string>

#include <opencv2/face/facerec.hpp>
#include <opencv2/imgproc.hpp>

namespace pataphysic::camera {
namespace {

constexpr double searched_height = 240;

// In the pixels of a Face.
constexpr int face_side = 128;
const cv::Rect inner_face(18, 14, 92, 106);  ///< Without hair or background.
const cv::Rect cheeks(34, 62, 60, 18);
const cv::Rect lower_face(16, 68, 96, 60);
const cv::Size least_mouth(44, 22);
constexpr int lip_reach = 8;

cv::CascadeClassifier cascade(const std::string& name) {
  const std::string file = PATAPHYSIC_CASCADES "/haarcascade_" + name + ".xml";
  cv::CascadeClassifier classifier;
  if (!classifier.load(file))
    throw std::runtime_error(file + ": cannot be read. It comes with opencv-data");
  return classifier;
}

/// A face in CIELAB, where the second axis runs toward red whatever the light's strength.
class Complexion {
 public:
  explicit Complexion(const Face& face) {
    cv::GaussianBlur(face.colour, lab_, {}, 0.8);
    cv::cvtColor(lab_, lab_, cv::COLOR_BGR2Lab);
    skin_ = cv::mean(lab_(cheeks));
  }

  /// Light, less red than this face's own skin, and with a redder lip both above and below.
  bool is_tooth(int x, int y) const {
    constexpr double least_light = 0.6;
    constexpr double most_red = 0.75;
    constexpr int lips_redder_by = 6;
    int above = -grey;
    int below = -grey;
    for (int step = 2; step <= lip_reach; ++step) {
      above = std::max(above, red_at(x, y - step));
      below = std::max(below, red_at(x, std::min(y + step, face_side - 1)));
    }
    const double skin_red = skin_[1] - grey;
    return lab_.at<cv::Vec3b>(y, x)[0] > least_light * skin_[0] &&
           red_at(x, y) < most_red * skin_red && below >= skin_red &&
           std::min(above, below) - red_at(x, y) >= lips_redder_by;
  }

 private:
  static constexpr int grey = 128;

  int red_at(int x, int y) const { return lab_.at<cv::Vec3b>(y, x)[1] - grey; }

  cv::Mat lab_;
  cv::Scalar skin_;
};

/// The widest unbroken row of them about the mouth's middle, as a share of the face's width.
float teeth_in(const Face& face, const cv::Rect& mouth) {
  const Complexion complexion(face);
  const int middle = mouth.y + mouth.height / 2;
  int widest = 0;
  int width = 0;
  for (int x = mouth.x; x < mouth.x + mouth.width; ++x) {
    bool found = false;
    for (int y = middle - mouth.height / 4; y <= middle + mouth.height / 4; ++y)
      found = found || complexion.is_tooth(x, y);
    width = found ? width + 1 : 0;
    widest = std::max(widest, width);
  }
  return static_cast<float>(widest) / face_side;
}

Face cut_out(const cv::Mat& picture, const cv::Rect& box) {
  Face face;
  cv::resize(picture(box & cv::Rect({}, picture.size())), face.colour, {face_side, face_side}, 0, 0,
             cv::INTER_AREA);
  cv::cvtColor(face.colour, face.grey, cv::COLOR_BGR2GRAY);
  return face;
}

}  // namespace

float distance(const Likeness& one, const Likeness& other) {
  constexpr double patches = likeness_size / 256.0;
  return static_cast<float>(cv::compareHist(one, other, cv::HISTCMP_CHISQR_ALT) / patches);
}

// What people have enrolled holds only for these sizes: other ones need a new version of the files.
Likeness likeness_of(const Face& face) {
  cv::Mat plain;
  cv::resize(face.grey(inner_face), plain, {64, 73}, 0, 0, cv::INTER_AREA);
  cv::GaussianBlur(plain, plain, {}, 1.5);  // Or the patterns would be those of the sensor's noise.
  const auto patterns = cv::face::LBPHFaceRecognizer::create(2, 8, 4, 4);
  patterns->train(std::vector{plain}, std::vector{0});
  return patterns->getHistograms().at(0);
}

FaceFinder::FaceFinder(const sight::Tuning& tuning)
    : tuning_(tuning), faces_(cascade("frontalface_alt2")), mouths_(cascade("smile")) {}

std::vector<Face> FaceFinder::faces_in(const cv::Mat& picture) {
  const double scale = std::min(1.0, searched_height / std::min(picture.rows, picture.cols));
  cv::Mat small;
  cv::cvtColor(picture, small, cv::COLOR_BGR2GRAY);
  cv::resize(small, small, {}, scale, scale, cv::INTER_AREA);
  const int least = cvRound(tuning_.least_face * searched_height);
  std::vector<cv::Rect> boxes;
  faces_.detectMultiScale(small, boxes, 1.1, 4, 0, {least, least});
  std::ranges::sort(boxes, std::greater(), &cv::Rect::width);

  std::vector<Face> faces;
  faces.reserve(boxes.size());
  for (const cv::Rect2d box : boxes)
    faces.push_back(cut_out(picture, cv::Rect2d(box.tl() / scale, box.br() / scale)));
  return faces;
}

bool FaceFinder::smiles(const Face& face) {
  std::vector<cv::Rect> mouths;
  std::vector<int> votes;
  mouths_.detectMultiScale(face.grey(lower_face), mouths, votes, 1.1, 1, 0, least_mouth);
  const auto best = std::ranges::max_element(votes);
  return best != votes.end() && *best >= tuning_.smile.votes &&
         teeth_in(face, mouths.at(best - votes.begin()) + lower_face.tl()) >= tuning_.smile.teeth;
}

}  // namespace pataphysic::camera

#include "pataphysic/net/secrets.hpp"

#include <fstream>
#include <set>

#include <gmock/gmock.h>

#include "pataphysic/net/certificate.hpp"
#include "support/temp_dir.hpp"

namespace pataphysic::net {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(Password, IsSaltedAndVerifiesOnlyItself) {
  const std::string hash = hash_password("Père Ubu 1896");
  EXPECT_THAT(hash, testing::StartsWith("$argon2id$"));
  EXPECT_NE(hash, hash_password("Père Ubu 1896"));
  EXPECT_TRUE(verify_password(hash, "Père Ubu 1896"));
  EXPECT_FALSE(verify_password(hash, "Père Ubu 1897"));
  EXPECT_FALSE(verify_password(hash, {}));
  EXPECT_FALSE(verify_password("", "Père Ubu 1896"));
}

TEST(Token, IsEasyToTypeAndNeverTheSame) {
  std::set<std::string> hashes;
  for (int i = 0; i < 100; ++i) {
    const std::string token = random_token();
    EXPECT_THAT(token, testing::MatchesRegex("[0-9A-HJKMNP-TV-Z]{4}(-[0-9A-HJKMNP-TV-Z]{4}){3}"));
    hashes.insert(hash_token(token));
  }
  EXPECT_EQ(hashes.size(), 100U);
}

TEST(Token, SurvivesBeingCopiedByHand) {
  EXPECT_EQ(hash_token(" 7kq2 m9xd 4tab orIl\n"), hash_token("7KQ2-M9XD-4TAB-0R11"));
  EXPECT_NE(hash_token("7KQ2-M9XD-4TAB-0R12"), hash_token("7KQ2-M9XD-4TAB-0R11"));
}

TEST(Certificate, IsMadeOnceWithAPrivateKey) {
  const support::TempDir dir;
  const Certificate made = ensure_certificate(dir / "new/state");
  EXPECT_EQ(fs::status(made.key).permissions(), fs::perms::owner_read | fs::perms::owner_write);
  EXPECT_EQ(ensure_certificate(dir / "new/state").fingerprint, made.fingerprint);
  EXPECT_NE(ensure_certificate(dir / "other").fingerprint, made.fingerprint);
}

TEST(Certificate, IsMadeAgainIfTheFirstStartDiedHalfway) {
  const support::TempDir dir;
  const Certificate first = ensure_certificate(dir.path());
  fs::rename(first.file, dir / "cert.pem.new");
  EXPECT_NE(ensure_certificate(dir.path()).fingerprint, first.fingerprint);
}

TEST(Certificate, IsNeverReplacedBehindThePlayersBacks) {
  const support::TempDir dir;
  const Certificate made = ensure_certificate(dir.path());
  const auto start = [&] { ensure_certificate(dir.path()); };
  std::ofstream(made.file) << "scribbles";
  EXPECT_THAT(start, ThrowsMessage<std::runtime_error>(HasSubstr("cert.pem: not a certificate")));
  fs::remove(made.key);
  EXPECT_THAT(start, ThrowsMessage<std::runtime_error>(HasSubstr("key.pem is missing")));
}

}  // namespace
}  // namespace pataphysic::net

#include "pataphysic/net/certificate.hpp"

#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>

#include <openssl/ec.h>
#include <openssl/pem.h>
#include <openssl/x509v3.h>

#include "pataphysic/disk/file.hpp"
#include "pataphysic/files/files.hpp"

namespace pataphysic::net {
namespace fs = std::filesystem;
namespace {

void require(bool done) {
  if (!done) throw std::runtime_error("OpenSSL could not make a certificate");
}

template <typename T, typename Free>
std::unique_ptr<T, Free> own(T* made, Free free) {
  require(made != nullptr);
  return {made, free};
}

template <typename Write>
std::string as_pem(Write write) {
  const auto memory = own(BIO_new(BIO_s_mem()), BIO_free);
  require(write(memory.get()) == 1);
  std::string text(BIO_ctrl_pending(memory.get()), '\0');
  require(BIO_read(memory.get(), text.data(), static_cast<int>(text.size())) > 0);
  return text;
}

void give_serial_number(X509* certificate) {
  const auto number = own(BN_new(), BN_free);
  require(BN_rand(number.get(), 127, BN_RAND_TOP_ONE, BN_RAND_BOTTOM_ANY) == 1);
  require(BN_to_ASN1_INTEGER(number.get(), X509_get_serialNumber(certificate)) != nullptr);
}

/// The game's clients go by the fingerprint. The names are for tools that check one on loopback.
void give_names(X509* certificate) {
  constexpr std::string_view common_name = "Pataphysic Institute";
  X509_NAME* subject = X509_get_subject_name(certificate);
  require(X509_NAME_add_entry_by_NID(subject, NID_commonName, MBSTRING_ASC,
                                     reinterpret_cast<const unsigned char*>(common_name.data()),
                                     static_cast<int>(common_name.size()), -1, 0) == 1);
  require(X509_set_issuer_name(certificate, subject) == 1);
  const auto hosts = own(X509V3_EXT_conf_nid(nullptr, nullptr, NID_subject_alt_name,
                                             "DNS:localhost,IP:127.0.0.1,IP:::1"),
                         X509_EXTENSION_free);
  require(X509_add_ext(certificate, hosts.get(), -1) == 1);
}

/// A pinned certificate that expired would only lock players out, so it lasts a century.
void give_lifetime(X509* certificate) {
  require(X509_time_adj_ex(X509_getm_notBefore(certificate), -1, 0, nullptr) != nullptr);
  require(X509_time_adj_ex(X509_getm_notAfter(certificate), 36'525, 0, nullptr) != nullptr);
}

void make(const Certificate& paths) {
  const auto key = own(EVP_EC_gen("P-256"), EVP_PKEY_free);
  const auto certificate = own(X509_new(), X509_free);
  require(X509_set_version(certificate.get(), X509_VERSION_3) == 1);
  give_serial_number(certificate.get());
  give_names(certificate.get());
  give_lifetime(certificate.get());
  require(X509_set_pubkey(certificate.get(), key.get()) == 1);
  require(X509_sign(certificate.get(), key.get(), EVP_sha256()) > 0);

  // The key goes first, so that a crash never leaves a certificate without one.
  disk::write_whole(paths.key, as_pem([&](BIO* out) {
                      return PEM_write_bio_PrivateKey(out, key.get(), nullptr, nullptr, 0, nullptr,
                                                      nullptr);
                    }));
  disk::write_whole(paths.file,
                    as_pem([&](BIO* out) { return PEM_write_bio_X509(out, certificate.get()); }));
}

}  // namespace

Certificate ensure_certificate(const fs::path& state) {
  Certificate certificate{.file = state / "cert.pem", .key = state / "key.pem"};
  disk::make_folder(state);
  if (!fs::exists(certificate.file)) make(certificate);
  if (!fs::exists(certificate.key))
    throw std::runtime_error(certificate.key.string() +
                             " is missing. Restore it, or remove cert.pem to have a new pair made");
  try {
    certificate.fingerprint = wire::fingerprint_of_pem(files::read(certificate.file));
  } catch (const std::invalid_argument& error) {
    throw std::runtime_error(certificate.file.string() + ": " + error.what());
  }
  return certificate;
}

}  // namespace pataphysic::net

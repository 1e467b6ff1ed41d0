#include "pataphysic/wire/fingerprint.hpp"

#include <charconv>
#include <memory>
#include <stdexcept>

#include <openssl/err.h>
#include <openssl/pem.h>
#include <openssl/x509.h>

namespace pataphysic::wire {

Fingerprint fingerprint_of(const X509& certificate) {
  Fingerprint fingerprint;
  if (X509_digest(&certificate, EVP_sha256(), fingerprint.bytes.data(), nullptr) != 1)
    throw std::runtime_error("OpenSSL could not hash a certificate");
  return fingerprint;
}

Fingerprint fingerprint_of_pem(std::string_view pem) {
  const std::unique_ptr<BIO, decltype(&BIO_free)> source(
      BIO_new_mem_buf(pem.data(), static_cast<int>(pem.size())), BIO_free);
  const std::unique_ptr<X509, decltype(&X509_free)> certificate(
      source ? PEM_read_bio_X509(source.get(), nullptr, nullptr, nullptr) : nullptr, X509_free);
  ERR_clear_error();
  if (!certificate) throw std::invalid_argument("not a certificate in PEM format");
  return fingerprint_of(*certificate);
}

Fingerprint parse_fingerprint(std::string_view text) {
  std::string digits(text);
  std::erase(digits, ':');
  Fingerprint fingerprint;
  if (digits.size() != 2 * fingerprint.bytes.size() ||
      digits.find_first_not_of("0123456789abcdefABCDEF") != std::string::npos)
    throw std::invalid_argument("a certificate's fingerprint is 64 hexadecimal digits");

  const char* pair = digits.data();
  for (std::uint8_t& byte : fingerprint.bytes) pair = std::from_chars(pair, pair + 2, byte, 16).ptr;
  return fingerprint;
}

std::string to_string(const Fingerprint& fingerprint) {
  constexpr std::string_view digits = "0123456789abcdef";
  std::string text;
  for (const unsigned byte : fingerprint.bytes) text += {digits[byte / 16], digits[byte % 16]};
  return text;
}

}  // namespace pataphysic::wire

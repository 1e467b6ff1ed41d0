#include "pataphysic/child/child.hpp"

#include <csignal>
#include <system_error>

#include <fcntl.h>
#include <gmock/gmock.h>
#include <unistd.h>

namespace pataphysic::child {
namespace {

Launch shell(const std::string& script) { return {find_program("sh").value(), {"-c", script}}; }

std::string output_of(const Launch& launch) {
  const Child child(launch);
  std::string output;
  while (child.read(output)) {
  }
  EXPECT_EQ(child.failure(), std::nullopt);
  return output;
}

TEST(Child, TakesMoreInputThanAPipeHoldsAndItsArgumentsAsTheyStand) {
  const std::string input(300'000, 'x');
  EXPECT_EQ(output_of({.program = find_program("cat").value(), .input = input}), input);
  EXPECT_EQ(output_of({find_program("echo").value(), {"$HOME; `id`"}}), "$HOME; `id`\n");
}

TEST(Child, InheritsNoOpenFile) {
  const int open_here = fcntl(STDERR_FILENO, F_DUPFD, 77);
  ASSERT_EQ(open_here, 77);
  EXPECT_EQ(output_of(shell("if [ -e /proc/$$/fd/77 ]; then echo open; else echo shut; fi")),
            "shut\n");
  close(open_here);
}

TEST(Child, ThatFailsGivesItsLastComplaint) {
  EXPECT_EQ(Child(shell("echo first >&2; echo last >&2; exit 3")).failure(), "last");
  EXPECT_EQ(Child(shell("exit 3")).failure(), "ended with status 3");
  EXPECT_THROW(Child({"/nowhere/at/all"}), std::system_error);
  EXPECT_EQ(find_program("no-such-program-anywhere"), std::nullopt);
}

TEST(Child, DoesNotOutliveItsOwner) {
  std::string id;
  Child(shell("echo $$; exec sleep 600")).read(id);
  EXPECT_EQ(::kill(std::stoi(id), 0), -1);
}

}  // namespace
}  // namespace pataphysic::child

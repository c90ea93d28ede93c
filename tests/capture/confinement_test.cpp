#include <netinet/in.h>
#include <sys/socket.h>

#include "capture/tracing.hpp"
#include "unfold/host/platform.hpp"

namespace unfold::test {
namespace {

/// A program that does `work` in its one call. TRY prints whether something succeeded.
std::string doing(const std::string& work) {
  return R"(#include <fcntl.h>
            #include <netinet/in.h>
            #include <signal.h>
            #include <stdio.h>
            #include <stdlib.h>
            #include <string.h>
            #include <sys/stat.h>
            #include <unistd.h>
            #define TRY(name, test) printf("%s %s\n", name, (test) ? "yes" : "no")
            void show(const char* path) {
              char word[99] = "nothing";
              FILE* file = fopen(path, "r");
              if (file) fscanf(file, "%98s", word);
              puts(word);
            }
            void f(int n, char** words) { if (n) f(0, words); else { )" +
         work + "; } }\nint main(int count, char** words) { f(0, words); }";
}

std::string printed(const Shell& shell, const std::string& command) {
  return joined_output(shell.output(command));
}

const std::string trace = "unfold trace work/a.c -f jsonl ";

TEST_CASE("A program has copies of the files beside it, and none of the user's others") {
  const Shell shell;
  shell.output(R"(mkdir -p work/deeper; echo data > work/data.txt; echo mine > work/out.txt
                  for file in secret work/.hidden work/deeper/file; do echo secret > $file; done
                  ln -s ../secret work/link; chmod 600 secret)");
  shell.write("work/a.c", doing(R"(
      show("data.txt"); show(".hidden"); show("link"); show("deeper/file"); show(HERE "/secret");
      FILE* out = fopen("out.txt", "w"); fputs("theirs", out); fclose(out); show("out.txt");
      TRY("remove copy", remove("data.txt") == 0);
      TRY("remove", remove(HERE "/work/data.txt") == 0);
      TRY("write", fopen(HERE "/work/data.txt", "a"));
      TRY("empty", open(HERE "/work/data.txt", O_RDONLY | O_TRUNC) >= 0);
      TRY("make", fopen(HERE "/new", "w"));
      TRY("link", link(HERE "/work/data.txt", "linked") == 0);
      TRY("inherited", fcntl(7, F_GETFD) >= 0);
      TRY("setting", getenv("PRIVATE"));
      char parent[99]; sprintf(parent, "/proc/%d/environ", getppid()); show(parent);
      chmod(HERE "/secret", 0666))"));
  const std::string command = "PRIVATE=1 " + trace + R"(--cflags "-DHERE='\"$PWD\"'" 7< secret)";
  CHECK(printed(shell, command) ==
        "data\nnothing\nnothing\nnothing\nnothing\ntheirs\nremove copy yes\nremove no\nwrite no\n"
        "empty no\nmake no\nlink no\ninherited no\nsetting no\nnothing\n");
  CHECK(shell.output("cat work/data.txt work/out.txt; stat -c %a secret") == "data\nmine\n600\n");

  CHECK_THAT(printed(shell, command + " --no-sandbox"), has("secret\n") && has("setting yes"));
  CHECK(shell.output("cat out.txt; ls new") == "theirsnew\n");
}

TEST_CASE("A file named as an argument, or given as input, can be read and not changed") {
  const Shell shell;
  shell.output(R"(mkdir work in here; echo 1 > in/one; echo 2 > here/two; echo 3 > here/three
                  echo 0 > work/two; head -c 30M /dev/zero | tr '\0' '\n' > here/big; echo 4 >> here/big)");
  shell.write("work/a.c", doing(R"(show("/dev/stdin");
      while (*++words) { show(*words); fopen(*words, "w"); })"));
  CHECK(printed(shell,
                "cd here; unfold trace ../work/a.c -f jsonl < three -- ../in/one two "
                "$PWD/three big") == "3\n1\n2\n3\n4\n");
  CHECK(shell.output("cat in/one here/two here/three; tail -n 1 here/big") == "1\n2\n3\n4\n");
}

TEST_CASE("The compiler reads the program's headers, and no other file") {
  const Shell shell;
  shell.output(R"(mkdir work common flagged; echo 'a secret' > marks.txt
                  echo '#include "inner.h"' > common/outer.h; echo 'int one = 1;' > common/inner.h
                  echo 'int two = 2;' > flagged/two.h
                  printf '#!/bin/sh\nexec clang-22 "$@"\n' > own-cc; chmod +x own-cc)");
  shell.write("work/a.c", "#include \"../common/outer.h\"\n#include <two.h>\n" +
                              doing(R"(printf("%d", one + two))"));
  CHECK(printed(shell, "CC=./own-cc " + trace + "--cflags '-I flagged'") == "3");
  shell.write("work/a.c", "#include \"../marks.txt\"\n" + doing(""));
  CHECK_THAT(shell.run(trace).errors, has("Permission denied") && !has("secret"));
}

TEST_CASE("A program reaches neither the network nor another process") {
  const Descriptor listener(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
  sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  socklen_t size = sizeof address;
  auto* general = reinterpret_cast<sockaddr*>(&address);
  REQUIRE(bind(listener.number(), general, size) == 0);
  REQUIRE(listen(listener.number(), 1) == 0);
  REQUIRE(getsockname(listener.number(), general, &size) == 0);

  const Shell shell;
  shell.output("mkdir work");
  shell.write("work/a.c", doing(R"(
      struct sockaddr_in to = {AF_INET, atoi(words[1]), {htonl(INADDR_LOOPBACK)}};
      TRY("tcp", connect(socket(AF_INET, SOCK_STREAM, 0), (struct sockaddr*)&to, sizeof to) == 0);
      TRY("udp", socket(AF_INET, SOCK_DGRAM, 0) >= 0);
      TRY("signal", kill(atoi(words[2]), SIGTERM) == 0))"));
  const std::string start = "sleep 60 & " + trace;
  const std::string words = "-- " + std::to_string(address.sin_port) + " $!";
  CHECK(printed(shell, start + words) == "tcp no\nudp no\nsignal no\n");
  CHECK(!is_ready(listener.number()));
  CHECK(printed(shell, start + "--no-sandbox " + words) == "tcp yes\nudp yes\nsignal yes\n");
  CHECK(is_ready(listener.number()));
}

TEST_CASE("When Unfold is killed, the program, its children and its folder all go") {
  const Shell shell;
  shell.write("a.c", doing(R"(mkdir("locked", 0700); fopen("locked/file", "w");
      if (fork() == 0) { setsid(); fprintf(stderr, "%d\n", getpid()); }
      for (;;) pause())"));
  shell.output(wait_until + R"sh(mkdir tmp; TMPDIR=$PWD/tmp unfold trace a.c 2> pid &
      wait_until test -s pid || exit; kill -KILL $!
      is_gone() { ! grep -qs '^State:.[RS]' /proc/$(cat pid)/status && test -z "$(ls tmp)"; }
      wait_until is_gone)sh");
}

TEST_CASE("The limits cover a program's files, its standard error and its children") {
  const auto [work, diagnosis] = GENERATE(table<const char*, const char*>({
      {R"(FILE* file = fopen("big", "w"); for (;;) fputs("more and more", file))", "1 MB to files"},
      {R"(for (int i = 0; i < 99; i++) fprintf(tmpfile(), "%500000d", i); pause())",
       "1 MB to files"},
      {R"(for (int i = 0; i < 999; i++) { char name[9]; sprintf(name, "%d", i); mkdir(name, 0); })",
       "1 MB to files"},
      {R"(for (;;) fprintf(stderr, "%999d\n", n))", "after printing 1 MB"},
      {R"(if (fork() == 0) memset(malloc(200 << 20), 1, 200 << 20); pause())", "100 MB of memory"},
  }));
  CAPTURE(work);
  const Shell shell;
  shell.write("a.c", doing(work));
  const Finished finished =
      shell.run("unfold trace a.c --max-output 1 --max-memory 100 2>&1 | tail");
  CHECK(finished.status == 1);
  CHECK_THAT(finished.output, has(diagnosis));
}

TEST_CASE("A program that starts too many processes is stopped") {
  const Shell shell;
  shell.write("a.c", doing("for (int i = 0; i < 300 && fork() > 0; i++) {} pause()"));
  CHECK_THAT(shell.run("unfold trace a.c").errors, has("too many processes"));
}

TEST_CASE("Standard error is text, whatever the terminal and the limits that Unfold inherits") {
  const Shell shell;
  shell.write("a.c", doing(R"(fputs("\033]0;title\a\tgrüß\r\n", stderr); if (words[1]) abort())"));
  const std::string errors = shell.run("ulimit -n 128; unfold trace a.c").errors;
  CHECK_THAT(errors,
             has("]0;title") && has("\tgrüß\n") && !has("\033") && !has("\a") && !has("unfold"));
  CHECK_THAT(shell.output("script -qec 'stty tostop; unfold trace a.c --timeout 1' /dev/null"),
             has("grüß") && !has("stopped"));
  const Finished crash = shell.run("env --ignore-signal=CHLD unfold trace a.c -- crash");
  CHECK(crash.status == 1);
  CHECK_THAT(crash.errors, has("it aborted"));
}

TEST_CASE("Where the kernel cannot confine, marking is refused and other commands say so") {
  const Shell shell;
  shell.write("old_kernel.c", R"(#include <errno.h>
      #include <seccomp.h>
      #include <sys/syscall.h>
      #include <unistd.h>
      int main(int count, char** words) {
        scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
        seccomp_rule_add(filter, SCMP_ACT_ERRNO(ENOSYS), SYS_landlock_create_ruleset, 0);
        return seccomp_load(filter) || execvp(words[1], words + 1);
      })");
  shell.output("cc old_kernel.c -lseccomp -o old_kernel");
  const std::string compare = "./old_kernel unfold compare 3 --with $PROJECT/examples/hanoi.c";
  CHECK_THAT(shell.refusal(compare), has("cannot confine") && has("--no-sandbox"));
  CHECK_THAT(shell.output(compare + " --no-sandbox"), has("optimal"));
  CHECK_THAT(shell.output("./old_kernel unfold count $PROJECT/examples/hanoi.c 2>&1"),
             has("note: this system cannot confine"));
}

}  // namespace
TEST_CASE("A compiler that a script starts may be installed anywhere") {
  const Shell shell;
  shell.output(R"(mkdir -p tools/{bin,lib} work; echo '#define ANSWER 42' > tools/lib/own.h
    cat > tools/bin/real <<END
#!/bin/sh
[ "\$1" = -v ] && echo COLLECT_GCC=$PWD/tools/bin/real >&2 || exec cc -include $PWD/tools/lib/own.h "\$@"
END
    printf '#!/bin/sh\nexec %s/tools/bin/real "$@"\n' $PWD > front; chmod +x front tools/bin/real)");
  shell.write("work/a.c", doing(R"(printf("%d", ANSWER))"));
  CHECK(printed(shell, "CC=./front " + trace) == "42");
}

}  // namespace unfold::test

#include "grade/programs.hpp"

namespace unfold::test {
namespace {

const std::string wrong_in_c =
    hanoi_in_c("int n; scanf(\"%d\", &n); hanoi(n, 'A', 'B', 'C');", "a, b, c");

}  // namespace

TEST_CASE("Canvas's zip gives students and ids, and its gradebook is filled") {
  const Shell shell;
  shell.write("lovelaceada_LATE_11_501_main-1.c", "#include \"towers.h\"\n");
  shell.write("lovelaceada_LATE_11_502_towers.h", hanoi_in_c());
  shell.write("hopperg_12_503_hanoi.c", wrong_in_c);
  shell.write("turingalan_13_504_essay.pdf", "%PDF");
  shell.output("zip -qm class.zip *_*");
  const auto rows = rows_of(shell, "class.zip -n 1,2");
  CHECK(rows["lovelaceada"] == nlohmann::json::parse(R"({"student": "lovelaceada", "id": "11",
      "late": true, "file": "class.zip/lovelaceada_LATE_11_501_main-1.c", "verdict": "optimal",
      "recursive": true, "passed": 2, "of": 2})"));
  CHECK(rows["turingalan"]["verdict"] == "does-not-compile");

  const std::string titles =
      "Student,ID,Section,Quiz (7),Hanoi (8)\r\n    Points Possible,,,5.00,10.00\r\n";
  shell.write("book.csv",
              titles + "\"Hopper, G\",12,X,4,\r\n\"Lovelace, Ada\",11,X,5,\r\nNobody,14,X,1,\r\n");
  const Finished filled =
      shell.run("unfold grade class.zip -n 1,2 --gradebook book.csv -o new.csv");
  CHECK(shell.read("new.csv") ==
        titles +
            "\"Hopper, G\",12,X,4,5.00\r\n\"Lovelace, Ada\",11,X,5,10.00\r\nNobody,14,X,1,\r\n");
  CHECK_THAT(filled.errors, has("turingalan is not entered"));
  CHECK_THAT(shell.refusal("unfold grade class.zip -n 1 --gradebook book.csv -o book.csv"),
             has("would be lost"));
}

TEST_CASE("Moodle's folders and prefixes are read, and a translated worksheet is filled") {
  const Shell shell;
  shell.output("mkdir -p 'class/Zoë Ōno_7_assignsubmission_file_'");
  const std::string zoe = "class/Zoë Ōno_7_assignsubmission_file_/";
  shell.write(zoe + "hanoi.c", hanoi_in_c(""));
  shell.write(zoe + "main.c",
              "#include <stdlib.h>\nvoid hanoi(int, char, char, char);\n"
              "int main(int c, char** v) { hanoi(atoi(v[1]), 'A', 'B', 'C'); }\n");
  shell.write("hanoi.c", wrong_in_c);
  shell.output("zip -qm 'class/Bo Li_8_assignsubmission_file_work.zip' hanoi.c");
  const auto sheet = [](const std::string& zoe_grade, const std::string& bo_grade) {
    return "\xEF\xBB\xBFKennung,Name,Bewertung,Bestwertung,Änderbar\nTeilnehmer/in7,Zoë Ōno," +
           zoe_grade + ",\"20,00\",Ja\nTeilnehmer/in8,Bo Li," + bo_grade + ",\"20,00\",Ja\n";
  };
  shell.write("sheet.csv", sheet("", ""));
  CHECK(shell.run("unfold grade class -n 1,2 --gradebook sheet.csv").output ==
        sheet("\"20,00\"", "\"10,00\""));
}

TEST_CASE("a zip whose paths lead out, or that is too large, is refused") {
  const Shell shell;
  shell.output(R"(python3 -c "
import zipfile
with zipfile.ZipFile('out.zip', 'w') as z: z.writestr('../escaped.c', 'int main;')
with zipfile.ZipFile('ada_1_2_big.zip', 'w', zipfile.ZIP_DEFLATED) as z: z.writestr('a.c', ' ' * 51_000_000)
"; echo text > not.zip)");
  CHECK_THAT(shell.refusal("unfold grade out.zip -n 3"), has("'../escaped.c' leads out"));
  CHECK_THAT(shell.refusal("unfold grade not.zip -n 3"), has("not a zip"));
  CHECK_THAT(note_in(rows_of(shell, "ada_1_2_big.zip -n 3")["ada"]), has("limit of 50 MB"));
}

TEST_CASE("the example autograder works in a folder laid out as Gradescope's is") {
  const Shell shell;
  shell.output(
      "mkdir submission results; cp -r $PROJECT/examples/gradescope source; cp "
      "source/run_autograder .");
  shell.write("submission/hanoi.c", wrong_in_c);
  shell.output("./run_autograder");
  const auto tests = nlohmann::json::parse(shell.read("results/results.json")).at("tests");
  REQUIRE(tests.size() == 4);
  CHECK(tests[0]["status"] == "passed");
  CHECK(tests[0]["score"] == 2.5);
  CHECK(tests[1]["score"] == 0);
  CHECK_THAT(tests[1]["output"].get<std::string>(), has("move 3 is illegal"));
}

TEST_CASE("grade refuses bad usage, and never writes over a hand-in") {
  const Shell shell;
  shell.output("mkdir class empty");
  shell.write("class/ada.c", hanoi_in_c());
  CHECK_THAT(shell.refusal("unfold grade class"), has("-n 1,3,4,8"));
  CHECK_THAT(shell.refusal("unfold grade empty -n 3"), has("holds no"));
  CHECK_THAT(shell.refusal("unfold grade class -n 3,x"), has("'x'"));
  CHECK_THAT(shell.refusal("unfold grade class -n 2,3 --call 'f(3)'"), has("{n}"));
  CHECK_THAT(shell.refusal("unfold grade class -n 3 -f csv -o class/ada.c"), has("would be lost"));
  CHECK_THAT(shell.refusal("unfold grade class -n 3 --inputs empty"), has("needs a model"));
}

TEST_CASE("marks go into the column that the marker means, or into none") {
  const Shell shell;
  shell.write("ada_11_1_a.c", hanoi_in_c());
  shell.write("bo_12_2_a.c", hanoi_in_c());
  const auto sheet = [](const std::string& full, const std::string& mark) {
    return "ID,Student,HW3 (7),HW4 (8)\n,Points Possible," + full + ",50\n11,Ada,EX,\n12,Bo," +
           mark + ",\n";
  };
  const std::string grade = "unfold grade *.c -n 2 --gradebook book.csv";
  shell.write("book.csv", sheet("20", ""));
  CHECK_THAT(shell.refusal(grade), has("2 assignments without marks"));
  const Finished filled = shell.run(grade + " --column 'hw 3'");
  CHECK(filled.output == sheet("20", "20.00"));
  CHECK_THAT(filled.errors, has("'HW3 (7)', out of 20"));
  shell.write("book.csv", sheet("2.0E+01", ""));
  CHECK_THAT(shell.refusal(grade + " --column HW3"), has("'2.0E+01'"));
}

}  // namespace unfold::test

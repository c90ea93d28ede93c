#include "check/styles.hpp"

namespace unfold::test {
namespace {

const std::array<std::string, 3> letters = {"A", "B", "C"};
const std::array<std::string, 3> small = {"a", "b", "c"};
const std::array<std::string, 3> numbers = {"1", "2", "3"};
const std::array<std::string, 3> from_zero = {"0", "1", "2"};

/// These are tried with each of the usual sets of names.
const std::vector<Style> styles = {
    {"Move to {to} from {from} the disk {disk}\n"},
    {"Peg {to} receives disk {disk} from peg {from}\n"},
    {"{to} <- {from}\n"},
    {"{to} ← {from} ({disk})\n"},
    {"{from} -> {to} (disk {disk})\n"},
    {"{from} {to} {disk}\n"},
    {"{from} {to}\n", "", "{total}\n"},
    {"{step} {disk} {from} {to}\n"},
    {"{step}) {disk}: {from} => {to}\n"},
    {"{step:03}: #{disk} [{from}] --> [{to}]\n"},
    {"Step {step} of {total}: disk {disk}, {from} to {to}\n"},
    {"[{step}/{total}] {from}->{to}\n"},
    {"From rod {from} take disk {disk} and put it on rod {to}\n"},
    {"{from} -> {to}, {left} moves left\n"},
    {"Move {disk} from {from} to {to}\n"},
    {"Move {disk}th disk from {from} to {to}\n", "Move 1st disk from {from} to {to}\n"},
    {"Move {disk} disk from {from} to {to}\n"},
    {"Move disk {disk} from {from} to {to} using {via}\n"},
    {"Move disk {disk} from source {from} to destination {to}\n",
     "Move to destination {to} disk 1 from source {from}\n"},
    {"Disk {disk} moved from {from} to {to}\n", "Move disk 1 from rod {from} to rod {to}\n"},
    {"{step}. then {from} goes to {to}\n", "{step}. {from} -> {to}\n"},
    {"Move the {size} disk from {from} to {to}.\n"},
    {"{indent}move({disk}, {from}, {to})\n"},
    {"Move(disk={disk}, src='{from}', dst='{to}')\n"},
    {"{{ disk: {disk}, to: '{to}', from: '{from}' }},\n", "", "[\n", "]\n"},
    {"{step},{disk},{from},{to}\n", "", "step,disk,from,to\n"},
    {"{to};{from};{disk}\n", "", "To;From;Disk\n"},
    {"| {step:>4} | {disk:>4} | {from:>4} | {to:>2} |\n", "",
     "| Move | Disk | From | To |\n|------|------|------|----|\n"},
    {"│ {disk} │ {from} │ {to} │\n├───┼───┼───┤\n", "", "│Disk│From│To│\n"},
    {"\x1B[1;32mMove\x1B[0m disk \x1B[33m{disk}\x1B[0m from \x1B[36m{from}\x1B[0m to {to}\r\n"},
    {"Move disk {zero} from {from} to {to}\n", "", "Moving {n} disks from A to C using B\n",
     "All {n} disks went from A to C in {total} moves (0.003 s)\n"},
    {"Ring {big}: {from} to {to}\n", "", "Pegs: 1 2 3\nEnter a number from 1 to 10: "},
    {"{from} -> {to}\n", "", "How many disks? ", "Total: {total}\nProcess returned 0 (0x0)\n"},
    {"{from} {to}\n", "", "Enter n: "},
    {"({from},{to})\n", "", "There are 3 pegs: A, B and C, or 1, 2 and 3.\n"},
    {"Chuyển đĩa {disk} từ cột {from} sang cột {to}\n"},
    {"{from}-{to}, ", "", "Solution for {n} disks: ", "done in {total} moves"},
    {"({from} {to}) ", "", "(", ")"},
    {"Move disk {disk} from {from} to {to}. "},
    {"Move disk {disk} from {from} to {to}", "", "Enter the number of disks: "},
    {"({disk}, '{from}', '{to}'), ", "", "[", "]"},
    {"[1] \"Move disk {disk} from {from} to {to}\"\n"},
    {"12:03:{step:02} INFO main: disk {disk} {from} -> {to}\n"},
    {"{from} -> {to}    [{first}] [{second}] [{third}]\n"},
    {"{step}. Disk {disk}: {from} to {to}   A=[{first}] B=[{second}] C=[{third}]\n"},
    {"Move from {from} to {to}\nPeg 1: {first}\nPeg 2: {second}\nPeg 3: {third}\n\n"},
    {"Move disk {disk} from {from} to {to}\n[[{first}], [{second}], [{third}]]\n"},
    {"Move disk: {from} --> {to}\n"},
    {"Déplacer le disque {disk} de la tour {from} vers la tour {to}\n"},
    {"Mover disco {disk} de {from} a {to}\n", "", "Número de discos: {n}\n"},
    {"Mova o disco {disk} do pino {from} para o pino {to}\n"},
    {"Sposta il disco {disk} da {from} a {to}\n"},
    {"Lege Scheibe {disk} auf Stab {to} (von Stab {from})\n"},
    {"Переместить диск {disk} со стержня {from} на стержень {to}\n"},
    {"Przenieś krążek {disk} z {from} do {to}\n"},
    {"{disk}. diski {to}'ye {from}'dan taşı\n"},
    {"Pindahkan cakram {disk} dari {from} ke {to}\n"},
    {"Siirrä levy {disk} tangosta {from} tankoon {to}\n"},
    {"第{step}步：将{disk}号盘从{from}柱移动到{to}柱\n", "", "请输入盘子的个数：", "共{total}步\n"},
    {"{from}柱的{disk}号盘 -> {to}柱\n"},
    {"移动1个盘子：{from}→{to}\n"},
    {"{step}手目: {to}へ{from}から円盤{disk}を移す\n"},
    {"{disk}번 원반을 {from}번 기둥에서 {to}번 기둥으로 옮깁니다\n"},
    {"डिस्क {disk} को {from} से {to} पर ले जाएं\n"},
    {"انقل القرص {disk} من {from} إلى {to}\n"},
};

const std::vector<Style> styles_with_names = {
    {"{from}{to}\n"},
    {"{from}to{to}\n"},
    {"{from} {to} "},
    {"Move a disk from {from} to {to}\n", "", "", "", small},
    {"{from} -> {to}\n", "", "Goal: A -> C\n", "Done: A -> C\n"},
    {"move from {from} to {to}\n", "", "How to move from A to C\n"},
    {"Move disk {disk} from {from} to {to}\n", "", "", "", {"Source", "Aux", "Destination"}},
    {"Move {disk} from {from} to {to}\n", "", "", "", {"from", "via", "to"}},
    {"{disk}: {from} -> {to}\n", "", "", "", {"T1", "T2", "T3"}},
    {"{disk}: {from} -> {to}\n", "", "", "", {"Peg 1", "Peg 2", "Peg 3"}},
    {"Move {disk} from {from} to {to}\n", "", "", "", {"I", "II", "III"}},
    {"円盤{disk}を{from}から{to}へ\n", "", "", "", {"左", "中", "右"}},
    {"Диск {disk}: {from} -> {to}\n", "", "", "", {"левый", "средний", "правый"}},
    {"Move a disk from {from} to {to}\n", "", "", "", {"S", "A", "D"}},
    {"Move a disk from {from} to {to}\n", "", "", "", {"L", "C", "R"}},
    {"Mover disco {disk} de {from} a {to}\n", "", "", "", {"I", "C", "D"}},
    {"{step}. disk {disk}: {from} {to}\n", "", "", "", {"X", "Y", "Z"}},
    {"{step} {disk} {from} {to}\n", "", "", "", {"X", "Y", "Z"}},
    {"{disk} {from} {to}\n", "", "", "", {"10", "20", "30"}},
    {"{from} {to}\n", "", "", "", {"</script>", "a\"b\\", "$x_1&%"}},
};

}  // namespace

std::vector<Style> all_styles() {
  std::vector<Style> all = styles_with_names;
  for (Style style : styles) {
    for (const auto& names : {letters, small, numbers, from_zero}) {
      style.pegs = names;
      all.push_back(style);
    }
  }
  return all;
}

bool has_usual_names(const Style& style) {
  return style.pegs == letters || style.pegs == small || style.pegs == numbers ||
         style.pegs == from_zero;
}

}  // namespace unfold::test

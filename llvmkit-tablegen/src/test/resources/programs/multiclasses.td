// Multiclasses, loops, conditions, sets and the preprocessor.
class Item<int n> { int N = n; string Tag = ""; string Own = NAME; }
class Extra { int Bonus = 1; }
defvar suffix = "unused";

multiclass Pair<int base, int step = 1> {
  def _lo : Item<base>;
  let Tag = "high" in def _hi : Item<!add(base, step)> { string Outer = NAME; }
  def pre_ # NAME : Item<!cast<Item>(NAME # "_lo").N>;
  defvar alias = NAME # "_alias";
  def alias : Item<0>;
  def "" : Item<base> { let Tag = "body"; }
}
multiclass Quad<int base> : Pair<base, 10> {
  defm _x : Pair<!mul(base, 2)>, Extra;
  foreach i = 0...1 in
    if !eq(i, 0) then def _even # i : Item<i>; else { defvar j = !add(i, base); def _odd # j : Item<j>; }
  assert !gt(base, 0), "base is " # base;
}
multiclass Both<int n> : Quad<n>;
multiclass Other { def _other : Item<-1>; }

defm a : Pair<1>;
let Tag = "defm" in defm b : Quad<base = 2>, Other;
defm c # suffix : Both<3>;

defset list<Item> Outer = {
  foreach i = {1-3, 7, 9...8} in def n # i : Item<i>;
  defset list<Item> Inner = { defm d : Pair<4>; }
  foreach s = ["p", "q"] in foreach k = 2-1 in def s # _ # k # : Item<k>;
}
def sets { list<Item> O = Outer; list<Item> I = Inner; string Pasted = "x" # suffix # 1 # n1; }
foreach item = Inner in if !gt(item.N, 4) then def item # _big : Item<item.N>;

#define FIRST
#ifdef FIRST // A comment.
  #ifndef FIRST
    not "TableGen at all
    #define SECOND
  #else
    def taken;
  #endif
#else
  #ifdef FIRST
  def skipped;
  #endif
#endif /* A /* nested */ comment. */
#ifdef SECOND
def alsoSkipped;
#endif

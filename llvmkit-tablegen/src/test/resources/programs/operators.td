// Every bang operator.
class Node { int Weight = 2; }
def plus : Node;
def minus : Node;
def other;
defvar numbers = [3, 1, 4, 1, 5];
defvar tree = (plus:$top 1:$a, "two", (minus 3), $d);

def arithmetic {
  list<int> Basic = [!add(1, 2, 3), !sub(1, 5), !mul(2, 3, -4), !div(-7, 2), !logtwo(1025), !not(5), !not(0)];
  list<int> Bitwise = [!and(12, 10, 15), !or(1, 2, 8), !xor(5, 1, 2), !shl(1, 63), !sra(-16, 2), !srl(-16, 60)];
  list<bit> Order = [!eq(0b11, 3), !ne("a", "b"), !lt("B", "a"), !le(2, 2), !gt(-1, 0), !ge(1, 2), !eq(plus, minus)];
  string Choice = !cond(!lt(2, 1) : "no", true : !if(0, "no", "yes"));
}
def strings {
  list<string> S = [!strconcat("a", "b", "c"), !substr("window", 2), !substr("window", 1, 3), !substr("ab", 2, 9),
                    !tolower("A-Z@["), !toupper("a-z`{"), !subst("aa", "b", "aaxaaa"), !interleave(numbers, ", "),
                    !interleave([]<string>, "-"), !cast<string>(plus), !cast<string>(-12)];
  list<int> I = [!find("banana", "an"), !find("banana", "an", 2), !find("banana", "x"), !size("four"), !empty("")];
  list<bit> M = [!match("abc12", "^[[:alpha:]]+[0-9]{2}$"), !match("abc", "b|z"), !match("abc", "^b")];
  list<string> R = [!repr(numbers), !repr(tree), !repr("s"), !repr(0b10), !repr(plus)];
}
def lists {
  list<list<int>> L = [!tail(numbers), !listconcat([1], [], [2, 3]), numbers # [9], !listsplat(7, 2),
                       !listremove(numbers, [1, 5]), !listflatten([[1], [2, 3]]), !listflatten([4]),
                       !range(3), !range(2, 5), !range(9, 0, -4), !range(5, 2), !range(numbers),
                       !foreach(n, numbers, !mul(n, n)), !filter(n, numbers, !gt(n, 2)),
                       numbers[1,], numbers[3...1, 0], numbers[0-1], numbers[[4, 0]]];
  list<int> I = [!head(numbers), numbers[2], !size(numbers), !empty(numbers), !foldl(0, numbers, sum, n, !sub(n, sum))];
}
def dags {
  list<dag> D = [!con(tree, (plus 9)), !dag(plus, [1, 2], ["x", ?]), !dag(minus, ?, ["x"]), !setdagop(tree, minus),
                 !setdagarg(tree, "a", 8), !setdagname(tree, 1, "b"), !setdagopname(tree, "root"),
                 !foreach(n, (plus minus, (minus other)), !subst(minus, plus, n))];
  Node Op = !getdagop<Node>(tree);
  list<string> Names = [!getdagname(tree, 0), !getdagname(tree, 1), !getdagopname(tree), !getdagarg<string>(tree, 1)];
  list<int> I = [!getdagarg<int>(tree, "a"), !getdagarg<int>(tree, 1), !size(tree), !empty((plus))];
}
def records {
  list<bit> B = [!isa<Node>(plus), !isa<Node>(other), !isa<int>("s"), !exists<Node>("minus"), !exists<Node>("other"),
                 !exists<Node>("nothing"), !initialized(?), !initialized(1)];
  list<Node> All = !instances<Node>();
  list<Node> Some = !instances<Node>("^p");
  int Weight = !cast<Node>("pl" # "us").Weight;
  bits<4> Cast = !cast<bits<4>>(9);
}

// Inheritance, late binding of fields, template arguments and bits.
class Later;
class Shape<int sides, string label = "p" # sides, list<int> marks = []> {
  int Sides = sides;
  int Corners = !mul(Sides, 2);
  string Label = label;
  string Own = NAME;
  list<int> Marks = marks;
  code Text = [{ a "quoted"
    line }];
  string Joined = "a\t" "b\"\\";
  int Missing;
  Later Link = ?;
}
class Later { int Depth = 1; }
class Solid : Shape<6> { let Sides = 8; bit Closed = true; }
class Plain : Shape<sides = 3>;
def later : Later;
def square : Shape<4> { let Link = later; }
def named : Shape<marks = [1, 2,], sides = 5>;
def cube : Solid { defvar twice = !add(Sides, Sides); int Twice = twice; let Sides = 12; }
def fromField : Later, Shape<Depth> { let Depth = 7; }
let Sides = 20, Label = "outer" in {
  def wrapped : Solid;
  let Sides = 21 in def inner : Solid { let Label = "body"; }
  class Wrapped : Plain;
}
def viaClass : Wrapped;
def : Shape<9>;
def 3rd : Later { int Hex = 0xFFFFFFFFFFFFFFFF; int Signed = +4; int Low = -9223372036854775808; }

// A global keeps its meaning in a class, even if a subclass has a field of that name.
defvar width = 3;
class UsesGlobal { int Seen = width; }
def shadow : UsesGlobal { int width = 99; }

class Encoding<bits<3> op> {
  bits<4> reg;
  bits<12> Word;
  let Word{11...9} = op;
  let Word{3-0} = reg;
  let Word{4, 5} = 0b10;
  bits<2> Reversed = op{0...1};
  bit Top = op{2};
}
def open : Encoding<5>;
def closed : Encoding<{0, 1, 1}> { let reg = -2; int Number = reg; }
let Word<8-6> = 3 in def outerBits : Encoding<0b001>;
def joined { bits<6> B = { 0b10, 1, closed.reg{1-0}, ? }; bits<4> FromInt = 0x5A{7-4}; }

class Factorial<int n> { int Result = !if(!le(n, 1), 1, !mul(n, Factorial<!sub(n, 1)>.Result)); }
def functions { int F = Factorial<10>.Result; bit Same = !eq(Shape<1>, Shape<1>); Later L = Later<>; }
def self : Later { Later Me = self; int Again = Depth; }
deftype Row = list<int>;
def grid { list<Row> Rows = [[1], []<int>]; list<bits<2>> Pairs = [1, 2]; }

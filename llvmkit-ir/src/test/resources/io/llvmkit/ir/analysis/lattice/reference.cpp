// Answers queries with LLVM's own KnownBits and ConstantRange, for PrecisionTest.
// A query is a line: "bits" or "range", the operation, two flags, the width, and two numbers for each operand.
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/ConstantRange.h"
#include "llvm/Support/KnownBits.h"
#include <iostream>

using namespace llvm;
using K = KnownBits;

static K bits(const std::string &op, bool p, bool q, K a, K b) {
  unsigned width = a.getBitWidth();
  if (op == "and") return a & b;
  if (op == "or") return a | b;
  if (op == "xor") return a ^ b;
  if (op == "not") return a ^ K::makeConstant(APInt::getAllOnes(width));
  if (op == "urem") return K::urem(a, b);
  if (op == "srem") return K::srem(a, b);
  if (op == "blsi") return a.blsi();
  if (op == "blsmsk") return a.blsmsk();
  if (op == "reverse") return a.reverseBits();
  if (op == "makeGE") return a.makeGE(b.getMinValue());
  if (op == "sum5") return a.intersectWith(b).reduceAdd(5);
  if (op == "addCarry") return K::computeForAddCarry(a, b, b.trunc(1));
  if (op == "subBorrow") return K::computeForSubBorrow(a, b, b.trunc(1));
  if (op == "max") return p ? K::smax(a, b) : K::umax(a, b);
  if (op == "min") return p ? K::smin(a, b) : K::umin(a, b);
  if (op == "addSat") return p ? K::sadd_sat(a, b) : K::uadd_sat(a, b);
  if (op == "subSat") return p ? K::ssub_sat(a, b) : K::usub_sat(a, b);
  if (op == "abd") return p ? K::abds(a, b) : K::abdu(a, b);
  if (op == "mulHigh") return p ? K::mulhs(a, b) : K::mulhu(a, b);
  if (op == "extend") return p ? a.sext(2 * width) : a.zext(2 * width);
  if (op == "udiv") return K::udiv(a, b, p);
  if (op == "sdiv") return K::sdiv(a, b, p);
  if (op == "abs") return a.abs(p);
  if (op == "add") return K::add(a, b, q, p);
  if (op == "sub") return K::sub(a, b, q, p);
  if (op == "mul") return K::mul(a, b);
  if (op == "square") return K::mul(a, a, true);
  if (op == "shl") return K::shl(a, b, p, q);
  if (op == "shlNonZero") return K::shl(a, b, p, q, true);
  if (op == "lshr") return K::lshr(a, b, q, p);
  if (op == "ashr") return K::ashr(a, b, q, p);
  if (op == "average" && q) return p ? K::avgCeilS(a, b) : K::avgCeilU(a, b);
  if (op == "average") return p ? K::avgFloorS(a, b) : K::avgFloorU(a, b);
  if (op == "trunc") return a.trunc((width + 1) / 2);
  abort();
}

static ConstantRange range(const std::string &op, bool p, bool q, ConstantRange a, ConstantRange b) {
  unsigned width = a.getBitWidth(), noWrap = p + 2 * q;
  if (op == "and") return a.binaryAnd(b);
  if (op == "or") return a.binaryOr(b);
  if (op == "xor") return a.binaryXor(b);
  if (op == "not") return a.binaryNot();
  if (op == "urem") return a.urem(b);
  if (op == "srem") return a.srem(b);
  if (op == "ctpop") return a.ctpop();
  if (op == "max") return p ? a.smax(b) : a.umax(b);
  if (op == "min") return p ? a.smin(b) : a.umin(b);
  if (op == "addSat") return p ? a.sadd_sat(b) : a.uadd_sat(b);
  if (op == "subSat") return p ? a.ssub_sat(b) : a.usub_sat(b);
  if (op == "mulSat") return p ? a.smul_sat(b) : a.umul_sat(b);
  if (op == "shlSat") return p ? a.sshl_sat(b) : a.ushl_sat(b);
  if (op == "extend") return p ? a.signExtend(2 * width) : a.zeroExtend(2 * width);
  if (op == "udiv") return a.udiv(b);
  if (op == "sdiv") return a.sdiv(b);
  if (op == "abs") return a.abs(p);
  if (op == "ctlz") return a.ctlz(p);
  if (op == "cttz") return a.cttz(p);
  if (op == "add") return a.addWithNoWrap(b, noWrap);
  if (op == "sub") return a.subWithNoWrap(b, noWrap);
  if (op == "mul") return a.multiplyWithNoWrap(b, noWrap);
  if (op == "shl") return a.shlWithNoWrap(b, noWrap);
  if (op == "lshr") return a.lshr(b);
  if (op == "ashr") return a.ashr(b);
  if (op == "trunc") return a.truncate((width + 1) / 2, noWrap);
  abort();
}

static void answer(const APInt &first, const APInt &second) {
  std::cout << toString(first, 10, true) << ' ' << toString(second, 10, true) << '\n';
}

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  std::string kind, op, text[4];
  bool p, q;
  unsigned width;
  while (std::cin >> kind >> op >> p >> q >> width >> text[0] >> text[1] >> text[2] >> text[3]) {
    auto number = [&](int i) { return APInt(width + 1, text[i], 10).trunc(width); };
    if (kind == "bits") {
      K a(width), b(width);
      a.Zero = number(0), a.One = number(1), b.Zero = number(2), b.One = number(3);
      K result = bits(op, p, q, a, b);
      answer(result.Zero, result.One);
    } else {
      ConstantRange result = range(op, p, q, {number(0), number(1)}, {number(2), number(3)});
      answer(result.getLower(), result.getUpper());
    }
  }
}

package io.llvmkit.tablegen;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The bang operators, with the least and the most operands of each. Variables do not count as operands. */
enum Operator {
    ADD(2, Operator.MANY),
    AND(2, Operator.MANY),
    CAST(1, 1),
    CON(2, Operator.MANY),
    COND(2, Operator.MANY),
    DAG(3, 3),
    DIV(2, 2),
    EMPTY(1, 1),
    EQ(2, 2),
    EXISTS(1, 1),
    FILTER(2, 2),
    FIND(2, 3),
    FOLDL(3, 3),
    FOREACH(2, 2),
    GE(2, 2),
    GETDAGARG(2, 2),
    GETDAGNAME(2, 2),
    GETDAGOP(1, 1),
    GETDAGOPNAME(1, 1),
    GT(2, 2),
    HEAD(1, 1),
    IF(3, 3),
    INITIALIZED(1, 1),
    INSTANCES(0, 1),
    INTERLEAVE(2, 2),
    ISA(1, 1),
    LE(2, 2),
    LISTCONCAT(2, Operator.MANY),
    LISTFLATTEN(1, 1),
    LISTREMOVE(2, 2),
    LISTSPLAT(2, 2),
    LOGTWO(1, 1),
    LT(2, 2),
    MATCH(2, 2),
    MUL(2, Operator.MANY),
    NE(2, 2),
    NOT(1, 1),
    OR(2, Operator.MANY),
    RANGE(1, 3),
    REPR(1, 1),
    SETDAGARG(3, 3),
    SETDAGNAME(3, 3),
    SETDAGOP(2, 2),
    SETDAGOPNAME(2, 2),
    SHL(2, 2),
    SIZE(1, 1),
    SRA(2, 2),
    SRL(2, 2),
    STRCONCAT(2, Operator.MANY),
    SUB(2, 2),
    SUBST(3, 3),
    SUBSTR(2, 3),
    TAIL(1, 1),
    TOLOWER(1, 1),
    TOUPPER(1, 1),
    XOR(2, Operator.MANY);

    private static final int MANY = Integer.MAX_VALUE;
    private static final Map<String, Operator> BY_SPELLING =
            new HashMap<>(Map.of("getop", GETDAGOP, "setop", SETDAGOP));

    static {
        for (Operator operator : values()) BY_SPELLING.put(operator.name().toLowerCase(Locale.ROOT), operator);
    }

    private final int least;
    private final int most;

    Operator(int least, int most) {
        this.least = least;
        this.most = most;
    }

    static @Nullable Operator spelled(String spelling) {
        return BY_SPELLING.get(spelling);
    }

    boolean needsType() {
        return this == CAST || this == EXISTS || this == GETDAGARG || this == INSTANCES || this == ISA;
    }

    void checkOperandCount(int count, Token token) {
        if (count >= least && count <= most) return;
        String wanted = least + (most == least ? "" : most == MANY ? " or more" : " to " + most);
        throw token.place().error(token.describe() + " takes " + wanted + " operands, but has " + count);
    }
}

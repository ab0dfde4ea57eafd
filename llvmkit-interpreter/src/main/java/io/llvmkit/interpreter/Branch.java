package io.llvmkit.interpreter;

/**
 * The exit of a {@code br}.
 *
 * @param condition its register, or {@link #ALWAYS}
 */
record Branch(int condition, Segment ifTrue, Segment ifFalse) implements Segment.Exit {
    private static final int ALWAYS = -1;

    static Branch to(Segment target) {
        return new Branch(ALWAYS, target, target);
    }

    @Override
    public Segment next(long[] words, boolean[] poison) {
        if (condition == ALWAYS) {
            return ifTrue;
        }
        if (poison[condition]) {
            throw Stop.poison("the condition of a branch");
        }
        return words[condition] != 0 ? ifTrue : ifFalse;
    }
}

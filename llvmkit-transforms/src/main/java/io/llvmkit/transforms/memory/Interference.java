package io.llvmkit.transforms.memory;

import io.llvmkit.ir.AllocaInst;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.analysis.memory.AccessTags;
import io.llvmkit.ir.analysis.memory.AliasAnalysis;

/**
 * Whether an access may touch a footprint. It settles the common cases itself, and asks {@link AliasAnalysis} the rest. As
 * there, a value that both depend on is taken to be the same for both.
 */
final class Interference {
    private final AliasAnalysis aliases;
    private final AccessTags tags = new AccessTags();

    Interference(IrFunction function) {
        this.aliases = AliasAnalysis.of(function);
    }

    boolean mayWrite(Access access, Footprint footprint) {
        return access.writes
                && (access.kind == Access.Kind.OTHER
                        ? aliases.modRef(access.instruction, footprint.location())
                                .mayWrite()
                        : mayOverlap(access.target(), footprint));
    }

    boolean mayRead(Access access, Footprint footprint) {
        return access.reads
                && switch (access.kind) {
                    case LOAD -> mayOverlap(access.target(), footprint);
                    case COPY -> mayOverlap(access.source(), footprint);
                    default ->
                        aliases.modRef(access.instruction, footprint.location()).mayRead();
                };
    }

    boolean mayTouch(Access access, Footprint footprint) {
        return mayWrite(access, footprint) || mayRead(access, footprint);
    }

    /** Returns whether only values derived from an object can reach it. */
    boolean isPrivate(Value object) {
        return object instanceof AllocaInst && aliases.isNonEscapingLocal(object);
    }

    boolean mayOverlap(Footprint first, Footprint second) {
        if (first.base().equals(second.base())) {
            return !first.hasSize()
                    || !second.hasSize()
                    || (first.offset() < second.offset() + second.size()
                            && second.offset() < first.offset() + first.size());
        }
        boolean isSameObject = first.object().equals(second.object());
        if (!isSameObject && first.isIdentified() && second.isIdentified()) {
            return false;
        }
        if (first.tag() != null && second.tag() != null && !tags.mayAlias(first.tag(), second.tag())) {
            return false;
        }
        boolean isWorthAsking = isSameObject || first.isIdentified() || second.isIdentified();
        return !isWorthAsking || aliases.mayAlias(first.location(), second.location());
    }
}

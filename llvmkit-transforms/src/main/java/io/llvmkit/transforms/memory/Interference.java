package io.llvmkit.transforms.memory;

import io.llvmkit.ir.AllocaInst;
import io.llvmkit.ir.CallSite;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.LoadInst;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.analysis.memory.AccessTags;
import io.llvmkit.ir.analysis.memory.AliasAnalysis;
import io.llvmkit.ir.spec.MemoryEffects;
import io.llvmkit.ir.spec.ModRef;
import java.util.HashMap;
import java.util.Map;

/**
 * Whether an access may touch a footprint. It settles the common cases itself, and asks {@link AliasAnalysis} the rest. As
 * there, a value that both depend on is taken to be the same for both. No edit may let an alloca escape while this is in use.
 */
final class Interference {
    private final AliasAnalysis aliases;
    private final Map<Value, Boolean> privacy = new HashMap<>();
    private final AccessTags tags = new AccessTags();

    Interference(IrFunction function) {
        this.aliases = AliasAnalysis.of(function);
    }

    boolean mayWrite(Access access, Footprint footprint) {
        return access.writes
                && (access.kind == Access.Kind.OTHER
                        ? effect(access, footprint).mayWrite()
                        : mayOverlap(access.target(), footprint));
    }

    boolean mayRead(Access access, Footprint footprint) {
        return access.reads
                && switch (access.kind) {
                    case LOAD -> mayOverlap(access.target(), footprint);
                    case COPY -> mayOverlap(access.source(), footprint);
                    default -> effect(access, footprint).mayRead();
                };
    }

    private ModRef effect(Access access, Footprint footprint) {
        Value object = footprint.object();
        // The most common question: an unknown call, and memory that anybody may reach.
        if (access.instruction instanceof CallSite call
                && call.memoryEffects().access(MemoryEffects.Location.OTHER) == ModRef.READ_WRITE
                && (!footprint.isIdentified() || (object instanceof AllocaInst && !isPrivate(object)))) {
            return ModRef.READ_WRITE;
        }
        return aliases.modRef(access.instruction, footprint.location());
    }

    boolean mayTouch(Access access, Footprint footprint) {
        return mayWrite(access, footprint) || mayRead(access, footprint);
    }

    /** Returns whether only values derived from an object can reach it. */
    boolean isPrivate(Value object) {
        return object instanceof AllocaInst && privacy.computeIfAbsent(object, aliases::isNonEscapingLocal);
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
        if (!isSameObject && (isDecidedByEscape(first, second) || isDecidedByEscape(second, first))) {
            return !isPrivate(first.isIdentified() ? first.object() : second.object());
        }
        boolean isWorthAsking = isSameObject || first.isIdentified() || second.isIdentified();
        return !isWorthAsking || aliases.mayAlias(first.location(), second.location());
    }

    /** A pointer that is loaded leads to an alloca only if that has escaped. */
    private static boolean isDecidedByEscape(Footprint local, Footprint other) {
        return local.object() instanceof AllocaInst && other.object() instanceof LoadInst;
    }
}

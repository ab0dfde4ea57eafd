package io.llvmkit.ir.internal.store;

import io.llvmkit.ir.intrinsic.Intrinsic;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A function. Its value type is its function type, and its operands are its personality, prefix and prologue. */
public final class FunctionData extends GlobalData {
    /** The instructions that a body counts as having while it is still to be read. */
    private static final int UNREAD_SIZE = 128;

    /** The number of the calling convention. */
    public int callingConvention;

    /** The string id of the name of the garbage collector. */
    public int gc;

    public int personality;
    public int prefix;
    public int prologue;

    /** The results of analyses of the body. */
    public volatile @Nullable CachedResult analyses;

    private @Nullable Body body;
    private volatile @Nullable Supplier<Body> loader;

    private @Nullable Named named;

    /** The answer of {@link #intrinsic} for one name. Threads may race to set it, since its fields are final. */
    private record Named(int name, Optional<Intrinsic> intrinsic) {}

    public FunctionData(int functionType) {
        super(functionType);
    }

    /** Returns the intrinsic that this function is, by its name. */
    public Optional<Intrinsic> intrinsic(StringPool strings) {
        Named known = named;
        if (known == null || known.name != name) {
            if (!strings.startsWith(name, "llvm.")) {
                return Optional.empty();
            }
            known = new Named(name, Intrinsic.lookup(strings.text(name)));
            named = known;
        }
        return known.intrinsic;
    }

    /** Cuts a list of functions into runs of about this many instructions, for threads to take one at a time. */
    public static List<List<FunctionData>> split(List<FunctionData> functions, int partSize) {
        List<List<FunctionData>> parts = new ArrayList<>();
        for (int from = 0, to = 0; from < functions.size(); from = to) {
            for (int size = 0; size < partSize && to < functions.size(); to++) {
                FunctionData function = functions.get(to);
                Body body = function.body;
                size += function.isBodyPending() ? UNREAD_SIZE : body == null ? 1 : 1 + body.slotLimit();
            }
            parts.add(functions.subList(from, to));
        }
        return parts;
    }

    /** Returns the body, which is read now if it was left for later, or null for a declaration. */
    public @Nullable Body body() {
        if (loader != null) {
            load();
        }
        return body;
    }

    /** Returns the body of a function that is known to have one. */
    public Body definedBody() {
        Body defined = body();
        if (defined == null) {
            throw new IllegalStateException("the function is only declared");
        }
        return defined;
    }

    public void setBody(@Nullable Body newBody) {
        body = newBody;
        loader = null;
    }

    /** Leaves the body to be read when it is first asked for. */
    public void setBodyLoader(Supplier<Body> newLoader) {
        loader = newLoader;
    }

    /** Returns whether there is a body that has not been read yet. */
    public boolean isBodyPending() {
        return loader != null;
    }

    private synchronized void load() {
        Supplier<Body> pending = loader;
        if (pending != null) {
            setBody(pending.get());
        }
    }

    @Override
    public int attachments() {
        body();
        return attachments;
    }

    @Override
    public Kind kind() {
        return Kind.FUNCTION;
    }

    @Override
    public boolean isDeclaration() {
        return loader == null && body == null;
    }

    @Override
    public int operandCount() {
        return 3;
    }

    @Override
    public int operand(int index) {
        return index == 0 ? personality : index == 1 ? prefix : prologue;
    }

    @Override
    public void setOperand(int index, int constant) {
        switch (index) {
            case 0 -> personality = constant;
            case 1 -> prefix = constant;
            default -> prologue = constant;
        }
    }
}

package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Layout;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.ir.type.SpecialType;
import java.util.ArrayList;
import java.util.List;

/**
 * Builds the body of a new function. Get one from {@link ModuleEditor#define}, and close it when the body is whole:
 *
 * <pre>{@code
 * try (FunctionBuilder b = module.define(module.declare("twice", FunctionType.of(I32, I32)))) {
 *     b.ret(b.add(b.argument(0), b.argument(0)));
 * }
 * }</pre>
 *
 * <p>Several may be open at once. One can be put aside, and handed to another thread as any other object is.
 */
public final class FunctionBuilder extends CfgBuilder implements AutoCloseable {
    private final ModuleEditor editor;
    private final List<Placeholder> placeholders = new ArrayList<>();

    private FunctionBuilder(ModuleEditor editor, BasicBlock entry) {
        super(editor, InsertionPoint.atEnd(entry));
        this.editor = editor;
    }

    static FunctionBuilder open(ModuleEditor editor, IrFunction function, String entryName) {
        Handles.ref(function, editor.store);
        if (!function.isDeclaration()) {
            throw Refusals.of("already-defined", Texts.nameOf(function) + " has a body already");
        }
        return new FunctionBuilder(editor, editor.addBlock(function, entryName));
    }

    @Override
    public ModuleEditor editor() {
        return editor;
    }

    /** Returns a value of a type that can be used now and {@linkplain #resolve resolved} later. */
    public Placeholder placeholder(IrType type) {
        emitter.requireUsable();
        if (!type.isFirstClass() || type == SpecialType.LABEL || type == SpecialType.METADATA) {
            throw Refusals.of("result-type", "a placeholder cannot have the type '" + type + "'");
        }
        Body body = editor.permit.check(emitter.body);
        var placeholder = new Placeholder(body, body.reserve(emitter.types.intern(type)));
        placeholders.add(placeholder);
        return placeholder;
    }

    /** Puts a value of the same type wherever a placeholder is used. The placeholder is then erased. */
    public void resolve(Placeholder placeholder, Value value) {
        emitter.requireUsable();
        int slot = Ref.index(Handles.ref(placeholder, emitter.body));
        if (placeholder.equals(value)) {
            throw Refusals.of("self-replacement", "a placeholder cannot be resolved to itself");
        }
        editor.replaceAllUses(placeholder, value);
        emitter.body.erase(slot);
    }

    /**
     * Finishes the function. It is refused, and the builder stays open, if a block has no terminator or a placeholder is
     * unresolved. Closing again does nothing.
     */
    @Override
    public void close() {
        if (emitter.isClosed()) {
            return;
        }
        Body body = emitter.body;
        Layout layout = body.layout();
        for (int block = layout.firstBlock(); block != Body.NONE; block = layout.nextBlock(block)) {
            if (layout.terminator(block) == Body.NONE) {
                throw Refusals.of(
                        "unterminated-block",
                        "the block " + Texts.label(body, block) + " of " + Texts.nameOf(function())
                                + " has no terminator; end it with ret, br or unreachable");
            }
        }
        for (Placeholder placeholder : placeholders) {
            if (!placeholder.isErased()) {
                String use = placeholder.isUsed() ? "; '" + placeholder.users().get(0) + "' uses it" : "";
                throw Refusals.of(
                        "unresolved-placeholder",
                        "a placeholder of type '" + placeholder.type() + "' in " + Texts.nameOf(function())
                                + " is not resolved" + use);
            }
        }
        emitter.close();
    }
}

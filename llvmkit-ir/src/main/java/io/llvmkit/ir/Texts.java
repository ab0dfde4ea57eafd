package io.llvmkit.ir;

import io.llvmkit.ir.internal.print.IrText;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Ref;

/** The text of handles, for {@code toString} and for messages. */
final class Texts {
    static final String ERASED = "<erased>";

    private Texts() {}

    static String operand(Value value) {
        if (value instanceof MetadataValue wrapped && !(wrapped.metadata() instanceof MetadataNode)) {
            return "metadata " + wrapped.metadata();
        }
        if (value instanceof LabelValue label) {
            return "label " + label.block();
        }
        if (value instanceof LocalValue local) {
            Body body = local.bodyOrNull();
            return body == null ? value.type() + " %" + Ref.index(value.ref()) : IrText.typedOperand(body, value.ref());
        }
        return IrText.typedOperand(value.store(), value.ref());
    }

    static String untyped(Value value) {
        return value instanceof GlobalValue global
                ? nameOf(global)
                : operand(value)
                        .substring(IrText.type(value.store(), value.typeId()).length() + 1);
    }

    static String entry(Body body, int slot) {
        return IrText.instruction(body, slot);
    }

    static String label(Body body, int block) {
        return IrText.operand(body, Ref.block(block));
    }

    static String nameOf(GlobalValue global) {
        return IrText.operand(global.store, global.ref());
    }

    /** A set belongs to no module, so it is lent one for the printer. */
    static String attributes(AttributeSet set) {
        var store = new ModuleStore("");
        return IrText.attributes(store, new AttributeValues(store).idOf(set));
    }
}

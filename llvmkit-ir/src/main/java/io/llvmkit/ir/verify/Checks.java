package io.llvmkit.ir.verify;

import io.llvmkit.ir.internal.store.AttributeTable;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.ConstantKind;
import io.llvmkit.ir.internal.store.ConstantPool;
import io.llvmkit.ir.internal.store.GlobalTable;
import io.llvmkit.ir.internal.store.Layout;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.NodePool;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.StringPool;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.internal.typing.Typing;
import io.llvmkit.ir.spec.Keyworded;
import io.llvmkit.ir.type.TargetExtensionType;
import io.llvmkit.ir.type.TypeKind;

/** A family of checks, for one thread. A check builds no text unless its rule is broken. */
abstract class Checks {
    final Cursor cursor;
    final ModuleFacts facts;
    final Reporter report;
    final ModuleStore module;
    final TypeTable types;
    final ConstantPool constants;
    final AttributeTable attributes;
    final RareAttributes rare;
    final GlobalTable globals;
    final NodePool nodes;
    final StringPool strings;

    Checks(Cursor cursor) {
        this.cursor = cursor;
        facts = cursor.facts;
        report = cursor.report;
        module = facts.module;
        types = module.types();
        constants = module.constants();
        attributes = module.attributes();
        rare = cursor.rareAttributes;
        globals = module.globals();
        nodes = module.nodes();
        strings = module.strings();
    }

    /** Returns the body that is being checked. */
    final Body body() {
        return cursor.body();
    }

    /** Returns a type as messages show it, in quotes. */
    final String typeText(int type) {
        return Typing.quote(types, type);
    }

    /** Returns a value, a block or metadata as messages show it, in quotes and without its type. */
    final String valueText(int ref) {
        return report.valueText(ref);
    }

    final String blockText(int block) {
        return valueText(Ref.block(block));
    }

    final String opcodeText(int slot) {
        return quoted(body().opcode(slot));
    }

    static String quoted(Keyworded word) {
        return "'" + word.keyword() + "'";
    }

    /** Returns the instruction after another in the whole body, the first after {@link Body#NONE}, and that after the last. */
    final int nextInBody(int slot) {
        Layout layout = body().layout();
        int next = slot == Body.NONE ? Body.NONE : layout.nextInstruction(slot);
        if (next != Body.NONE) {
            return next;
        }
        int block = slot == Body.NONE ? layout.firstBlock() : layout.nextBlock(layout.blockOf(slot));
        return block == Body.NONE ? Body.NONE : layout.firstInstruction(block);
    }

    /** Returns whether any reference at all is a plain integer of this type. */
    final boolean isIntegerConstant(int ref, int type) {
        return constants.is(ref, ConstantKind.INTEGER) && constants.type(ref) == type;
    }

    /** Returns whether a value of this type must always be traceable to the one instruction that made it. */
    final boolean isTokenLike(int type) {
        return type <= TypeTable.PTR
                ? type == TypeTable.TOKEN
                : types.kind(type) == TypeKind.TARGET_EXTENSION
                        && ((TargetExtensionType) types.value(type)).has(TargetExtensionType.Property.IS_TOKEN_LIKE);
    }
}

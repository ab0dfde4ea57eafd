package io.llvmkit.asmparser;

import io.llvmkit.ir.internal.store.AttributeTable;
import io.llvmkit.ir.internal.store.ModuleStore;
import java.util.Arrays;

/** The types and attributes of the result and the parameters of the function or call that is being parsed. */
final class Signature {
    private final ModuleStore module;

    /** The result, then the parameters. */
    private int[] types = new int[8];

    /** By position in an attribute list. */
    private int[] attributeSets = new int[AttributeTable.RESULT + types.length];

    private int count;

    Signature(ModuleStore module) {
        this.module = module;
    }

    /** Starts afresh, with a result and no parameters. */
    void start(int resultType, int resultAttributes) {
        count = 0;
        add(resultType, resultAttributes);
    }

    void add(int type, int attributes) {
        if (count == types.length) {
            types = Arrays.copyOf(types, 2 * count);
            attributeSets = Arrays.copyOf(attributeSets, AttributeTable.RESULT + types.length);
        }
        types[count] = type;
        attributeSets[AttributeTable.RESULT + count++] = attributes;
    }

    int parameterCount() {
        return count - 1;
    }

    int functionType(boolean varArgs) {
        return module.types().function(types, count, varArgs);
    }

    int attributeList(int functionAttributes) {
        attributeSets[AttributeTable.FUNCTION] = functionAttributes;
        return module.attributes().list(attributeSets, AttributeTable.RESULT + count);
    }
}

package io.llvmkit.ir.internal.upgrade;

import io.llvmkit.ir.internal.store.AttributeSetBuilder;
import io.llvmkit.ir.internal.store.AttributeTable;
import io.llvmkit.ir.internal.store.ConstantPool;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.intrinsic.Intrinsic;
import io.llvmkit.ir.intrinsic.IntrinsicAttribute;
import io.llvmkit.ir.spec.AttributeKind;
import java.util.List;

/** Gives the attributes that every declaration of an intrinsic has, as a list of a module. */
public final class IntrinsicAttributes {
    private IntrinsicAttributes() {}

    /** Returns the {@link AttributeTable} list for a declaration whose function type fits the intrinsic. */
    public static int listOf(ModuleStore module, Intrinsic intrinsic, int type) {
        TypeTable types = module.types();
        int[] sets = new int[AttributeTable.FIRST_PARAMETER + types.parameterCount(type)];
        sets[AttributeTable.FUNCTION] = setOf(module, intrinsic.functionAttributes(), type);
        sets[AttributeTable.RESULT] = setOf(module, intrinsic.resultAttributes(), types.result(type));
        for (int i = 0; i < types.parameterCount(type); i++) {
            sets[AttributeTable.FIRST_PARAMETER + i] =
                    setOf(module, intrinsic.parameterAttributes(i), types.parameter(type, i));
        }
        return module.attributes().list(sets, sets.length);
    }

    private static int setOf(ModuleStore module, List<IntrinsicAttribute> attributes, int type) {
        AttributeSetBuilder set = module.attributes().builder();
        for (IntrinsicAttribute attribute : attributes) {
            boolean isRange = attribute.kind() == AttributeKind.RANGE;
            set.add(attribute.kind(), isRange ? bounds(module, attribute, type) : attribute.value());
        }
        return set.build();
    }

    private static int bounds(ModuleStore module, IntrinsicAttribute range, int type) {
        ConstantPool constants = module.constants();
        int scalar = module.types().scalar(type);
        int[] bounds = {constants.integer(scalar, range.value()), constants.integer(scalar, range.upperBound())};
        return module.lists().intern(bounds, bounds.length);
    }
}

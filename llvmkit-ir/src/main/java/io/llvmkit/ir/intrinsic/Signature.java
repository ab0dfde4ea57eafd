package io.llvmkit.ir.intrinsic;

import io.llvmkit.ir.intrinsic.SignatureMatch.Mismatch;
import io.llvmkit.ir.intrinsic.SignatureMatch.Part;
import io.llvmkit.ir.type.FunctionType;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.support.LlvmkitException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The decoded description of an intrinsic, and the rules that relate its overloads to function types. */
record Signature(
        String name,
        List<IntrinsicAttribute> attributes,
        boolean isCommutative,
        Slot result,
        List<Slot> parameters,
        boolean isVarArgs,
        int overloadCount) {

    /** The position of the result, before the parameters, which count from 0. */
    private static final int RESULT = -1;

    /** The result or a parameter. */
    record Slot(
            TypePattern pattern,
            List<IntrinsicAttribute> attributes,
            @Nullable ArgumentLabel label) {}

    SignatureMatch match(FunctionType type) {
        List<IrType> given = type.parameters();
        if (given.size() != parameters.size()) return wrongCount(given.size());
        @Nullable IrType[] overloads = bind(type.result(), given);
        Mismatch mismatch = check(type.result(), given, overloads);
        if (mismatch != null) return mismatch;
        if (type.isVarArgs() != isVarArgs) {
            String rule = isVarArgs ? "must end in '...'" : "cannot end in '...'";
            return new Mismatch(Part.VARARGS, -1, "the parameters of '" + name + "' " + rule);
        }
        return new SignatureMatch.Matched(known(overloads));
    }

    FunctionType instantiate(List<? extends IrType> chosen) {
        requireOverloadCount(chosen);
        IrType[] overloads = chosen.toArray(new IrType[0]);
        IrType resultType = instantiate(RESULT, overloads);
        var types = new ArrayList<IrType>();
        for (int i = 0; i < parameters.size(); i++) types.add(instantiate(i, overloads));
        require(check(resultType, types, overloads));
        return FunctionType.of(resultType, types, isVarArgs);
    }

    private IrType instantiate(int position, @Nullable IrType[] overloads) {
        IrType type = pattern(position).instantiate(overloads);
        if (type == null) throw refusal(requirement(position, overloads));
        return type;
    }

    List<IrType> infer(@Nullable IrType resultType, List<? extends IrType> arguments) {
        if (isVarArgs ? arguments.size() < parameters.size() : arguments.size() != parameters.size())
            require(wrongCount(arguments.size()));
        @Nullable IrType[] overloads = bind(resultType, arguments);
        if (resultType == null) {
            bindFromRepeats(arguments, overloads);
            for (IrType overload : overloads)
                if (overload == null)
                    throw refusal("the arguments of '" + name + "' do not settle its result: give the result type too");
        }
        require(check(resultType != null ? resultType : instantiate(RESULT, overloads), arguments, overloads));
        return known(overloads);
    }

    void requireOverloadCount(List<? extends IrType> overloads) {
        if (overloads.size() != overloadCount)
            throw refusal(
                    "'" + name + "' takes " + count(overloadCount, "overload type") + ", not " + overloads.size());
    }

    private @Nullable IrType[] bind(@Nullable IrType resultType, List<? extends IrType> types) {
        @Nullable IrType[] overloads = new IrType[overloadCount];
        if (resultType != null) result.pattern().bind(resultType, overloads);
        for (int i = 0; i < parameters.size(); i++) pattern(i).bind(types.get(i), overloads);
        return overloads;
    }

    /** Takes an overload that the result declares from the first parameter that repeats it. */
    private void bindFromRepeats(List<? extends IrType> types, @Nullable IrType[] overloads) {
        for (int i = 0; i < parameters.size(); i++)
            if (pattern(i) instanceof TypePattern.Derived derived
                    && derived.derivation() == Derivation.SAME
                    && overloads[derived.overload()] == null) overloads[derived.overload()] = types.get(i);
    }

    /** Blames a type that is not of its family before any type that follows from it. */
    private @Nullable Mismatch check(IrType resultType, List<? extends IrType> types, @Nullable IrType[] overloads) {
        Mismatch first = null;
        for (int position = RESULT; position < parameters.size(); position++) {
            IrType type = position == RESULT ? resultType : types.get(position);
            if (pattern(position).accepts(type, overloads)) continue;
            String message = requirement(position, overloads) + ", but is '" + type + "'";
            var mismatch = new Mismatch(position == RESULT ? Part.RESULT : Part.PARAMETER, position, message);
            if (pattern(position) instanceof TypePattern.Open open
                    && !open.family().contains(type)) return mismatch;
            if (first == null) first = mismatch;
        }
        return first;
    }

    private TypePattern pattern(int position) {
        return (position == RESULT ? result : parameters.get(position)).pattern();
    }

    private String requirement(int position, @Nullable IrType[] overloads) {
        return (position == RESULT ? "the result" : "parameter " + (position + 1)) + " of '" + name + "' must be "
                + pattern(position).describe(overloads);
    }

    private Mismatch wrongCount(int found) {
        String wanted = count(parameters.size(), "parameter") + (isVarArgs ? " before '...'" : "");
        return new Mismatch(Part.PARAMETER_COUNT, -1, "'" + name + "' takes " + wanted + ", not " + found);
    }

    private static String count(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    private static List<IrType> known(@Nullable IrType[] overloads) {
        var types = new ArrayList<IrType>(overloads.length);
        for (IrType overload : overloads) types.add(Objects.requireNonNull(overload));
        return List.copyOf(types);
    }

    private static void require(@Nullable Mismatch mismatch) {
        if (mismatch != null) throw refusal(mismatch.message());
    }

    private static LlvmkitException refusal(String message) {
        return new LlvmkitException("intrinsic-signature", message);
    }
}

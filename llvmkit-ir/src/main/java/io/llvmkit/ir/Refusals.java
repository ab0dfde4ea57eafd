package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.internal.typing.Typing;
import io.llvmkit.support.LlvmkitException;
import java.util.Collection;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The exceptions with which handles, factories and editors refuse a call. */
final class Refusals {
    private static final int USERS_NAMED = 5;

    private Refusals() {}

    static LlvmkitException of(String rule, String message) {
        return new LlvmkitException(rule, message);
    }

    static LlvmkitException stale(String what) {
        return of("stale-handle", "this " + what + " has been erased");
    }

    static LlvmkitException foreign(Object what, ModuleStore home, ModuleStore target) {
        return of(
                "foreign-handle",
                "'" + what + "' belongs to the module '" + home.id() + "', and cannot be used in another, '"
                        + target.id() + "'");
    }

    /** For something local that is used in another body, or outside any if that is null. */
    static LlvmkitException foreign(Object what, IrFunction home, ModuleStore target, @Nullable Body body) {
        if (home.store() != target) {
            return foreign(what, home.store(), target);
        }
        String place = body == null ? "outside it" : "in " + Texts.nameOf(Handles.function(body));
        return of(
                "foreign-handle", "'" + what + "' belongs to " + Texts.nameOf(home) + ", and cannot be used " + place);
    }

    static LlvmkitException stillUsed(Object what, Collection<?> users) {
        var names = new StringJoiner(", ");
        users.stream().limit(USERS_NAMED).forEach(user -> names.add("'" + user + "'"));
        String rest = users.size() > USERS_NAMED ? " and " + (users.size() - USERS_NAMED) + " more" : "";
        return of("still-used", "'" + what + "' cannot be erased, since it is used by " + names + rest);
    }

    /** Refuses a value that does not have the type that its role asks for. */
    static void requireType(Value value, int expected, String role) {
        if (value.typeId() != expected) {
            TypeTable types = value.store().types();
            throw of(
                    "type-mismatch",
                    role + " must have type " + Typing.quote(types, expected) + ", but has "
                            + Typing.quote(types, value.typeId()));
        }
    }
}

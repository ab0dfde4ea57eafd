package io.llvmkit.ir.verify;

import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.StringPool;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/** The rules of {@code !llvm.module.flags}. A flag is a behaviour for the linker, a key and a value. */
final class ModuleFlagChecks extends NodeChecks {
    enum Fault implements Rule {
        MODULE_FLAG_FORM,
        MODULE_FLAG_VALUE,
        MODULE_FLAG_DUPLICATE,
        MODULE_FLAG_REQUIREMENT,
        MODULE_FLAG_RETIRED,
        MODULE_FLAG_PAUTH,
        MODULE_FLAG_CALL_GRAPH
    }

    private static final int REQUIRE = 3;
    private static final int APPEND = 5;
    private static final int APPEND_UNIQUE = 6;
    private static final int MAX = 7;
    private static final int MIN = 8;
    private static final String PLATFORM = "aarch64-elf-pauthabi-platform";
    private static final String VERSION = "aarch64-elf-pauthabi-version";

    private final Int2IntOpenHashMap flagsByKey = new Int2IntOpenHashMap();
    private final IntArrayList requirements = new IntArrayList();

    ModuleFlagChecks(Cursor cursor) {
        super(cursor);
    }

    void check() {
        IntArrayList flags = module.namedMetadata().get("llvm.module.flags");
        if (flags == null) {
            return;
        }
        for (int flag : flags.toIntArray()) {
            checkFlag(flag);
        }
        for (int requirement : requirements.toIntArray()) {
            checkRequirement(requirement);
        }
        int platform = numberedFlag(PLATFORM);
        int version = numberedFlag(VERSION);
        if ((platform == Ref.NONE) != (version == Ref.NONE)) {
            report.atValue(
                    Fault.MODULE_FLAG_PAUTH,
                    platform | version,
                    "this flag needs the flag '" + (platform == Ref.NONE ? PLATFORM : VERSION) + "' too");
        }
    }

    private void checkFlag(int flag) {
        Rule form = Fault.MODULE_FLAG_FORM;
        int behaviour = at(flag, 0);
        int key = at(flag, 1);
        if (!expect(count(flag) == 3, form, flag, "a module flag is a behaviour, a key and a value", flag)
                || !expect(
                        isInteger(behaviour) && unsigned(behaviour) >= 1 && unsigned(behaviour) <= MIN,
                        form,
                        flag,
                        "the behaviour of a module flag must be an integer from 1 to 8",
                        behaviour)
                || !expect(isString(key), form, flag, "the key of a module flag must be a string", key)) {
            return;
        }
        int other = unsigned(behaviour) == REQUIRE ? Ref.NONE : flagsByKey.put(key, flag);
        if (other != Ref.NONE) {
            report.atValue(Fault.MODULE_FLAG_DUPLICATE, flag, "the module has two flags with the key " + valueText(key))
                    .noteAtValue(other, "the other is here");
        }
        if (checkBehaviour(flag, (int) unsigned(behaviour), at(flag, 2))) {
            checkKey(flag, strings.text(Ref.index(key)), at(flag, 2));
        }
    }

    private boolean checkBehaviour(int flag, int behaviour, int value) {
        Rule rule = Fault.MODULE_FLAG_VALUE;
        return switch (behaviour) {
            case MIN ->
                expect(
                        isInteger(value)
                                && !constants.intValue(Ref.unwrap(value)).isNegative(),
                        rule,
                        flag,
                        "a flag that keeps the minimum (8) needs an integer that is 0 or more",
                        value);
            case MAX ->
                expect(isInteger(value), rule, flag, "a flag that keeps the maximum (7) needs an integer", value);
            case APPEND, APPEND_UNIQUE ->
                expect(Ref.isNode(value), rule, flag, "a flag that appends (5 or 6) needs a node", value);
            case REQUIRE ->
                require(
                                hasCount(value, 2) && isString(at(value, 0)),
                                rule,
                                flag,
                                "a flag that requires another (3) needs a pair of that flag's key, a string, and its value")
                        && requirements.add(value);
            default -> true;
        };
    }

    private void checkKey(int flag, String key, int value) {
        switch (key) {
            case "wchar_size", "SemanticInterposition" ->
                expect(isInteger(value), Fault.MODULE_FLAG_VALUE, flag, "this flag needs an integer", value);
            case "Linker Options" ->
                require(
                        module.namedMetadata().containsKey("llvm.linker.options"),
                        Fault.MODULE_FLAG_RETIRED,
                        flag,
                        "the flag 'Linker Options' has been replaced by '!llvm.linker.options'");
            case "CG Profile" -> {
                if (expect(
                        Ref.isNode(value),
                        Fault.MODULE_FLAG_CALL_GRAPH,
                        flag,
                        "a call-graph profile must be a list of edges",
                        value)) {
                    checkCallGraph(value);
                }
            }
            default -> {}
        }
    }

    private void checkCallGraph(int edges) {
        Rule rule = Fault.MODULE_FLAG_CALL_GRAPH;
        for (int i = 0; i < count(edges); i++) {
            int edge = at(edges, i);
            if (!expectAt(
                    hasCount(edge, 3),
                    rule,
                    edges,
                    "each edge of a call-graph profile is a caller, a callee and a count",
                    i)) {
                continue;
            }
            for (int end = 0; end < 2; end++) {
                int function = PointerOrigins.CASTS.strip(module, null, Ref.unwrap(at(edge, end)));
                expectAt(
                        function == Ref.NONE || globals.asFunction(function) != null,
                        rule,
                        edge,
                        "each end of an edge must be a function or null",
                        end);
            }
            int calls = at(edge, 2);
            expect(
                    isConstant(calls) && types.isInteger(constantType(calls)),
                    rule,
                    edge,
                    "the count of an edge must be an integer",
                    calls);
        }
    }

    private void checkRequirement(int pair) {
        int flag = flagsByKey.get(at(pair, 0));
        if (flag == Ref.NONE) {
            report.atValue(
                    Fault.MODULE_FLAG_REQUIREMENT,
                    pair,
                    "the flag " + valueText(at(pair, 0)) + " is required, but the module lacks it");
        } else if (at(flag, 2) != at(pair, 1)) {
            report.atValue(
                            Fault.MODULE_FLAG_REQUIREMENT,
                            pair,
                            "the flag " + valueText(at(pair, 0)) + " is required to be " + describe(at(pair, 1)))
                    .noteAtValue(flag, "but it has another value");
        }
    }

    /** Returns the flag with a key if its value is an integer, other than the 64 set bits that stand for none. */
    private int numberedFlag(String key) {
        int id = strings.find(key);
        int flag = id == StringPool.ABSENT ? Ref.NONE : flagsByKey.get(Ref.string(id));
        return flag != Ref.NONE && isInteger(at(flag, 2)) && unsigned(at(flag, 2)) != -1 ? flag : Ref.NONE;
    }
}

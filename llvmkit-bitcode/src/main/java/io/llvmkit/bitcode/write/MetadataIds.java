package io.llvmkit.bitcode.write;

import io.llvmkit.ir.internal.jit.NotInlined;

/** Numbers the metadata that a survey has listed, one block at a time, its strings first. A number replaces the owner. */
final class MetadataIds {
    /** What the current block holds, in order. */
    final IntList strings = new IntList();

    final IntList others = new IntList();

    private final RefTable numbers;
    private final MetadataSurvey survey;
    private int moduleCount;
    private int count;

    MetadataIds(RefTable numbers, MetadataSurvey survey) {
        this.numbers = numbers;
        this.survey = survey;
    }

    /** Returns one more than the id, or 0 for null. */
    int optional(int metadata) {
        return numbers.get(metadata);
    }

    @NotInlined
    int id(int metadata) {
        int number = numbers.get(metadata);
        if (number == 0) {
            throw ModuleWriter.unwritable("metadata is null where bitcode needs some");
        }
        return number - 1;
    }

    void numberModule() {
        number(survey.strings, 0, survey.strings.size(), true, strings);
        number(survey.others, 0, survey.others.size(), true, others);
        moduleCount = count;
    }

    /** Numbers what the body with this index owns, and returns whether there is any. */
    boolean numberFunction(int index) {
        IntList ends = survey.ends;
        count = moduleCount;
        number(survey.strings, ends.get(2 * index), ends.get(2 * index + 2), false, strings);
        number(survey.others, ends.get(2 * index + 1), ends.get(2 * index + 3), false, others);
        return count > moduleCount;
    }

    private void number(IntList found, int from, int to, boolean ofModule, IntList block) {
        block.clear();
        for (int i = from; i < to; i++) {
            numberIfOwned(found.get(i), ofModule, block);
        }
    }

    /** Local metadata may still have the number that it had in an earlier function. */
    private void numberIfOwned(int metadata, boolean ofModule, IntList block) {
        int known = numbers.get(metadata);
        if (ofModule ? known == MetadataSurvey.MODULE : known < 0 || known > moduleCount) {
            numbers.set(metadata, ++count);
            block.add(metadata);
        }
    }
}

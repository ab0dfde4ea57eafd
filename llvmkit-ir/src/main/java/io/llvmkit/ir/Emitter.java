package io.llvmkit.ir;

import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.Operation;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.internal.typing.Typing;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.target.DataLayout;
import io.llvmkit.ir.type.IrType;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The engine of a builder: it keeps a place, and checks, folds and inserts one operation at a time. Call {@link #start}, add
 * operands, and finish with {@link #foldOrInsert} or {@link #insert}.
 */
final class Emitter {

    final Body body;
    final TypeTable types;
    final ReadOnlyModule module;
    final Operation operation;
    final Shortcuts shortcuts;
    Folder folder = Folder.CONSTANTS;
    int fastMath;

    @Nullable
    MetadataNode location;

    private final Permit permit;
    private final Inserter inserter;

    private BasicBlock block;

    /** The entry that new ones go in front of, or {@link Body#NONE} for the end of the block. */
    private int successor;

    private int successorGeneration;

    private boolean folding;
    private boolean closed;

    Emitter(BodyEditor editor, InsertionPoint point) {
        inserter = new Inserter(editor, point.body);
        permit = editor.permit;
        body = point.body;
        types = body.module().types();
        module = ReadOnlyModule.of(body.module());
        operation = inserter.operation;

        shortcuts = new Shortcuts(this, permit, body);
        block = point.block();
        moveTo(block, point.successor());
    }

    @Inline
    void moveTo(BasicBlock target, int entry) {
        target.indexIn(body);
        shortcuts.forgetPlace();
        block = target;
        successor = entry;
        successorGeneration = entry == Body.NONE ? 0 : body.generation(entry);
    }

    /** Returns the current block. A place in front of an entry follows that entry when it moves. */
    int blockIndex() {
        if (successor == Body.NONE) {
            return block.index();
        }
        int index = body.generation(successor) == successorGeneration
                ? body.layout().blockOf(successor)
                : Body.NONE;
        if (index == Body.NONE) {
            throw Refusals.of(
                    "stale-handle", "the builder stood before something that has left its block; move the builder");
        }
        return index;
    }

    /** Returns the current place, which still means the same after something is inserted there. */
    InsertionPoint position() {
        var current = new BasicBlock(body, blockIndex());
        int next = successor == Body.NONE || body.isInstruction(successor)
                ? successor
                : body.layout().nextInstruction(successor);
        return next == Body.NONE
                ? InsertionPoint.atEnd(current)
                : InsertionPoint.before(Handles.instruction(body, next));
    }

    /** Returns the current block if the builder works, stands at its end and adds nothing of its own; else {@link Body#NONE}. */
    @Inline
    int blockIfPlain() {
        boolean isPlain = (folder == Folder.CONSTANTS || folder == Folder.NONE) && fastMath == 0;
        return isPlain && successor == Body.NONE && !closed && !folding ? block.index() : Body.NONE;
    }

    boolean standsBefore(int entry) {
        return successor == entry;
    }

    void close() {
        closed = true;
        shortcuts.forgetPlace();
    }

    boolean isClosed() {
        return closed;
    }

    void requireUsable() {
        if (closed || folding) {
            throw closed
                    ? Refusals.of(
                            "builder-closed", "the builder of " + Texts.nameOf(Handles.function(body)) + " is closed")
                    : Refusals.of("builder-busy", "a folder cannot use the builder that is asking it");
        }
    }

    /** Announces a change other than an insertion, and refuses a builder or an editor that does not work now. */
    void requireWritable() {
        requireUsable();
        permit.check(body);
    }

    /** Refuses a place that an instruction cannot have. It is for calls that change something before they insert. */
    void requirePlace(Opcode opcode) {
        requireWritable();
        Placement.check(body, Head.of(opcode), blockIndex(), successor, Body.NONE);
    }

    /** Returns the layout that gives default alignments and address spaces: the target's, or else LLVM's default. */
    DataLayout layout() {
        Optional<DataLayout> known = module.effectiveLayout();
        return known.isPresent() ? known.get() : body.module().dataLayout();
    }

    Emitter start(Opcode opcode) {
        requireUsable();
        operation.reset(opcode);
        return this;
    }

    Emitter start(Opcode opcode, int flags) {
        start(opcode).operation.head = Flags.headOf(opcode, flags);
        return this;
    }

    Emitter add(Value value) {
        inserter.add(value);
        return this;
    }

    Emitter addAll(List<? extends Value> values) {
        for (Value value : values) {
            inserter.add(value);
        }
        return this;
    }

    Emitter type(IrType type) {
        operation.type = types.intern(type);
        return this;
    }

    Emitter detail(int detail) {
        operation.detail = detail;
        return this;
    }

    Emitter list(int[] numbers) {
        return detail(body.module().lists().intern(numbers, numbers.length));
    }

    /** Applies the typing rules, and adds the current fast-math flags where they can go. */
    Emitter check() {
        inserter.check();
        if (fastMath != 0
                && operation.opcode().allowedFlags() == InstructionFlag.FAST_MATH
                && (operation.opcode() == Opcode.FCMP || Typing.takesFastMathFlags(types, operation.type))) {
            operation.head = Head.withFlags(operation.head, Head.flags(operation.head) | fastMath);
        }
        return this;
    }

    /** Checks the operation, and returns what the folder makes of it or else a new instruction. */
    Value foldOrInsert() {
        check();
        Value folded = folder == Folder.CONSTANTS ? foldConstants() : folder == Folder.NONE ? null : askFolder();
        return folded != null ? folded : Handles.instruction(body, insertChecked());
    }

    /** Checks the operation, inserts it and returns its slot. */
    int insert() {
        return check().insertChecked();
    }

    int insertChecked() {
        int slot = insertChecked(blockIndex(), successor);
        locate(slot);
        return slot;
    }

    /** Gives a new instruction the current location. */
    void locate(int slot) {
        if (location != null) {
            body.setLocation(slot, location.ref());
        }
    }

    /** Inserts the operation at another place than the current one, without a location. */
    int insertChecked(int targetBlock, int entry) {
        return inserter.insert(targetBlock, entry);
    }

    @Nullable
    Constant foldConstants() {
        int constant = module.constants.folder.fold(operation);
        return constant == Ref.NONE ? null : Handles.constant(body.module(), constant);
    }

    private @Nullable Value askFolder() {
        var pending = new PendingInstruction(this);
        folding = true;
        try {
            Value folded = folder.fold(pending).orElse(null);
            if (folded != null) {
                Handles.ref(folded, body);
                Refusals.requireType(folded, operation.type, "the value from the folder");
            }
            return folded;
        } finally {
            folding = false;
            pending.expire();
        }
    }
}

package io.llvmkit.inlining;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import io.llvmkit.inlining.sample.Caller;
import io.llvmkit.inlining.sample.Shape;
import io.llvmkit.inlining.sample.internal.Table;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Builds the samples as two modules, of which the API's uses the internal one. */
class RewriteClassesTest {
    @TempDir
    private Path folder;

    private Path internal;
    private Path api;

    @BeforeEach
    void build() throws IOException {
        internal = folder.resolve("internal");
        api = folder.resolve("api");
        compile(internal, Table.class);
        compile(api, Caller.class);
        compile(api, Shape.class);
        compile(api, Shape.class.getDeclaredClasses()[0]);
        rewriteBoth();
    }

    @ParameterizedTest
    @CsvSource({
        "branchWithOperandsOnTheStack, 1020, <init>",
        "argumentsInOrder, 19, <init>",
        "wideArguments, 789, ''",
        "changedParameter, 63, ''",
        "localChangedByALaterArgument, -90, ''",
        "caughtRefusal, 5, refusal refusal",
        "recursion, 120, factorial",
        "lock, 1, <init> holdsLock",
        "overriddenMethod, 47, <init> corners",
        "emptyCalleeInATry, 2, ''",
        "branchInsideANewObject, 30, <init> <init>",
        "nullFromAUser, 3, isKnown",
        "marks, 32002, marked unwanted"
    })
    void copiedCodeComputesTheSame(String name, long expected, String callsLeft) throws Exception {
        assertThat(run(name)).isEqualTo(expected);
        List<String> calls = Stream.of(
                        method(api, Caller.class, name).instructions.toArray())
                .filter(MethodInsnNode.class::isInstance)
                .map(call -> ((MethodInsnNode) call).name)
                .toList();
        assertThat(String.join(" ", calls)).isEqualTo(callsLeft);
    }

    @ParameterizedTest
    @CsvSource({"get, false", "wanted, false", "marked, true", "unwanted, true"})
    void longAndMarkedMethodsAreTooLongForHotSpotToInline(String name, boolean isPadded) throws IOException {
        int length = CodeLength.atLeast(method(internal, Table.class, name).instructions);
        assertThat(length > Policy.LONGEST_INLINED).isEqualTo(isPadded);
    }

    @Test
    void noPrivateMemberComesWithinReachOfSourceInAnotherPackage() throws IOException {
        assertThat(read(api, Shape.class).fields).allMatch(field -> field.access == Opcodes.ACC_FINAL);
        assertThat(read(internal, Table.class).fields).allMatch(field -> (field.access & Opcodes.ACC_SYNTHETIC) != 0);
    }

    @Test
    void aSecondRunChangesNothing() throws IOException {
        byte[] caller = Files.readAllBytes(fileOf(api, Caller.class));
        byte[] table = Files.readAllBytes(fileOf(internal, Table.class));
        rewriteBoth();
        assertThat(fileOf(api, Caller.class)).hasBinaryContent(caller);
        assertThat(fileOf(internal, Table.class)).hasBinaryContent(table);
    }

    @Test
    void aRewrittenClassIsNeverTakenForAnOriginal() throws IOException {
        Files.delete(fileOf(folder.resolve("api-work"), Caller.class));
        assertThatIOException().isThrownBy(this::rewriteBoth).withMessageContaining("mvn clean");
    }

    @Test
    void aCallerThatWasNotCompiledAgainGetsTheNewCode() throws Exception {
        compile(internal, Table.class);
        ClassNode table = read(internal, Table.class);
        MethodNode difference = method(table, "difference");
        for (AbstractInsnNode instruction : difference.instructions.toArray()) {
            if (instruction.getOpcode() == Opcodes.ISUB) {
                difference.instructions.set(instruction, new InsnNode(Opcodes.IADD));
            }
        }
        var writer = new ClassWriter(0);
        table.accept(writer);
        Files.write(fileOf(internal, Table.class), writer.toByteArray());
        rewriteBoth();
        assertThat(run("argumentsInOrder")).isEqualTo(21);
    }

    private void rewriteBoth() throws IOException {
        for (Path module : List.of(internal, api)) {
            try (URLClassLoader classPath = classPath()) {
                new RewriteClasses(module, folder.resolve(module.getFileName() + "-work"))
                        .run(
                                Packages.parse(Caller.class.getPackageName()),
                                Packages.parse(Table.class.getPackageName()),
                                classPath);
            }
        }
    }

    private long run(String name) throws Exception {
        try (URLClassLoader classPath = classPath()) {
            return (long)
                    classPath.loadClass(Caller.class.getName()).getMethod(name).invoke(null);
        }
    }

    private URLClassLoader classPath() throws IOException {
        URL[] folders = {internal.toUri().toURL(), api.toUri().toURL()};
        return new URLClassLoader(folders, ClassLoader.getPlatformClassLoader());
    }

    /** Puts a class into a module as javac wrote it. */
    private static void compile(Path module, Class<?> type) throws IOException {
        Path file = fileOf(module, type);
        Files.createDirectories(file.getParent());
        try (InputStream bytes = type.getResourceAsStream(file.getFileName().toString())) {
            Files.write(file, bytes.readAllBytes());
        }
    }

    private static Path fileOf(Path module, Class<?> type) {
        return module.resolve(type.getName().replace('.', '/') + ".class");
    }

    private static ClassNode read(Path module, Class<?> type) throws IOException {
        var node = new ClassNode();
        new ClassReader(Files.readAllBytes(fileOf(module, type))).accept(node, 0);
        return node;
    }

    private static MethodNode method(Path module, Class<?> type, String name) throws IOException {
        return method(read(module, type), name);
    }

    private static MethodNode method(ClassNode type, String name) {
        return type.methods.stream()
                .filter(each -> each.name.equals(name))
                .findFirst()
                .orElseThrow();
    }
}

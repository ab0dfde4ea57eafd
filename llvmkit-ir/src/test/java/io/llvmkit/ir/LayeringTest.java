package io.llvmkit.ir;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the table of packages in {@code docs/architecture.md}. */
class LayeringTest {
    private static final String ROOT = "io.llvmkit.ir";

    /** A package, with those below it in the tree, may use its own row and the rows above. */
    private static final List<List<String>> ROWS = List.of(
            List.of(".spec", ".internal.jit"),
            List.of(".type", ".target", ".intrinsic", ".internal.schema"),
            List.of(".semantics"),
            List.of(".internal.store"),
            List.of(".internal.typing", ".internal.fold", ".internal.cfg", ".internal.print"),
            List.of(".internal.edit", ".internal.upgrade"),
            List.of(""),
            List.of(".typed", ".debug", ".match"),
            List.of(".analysis", ".verify"),
            List.of(".pass"));

    private static final JavaClasses CLASSES = new ClassFileImporter()
            .importUrl(IrModule.class.getProtectionDomain().getCodeSource().getLocation());

    @Test
    void packagesUseOnlyTheRowsAboveThem() {
        assertThat(ownClasses()).hasSizeGreaterThan(100);
        assertThat(ownClasses()
                        .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                        .filter(use -> row(use.getTargetClass()) > row(use.getOriginClass()))
                        .map(use -> use.getDescription()))
                .isEmpty();
    }

    @Test
    void noPublicSignatureMentionsAnInternalType() {
        List<String> leaks = new ArrayList<>();
        ownClasses().filter(LayeringTest::isApi).forEach(type -> {
            Stream.concat(type.getSuperclass().stream(), type.getInterfaces().stream())
                    .filter(parent -> parent.getAllInvolvedRawTypes().stream().anyMatch(LayeringTest::isInternal))
                    .forEach(parent -> leaks.add(type.getName()));
            type.getMembers().stream()
                    .filter(member -> isVisible(member.getModifiers()))
                    .filter(member -> member.getAllInvolvedRawTypes().stream().anyMatch(LayeringTest::isInternal))
                    .forEach(member -> leaks.add(member.getFullName()));
        });
        assertThat(leaks).isEmpty();
    }

    private static Stream<JavaClass> ownClasses() {
        return CLASSES.stream().filter(type -> row(type) >= 0);
    }

    /** Returns -1 outside this module. Passes and whatever else the table lacks come last. */
    private static int row(JavaClass type) {
        String name = type.getPackageName();
        for (int row = 0; row < ROWS.size(); row++) {
            for (String suffix : ROWS.get(row)) {
                if (name.equals(ROOT + suffix) || (!suffix.isEmpty() && name.startsWith(ROOT + suffix + "."))) {
                    return row;
                }
            }
        }
        return name.startsWith(ROOT + ".") ? ROWS.size() : -1;
    }

    private static boolean isApi(JavaClass type) {
        return !isInternal(type)
                && isVisible(type.getModifiers())
                && type.getEnclosingClass().map(LayeringTest::isApi).orElse(true);
    }

    private static boolean isVisible(Set<JavaModifier> modifiers) {
        return modifiers.contains(JavaModifier.PUBLIC) || modifiers.contains(JavaModifier.PROTECTED);
    }

    private static boolean isInternal(JavaClass type) {
        return type.getPackageName().startsWith(ROOT + ".internal");
    }
}

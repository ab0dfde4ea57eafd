package io.llvmkit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.llvmkit.asmparser.AsmParser;
import io.llvmkit.bitcode.BitcodeReader;
import io.llvmkit.ir.IrModule;
import io.llvmkit.transforms.BuiltInPasses;
import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** The build moves code between classes, and the JVM checks an access only when it runs. This has it check them all. */
class LinkageTest {
    private static final ClassLoader LOADER = LinkageTest.class.getClassLoader();

    @ParameterizedTest
    @ValueSource(classes = {IrModule.class, AsmParser.class, BitcodeReader.class, BuiltInPasses.class})
    void everyClassIsVerifiedAndReachesAllThatItNames(Class<?> member) throws Exception {
        ModuleReference module = moduleOf(member);
        ModuleDescriptor ir = moduleOf(IrModule.class).descriptor();
        List<String> faults = new ArrayList<>();
        try (ModuleReader reader = module.open()) {
            List<String> files = reader.list()
                    .filter(file -> file.startsWith("io/") && file.endsWith(".class"))
                    .toList();
            assertThat(files).isNotEmpty();
            for (String file : files) {
                link(read(reader, file), module.descriptor(), ir, faults);
            }
        }
        assertThat(faults).isEmpty();
    }

    private static void link(ClassNode type, ModuleDescriptor module, ModuleDescriptor ir, List<String> faults)
            throws Exception {
        var lookup = MethodHandles.privateLookupIn(load(type.name), MethodHandles.lookup());
        lookup.ensureInitialized(lookup.lookupClass());
        for (MethodNode method : type.methods) {
            for (AbstractInsnNode instruction : method.instructions) {
                try {
                    String named = resolve(lookup, instruction).getPackageName();
                    if (!module.equals(ir) && ir.packages().contains(named) && !exports(ir, named, module)) {
                        faults.add(type.name + '.' + method.name + ": " + named + " is not exported");
                    }
                } catch (ReflectiveOperationException refusal) {
                    faults.add(type.name + '.' + method.name + ": " + refusal.getMessage());
                }
            }
        }
    }

    /** Resolves what an instruction names, and returns the class that it names it in. */
    private static Class<?> resolve(MethodHandles.Lookup lookup, AbstractInsnNode instruction)
            throws ReflectiveOperationException {
        if (instruction instanceof FieldInsnNode field) {
            Class<?> owner = load(field.owner);
            Class<?> type = signature("()" + field.desc).returnType();
            if (field.getOpcode() == Opcodes.GETSTATIC || field.getOpcode() == Opcodes.PUTSTATIC) {
                lookup.findStaticGetter(owner, field.name, type);
            } else {
                lookup.findGetter(owner, field.name, type);
            }
            return owner;
        }
        if (instruction instanceof MethodInsnNode call && call.owner.startsWith("io/")) {
            Class<?> owner = load(call.owner);
            if (call.getOpcode() == Opcodes.INVOKESTATIC) {
                lookup.findStatic(owner, call.name, signature(call.desc));
            } else if (call.name.equals("<init>")) {
                lookup.findConstructor(owner, signature(call.desc));
            } else {
                lookup.findVirtual(owner, call.name, signature(call.desc));
            }
            return owner;
        }
        return instruction instanceof TypeInsnNode typed ? lookup.accessClass(load(typed.desc)) : Object.class;
    }

    private static boolean exports(ModuleDescriptor source, String name, ModuleDescriptor target) {
        return source.exports().stream()
                .anyMatch(export -> export.source().equals(name)
                        && (!export.isQualified() || export.targets().contains(target.name())));
    }

    private static MethodType signature(String descriptor) {
        return MethodType.fromMethodDescriptorString(descriptor, LOADER);
    }

    private static Class<?> load(String name) throws ClassNotFoundException {
        return Class.forName(name.replace('/', '.'), false, LOADER);
    }

    private static ModuleReference moduleOf(Class<?> member) throws Exception {
        Path jar = Path.of(
                member.getProtectionDomain().getCodeSource().getLocation().toURI());
        return ModuleFinder.of(jar).findAll().iterator().next();
    }

    private static ClassNode read(ModuleReader reader, String file) throws IOException {
        try (InputStream bytes = reader.open(file).orElseThrow()) {
            var type = new ClassNode();
            new ClassReader(bytes).accept(type, 0);
            return type;
        }
    }
}

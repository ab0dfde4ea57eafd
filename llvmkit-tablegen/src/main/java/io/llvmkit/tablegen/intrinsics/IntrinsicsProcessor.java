package io.llvmkit.tablegen.intrinsics;

import io.llvmkit.support.LlvmkitException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.annotation.processing.SupportedOptions;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;
import javax.tools.StandardLocation;

/**
 * Writes the intrinsic tables, as resources of its package, for the class that is annotated {@code @IntrinsicTables}.
 * The option {@value #FOLDER_OPTION} names the folder of the flat files, or LLVM's include folder.
 */
@SupportedAnnotationTypes("io.llvmkit.ir.intrinsic.IntrinsicTables")
@SupportedOptions(IntrinsicsProcessor.FOLDER_OPTION)
public final class IntrinsicsProcessor extends AbstractProcessor {
    static final String FOLDER_OPTION = "llvmkit.intrinsics";

    /** Creates the processor, as the compiler does. */
    public IntrinsicsProcessor() {}

    @Override
    public SourceVersion getSupportedSourceVersion() {
        return SourceVersion.latestSupported();
    }

    @Override
    @SuppressWarnings("DoNotClaimAnnotations") // The annotation exists for this processor alone.
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        for (TypeElement annotation : annotations)
            round.getElementsAnnotatedWith(annotation).forEach(this::generate);
        return true;
    }

    private void generate(Element owner) {
        String folder = processingEnv.getOptions().get(FOLDER_OPTION);
        if (folder == null) {
            report("pass -A" + FOLDER_OPTION + "=FOLDER, the folder of " + FlatIntrinsic.MAIN_FILE, owner);
            return;
        }
        try {
            write(Tables.encode(FlatIntrinsic.readByTarget(Path.of(folder))), owner);
        } catch (LlvmkitException e) {
            report(String.valueOf(e.getMessage()), owner);
        } catch (IOException e) {
            report("cannot make the intrinsic tables from " + folder + ": " + e, owner);
        }
    }

    private void write(Map<String, byte[]> tables, Element owner) throws IOException {
        CharSequence inPackage =
                processingEnv.getElementUtils().getPackageOf(owner).getQualifiedName();
        for (Map.Entry<String, byte[]> table : tables.entrySet()) {
            try (OutputStream out = processingEnv
                    .getFiler()
                    .createResource(StandardLocation.CLASS_OUTPUT, inPackage, table.getKey(), owner)
                    .openOutputStream()) {
                out.write(table.getValue());
            }
        }
    }

    private void report(String message, Element owner) {
        processingEnv.getMessager().printMessage(Diagnostic.Kind.ERROR, message, owner);
    }
}

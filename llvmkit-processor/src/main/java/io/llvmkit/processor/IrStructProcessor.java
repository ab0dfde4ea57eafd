package io.llvmkit.processor;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;

/** Writes the class {@code PointIr} for each record {@code Point} that has {@code @IrStruct}. */
@SupportedAnnotationTypes({Annotations.STRUCT, Annotations.LENGTH, Annotations.NAME})
public final class IrStructProcessor extends AbstractProcessor {
    /** Is called by the compiler. */
    public IrStructProcessor() {}

    @Override
    public SourceVersion getSupportedSourceVersion() {
        return SourceVersion.latestSupported();
    }

    @Override
    @SuppressWarnings("DoNotClaimAnnotations") // They are our own, and -Xlint warns of unclaimed ones.
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        for (TypeElement annotation : annotations) {
            for (Element element : round.getElementsAnnotatedWith(annotation)) {
                if (annotation.getQualifiedName().contentEquals(Annotations.STRUCT)) {
                    generate((TypeElement) element);
                } else if (!Annotations.isStruct(Objects.requireNonNull(element.getEnclosingElement()))) {
                    error(element, "@" + annotation.getSimpleName() + " belongs on a component of an @IrStruct record");
                }
            }
        }
        return true;
    }

    private void generate(TypeElement record) {
        try {
            requireUsable(record);
            List<Member> members = members(record);
            if (members.size() == record.getRecordComponents().size()) {
                write(record, members);
            }
        } catch (Unfit unfit) {
            error(record, unfit.reason);
        } catch (IOException failure) {
            error(record, "cannot write " + Companion.nameOf(record) + ": " + failure.getMessage());
        }
    }

    /** Returns the components that can be fields, and reports each of the others. */
    private List<Member> members(TypeElement record) {
        List<Member> members = new ArrayList<>();
        Set<String> constants = new HashSet<>(Set.of(Companion.TOKEN, Companion.BUILDER));
        // The private fields are used, as only they have a place in the source.
        for (Element component : Member.componentsOf(record)) {
            try {
                Member member = Member.of(component, record);
                if (!constants.add(member.constant())) {
                    throw new Unfit(
                            "the constant " + member.constant() + " is taken; choose another name with @IrStruct.Name");
                }
                members.add(member);
            } catch (Unfit unfit) {
                error(component, "component '" + component.getSimpleName() + "': " + unfit.reason);
            }
        }
        return members;
    }

    private void write(TypeElement record, List<Member> members) throws IOException {
        try (Writer out = processingEnv
                .getFiler()
                .createSourceFile(Companion.nameOf(record), record)
                .openWriter()) {
            out.write(Companion.source(record, members, processingEnv.getElementUtils()));
        }
    }

    private static void requireUsable(TypeElement record) throws Unfit {
        if (record.getKind() != ElementKind.RECORD) {
            throw new Unfit("@IrStruct needs a record, which " + record.getSimpleName() + " is not");
        }
        if (!record.getTypeParameters().isEmpty()) {
            throw new Unfit("an @IrStruct record cannot have type parameters, since it stands for one struct");
        }
        if (Companion.nesting(record).anyMatch(type -> type.getModifiers().contains(Modifier.PRIVATE))) {
            throw new Unfit("an @IrStruct record cannot be private or in a private class, since "
                    + Companion.nameOf(record) + " must name it");
        }
    }

    private void error(Element element, String message) {
        processingEnv.getMessager().printMessage(Diagnostic.Kind.ERROR, message, element);
    }
}

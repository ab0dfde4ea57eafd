package io.llvmkit.processor;

import java.util.Optional;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/** Reads the annotations by name, so that the processor runs without the library on its own path. */
final class Annotations {
    static final String PACKAGE = "io.llvmkit.ir.typed";
    static final String STRUCT = PACKAGE + ".IrStruct";
    static final String LENGTH = STRUCT + ".Length";
    static final String NAME = STRUCT + ".Name";

    private Annotations() {}

    static boolean isStruct(Element element) {
        return find(element, STRUCT).isPresent();
    }

    /** Returns a value that an annotation states. */
    static Optional<Object> value(Element element, String annotation, String name) {
        return find(element, annotation).stream()
                .flatMap(mirror -> mirror.getElementValues().entrySet().stream())
                .filter(entry -> entry.getKey().getSimpleName().contentEquals(name))
                .map(entry -> entry.getValue().getValue())
                .findFirst();
    }

    private static Optional<? extends AnnotationMirror> find(Element element, String annotation) {
        return element.getAnnotationMirrors().stream()
                .filter(mirror -> ((TypeElement) mirror.getAnnotationType().asElement())
                        .getQualifiedName()
                        .contentEquals(annotation))
                .findFirst();
    }
}

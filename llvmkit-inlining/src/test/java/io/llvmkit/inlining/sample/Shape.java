package io.llvmkit.inlining.sample;

/** Stands for the public API. */
public class Shape {
    private final int size;

    public Shape(int size) {
        this.size = size;
    }

    public final int size() {
        return size;
    }

    public final boolean isKnown() {
        return true;
    }

    public int corners() {
        return 0;
    }

    static final class Square extends Shape {
        Square() {
            super(7);
        }

        @Override
        public int corners() {
            return 4 + super.corners();
        }
    }
}

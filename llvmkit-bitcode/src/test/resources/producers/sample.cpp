// Virtual tables, exceptions, templates and an import within a function.
namespace shapes {
struct Shape { virtual ~Shape() {} virtual double area() const = 0; };
template <typename Side, int Count = 4> struct Regular : Shape {
    Side side;
    explicit Regular(Side length) : side(length) {}
    double area() const override { return side * side * Count; }
};
void report(const Shape &);
}

double total(int side) {
    using shapes::Regular;
    Regular<int> square(side);
    try {
        shapes::report(square);
    } catch (int code) {
        return code;
    }
    return square.area();
}

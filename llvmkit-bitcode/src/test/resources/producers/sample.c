/* Each part makes an old clang write something that LLVM 22 has to upgrade. */
struct node { struct node *next; int (*visit)(struct node); long weights[4]; };
enum colour { RED = -1, GREEN = 1 << 20 };
typedef int lanes __attribute__((vector_size(16)));

extern int maybe_absent __attribute__((weak));
extern int measure(const struct node *) __attribute__((pure));
extern struct node combine(struct node, enum colour);
static struct node root = { &root, 0, { 1, 2, 3, 4 } };
const char *label = &"label"[2];
long double ratio = 1.0L / 3;
_Thread_local unsigned __int128 wide = (unsigned __int128)1 << 100;
_Atomic int counter;

/* Structs by value and by hidden result; typed pointers that form a cycle. */
int walk(struct node start) {
    struct node both = combine(start, GREEN);
    int sum = 0;
    for (struct node *at = &both; at != &root; at = at->next)
        sum += measure(at) + at->visit(*at);
    return sum;
}

/* Constant expressions that are now instructions, also on the edge into a phi. */
long retired(int choice) {
    long scaled = choice > 3 ? (long)&root / 24 : measure(&root);
    return scaled + (&maybe_absent != 0) + ((long)&counter >> 3);
}

int atomics(int wanted) {
    counter += 2;
    return __c11_atomic_compare_exchange_weak(&counter, &wanted, 7, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE);
}

/* Memory operands of assembly, and jumps out of it. */
int assembly(int value) {
    __asm__("incl %0" : "+m"(value));
    __asm__ goto("testl %0, %0; jz %l1" : : "r"(value) : : zero);
    return value;
zero:
    return -1;
}

int dispatch(int which) {
    static void *targets[] = { &&first, &&second };
    goto *targets[which];
first:
    return measure(0);
second:
    return 2;
}

lanes reversed(lanes value) { return __builtin_shufflevector(value, value, 3, 2, -1, 0) + 5; }

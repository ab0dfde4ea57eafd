#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct { long a, b, c; } Big;
typedef struct { double x; int n; } Mixed;
typedef struct { float x, y, z; } Floats;

static double total(const char *kinds, ...) {
  va_list list, again;
  va_start(list, kinds);
  va_copy(again, list);
  double sum = va_arg(again, int);
  for (; *kinds; kinds++) {
    switch (*kinds) {
    case 'i': sum += va_arg(list, int); break;
    case 'd': sum += va_arg(list, double); break;
    case 'L': sum += va_arg(list, long double); break;
    case 'w': sum += (double)(va_arg(list, __int128) >> 64); break;
    case 'B': { Big b = va_arg(list, Big); sum += b.a + b.c; break; }
    case 'M': { Mixed m = va_arg(list, Mixed); sum += m.x * m.n; break; }
    case 'F': sum += va_arg(list, Floats).z; break;
    }
  }
  va_end(list);
  va_end(again);
  return sum;
}

static void say(const char *format, ...) {
  va_list list;
  va_start(list, format);
  vprintf(format, list);
  va_end(list);
}

__attribute__((noinline)) long spoil(Big b) { b.a = 100; return b.a + b.b; }
__attribute__((noinline)) long count(long n, long sum) {
  if (n == 0) return sum;
  __attribute__((musttail)) return count(n - 1, sum + n);
}
static int order(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }
__attribute__((constructor(200))) static void second(void) { puts("second"); }
__attribute__((constructor(101))) static void first(void) { puts("first"); }

__attribute__((noinline)) const char *word(int n) {
  switch (n) { case 0: return "zero"; case 1: return "one"; case 2: return "two"; case 3: return "three"; }
  return "many";
}

static int thread(int n) {
  static void *steps[] = {&&twice, &&plus, &&done};
  int i = 0;
  goto *steps[i++];
twice: n *= 2; goto *steps[i++];
plus: n += 1; goto *steps[i++];
done: return n;
}

int main(int argc, char **argv) {
  Big big = {1, 2, 3};
  printf("%f\n", total("iLdBMwFi", 1, 2.5L, 4.0, big, (Mixed){1.5, 4}, (__int128)7 << 64, (Floats){1, 2, 3}, -9));
  say("%s %d %Lg %c %g\n", "list", -3, 0.1L, 'x', 1e10);
  long spoilt = spoil(big);
  printf("%ld %ld %ld\n", spoilt, big.a, count(1000, 0));
  for (int n = argc + 2; n < 6; n++) {
    int numbers[n];
    for (int i = 0; i < n; i++) numbers[i] = (i * 7 + 3) % 5;
    qsort(numbers, n, sizeof(int), order);
    int key = 3;
    printf("%s %s %d\n", word(numbers[0]), word(numbers[n - 1]), bsearch(&key, numbers, n, sizeof(int), order) != NULL);
  }
  return thread(argc + 2) + (argv[argc] != NULL);
}

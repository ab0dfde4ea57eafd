#include <math.h>
#include <stdatomic.h>
#include <stdio.h>

typedef int Ints __attribute__((vector_size(16)));
typedef float Reals __attribute__((vector_size(16)));
typedef unsigned char Bytes __attribute__((vector_size(16)));
volatile int three = 3;

int main(void) {
  Ints a = {1, -2, three, 40}, b = __builtin_shufflevector(a, a * a, 7, 0, 5, 2);
  Ints less = a < b;
  Reals r = __builtin_convertvector(b, Reals) / 3.0f;
  Bytes bytes = (Bytes)b + 200;
  b[three] = __builtin_reduce_add(a);
  for (int i = 0; i < 4; i++) printf("%d %d %.9g %d\n", b[i], less[i], r[i], bytes[i * 4 + 1]);

  long double third = 1.0L / three;
  printf("%.25Lf %Le %lld %d\n", third, sqrtl(third) * 1e3000L, (long long)(third * 1e18L), third > 1.0 / three);
  unsigned __int128 wide = ((unsigned __int128)three << 100) / 1000003;
  printf("%llx %llx %g\n", (unsigned long long)(wide >> 64), (unsigned long long)wide, (double)wide);
  _BitInt(37) odd = -three;
  printf("%lld\n", (long long)(odd * 1000000007 >> 3));

  int product;
  int overflowed = __builtin_mul_overflow(three, 1 << 30, &product);
  printf("%d %d %d %d %x\n", overflowed, product, __builtin_popcount(three), __builtin_clz(three), __builtin_bswap32(three));
  printf("%g %g %g %g %ld\n", floor(-2.5 * three), fmod(10, three), pow(2, three), log2(three + 5), lround(three / 2.0));
  printf("%.12f %.12f %g %u %g\n", sin(three), exp(three), hypot(three, 4), (unsigned)(three * 1e9), (double)(0ull - three));

  atomic_int counter = 5;
  int expected = 4;
  atomic_fetch_add(&counter, three);
  int failed = atomic_compare_exchange_strong(&counter, &expected, 1);
  int swapped = atomic_compare_exchange_strong(&counter, &expected, 2);
  printf("%d %d %d %d\n", failed, swapped, expected, atomic_exchange(&counter, 0));

  short samples[100];
  int sum = 0;
  for (int i = 0; i < 100; i++) samples[i] = i * three - 70;
  for (int i = 0; i < 100; i++) sum += samples[i] > 0 ? samples[i] : -samples[i];
  printf("%d\n", sum);
}

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(void) {
  const char *integers[] = {"%d", "%5d|", "%-5d|", "%05d", "%+.3d", "% d", "%.0d", "%u", "%#x", "%#X", "%#o", "%hhd", "%hu", "%#010x"};
  int whole[] = {0, 7, -129, 70000};
  for (int f = 0; f < 14; f++, puts(""))
    for (int i = 0; i < 4; i++) printf(integers[f], whole[i]), putchar(' ');

  const char *floats[] = {"%f", "%.0f", "%#.0f", "%12.3e", "%E", "%g", "%#g", "%.1g", "%.17g", "%+010.2f", "%a", "%.2A", "%.0e"};
  double real[] = {0, -0.0, 0.5, 2.5, 1e-5, 0.0001234, 123456789, 99999.97, 1e22, 5e-324, __builtin_inf(), __builtin_nan("")};
  for (int f = 0; f < 13; f++, puts(""))
    for (int i = 0; i < 12; i++) printf(floats[f], real[i]), putchar(' ');
  printf("%*d|%-*.*s|%c|%%|%p|%zu|%lld\n", -4, 1, 6, 2, "abc", 'z', NULL, sizeof(long), -9223372036854775807LL - 1);

  char small[6], *end;
  int needed = snprintf(small, sizeof small, "%s-%d", "abcd", 123);
  char *text = strdup(small);
  text = realloc(text, 32);
  strncat(strcat(text, " 0x1f"), "z-tail", 3);
  memmove(text + 1, text, 3);
  long number = strtol(strchr(text, ' '), &end, 0);
  fprintf(stdout, "%d %s %ld %s %zu %zu\n", needed, text, number, end, strlen(text), strcspn(text, "-x"));
  printf("%d %d %s %s\n", strcmp(text, "b") < 0, memcmp(text, "aab", 3), strrchr(text, '-'), strstr(text, "0x"));
  printf("%d %g %lu\n", atoi(" -42x"), strtod("1.5e2!", NULL), strtoul("99999999999999999999", NULL, 10));
  free(text);
  exit(3);
}

# shellcheck shell=sh disable=SC2015,SC2154,SC3013
# Starts the JVM, for the launcher of the checkout and that of the archive. They set:
#   lib    this file's folder
#   jar    llvmkit.jar
#   cache  a folder of that jar's own, which need not exist or be writable
# Every process started here delays every run, so the usual path keeps to the shell's built-ins where it can.

fail() {
  echo "llvmkit: error: $1" >&2
  exit 1
}

java=${JAVA_HOME:+$JAVA_HOME/bin/}java
java=$(command -v "$java") && [ -x "$java" ] || fail "cannot find java; install a JDK 17 or newer, or set JAVA_HOME"
case $java in /*) ;; *) java=$PWD/$java ;; esac
case $jar in *:*) fail "Java cannot load '$jar', since its path has a colon" ;; esac

# The JVM decodes file names by the locale, and loses any that are not ASCII under the default one.
export LC_ALL=C.UTF-8

# A class-data archive serves one jar on one JVM.
store=$cache$java
archive=$store/classes.jsa

same_time() {
  [ -e "$2" ] && ! [ "$1" -nt "$2" ] && ! [ "$1" -ot "$2" ]
}

# Where none could be made, an empty file stops other runs from trying again for an hour.
archive_is_fresh() {
  same_time "$jar" "$store/jar.time" && same_time "$java" "$store/java.time" &&
    { [ -s "$archive" ] || [ -n "$(find "$archive" -mmin -60 2>/dev/null)" ]; }
}

refresh_archive() {
  if ! archive_is_fresh; then
    rm -f "$archive"
    "$java" -cp "$jar" io.llvmkit.cli.ClassArchive "$jar" "$archive" </dev/null >"$store/archive.log" 2>&1 || :
    touch "$archive" && touch -r "$jar" "$store/jar.time" && touch -r "$java" "$store/java.time" || :
  fi 2>/dev/null
}

cache_is_writable() {
  mkdir -p "$store" 2>/dev/null && [ -w "$cache" ] && [ -w "$store" ]
}

# Runs a command in one launcher at a time. The lock is a link whose text is its owner's process id, so that a killed
# owner's lock can be recognised. Where no link can be made, as on a full disk, the command runs without.
locked() (
  until ln -s $$ "$cache/lock" 2>/dev/null; do
    owner=$(readlink "$cache/lock") || break
    if kill -0 "$owner" 2>/dev/null; then sleep 1; else rm -f "$cache/lock"; fi
  done
  trap 'rm -f "$cache/lock"' EXIT
  trap 'exit 1' HUP INT TERM
  "$@"
)

# The optimising compiler pays for itself only in long runs, which a list of inputs or one over 64 MiB foretells.
is_long_run() {
  [ "${1:-}" != run ] || return 0
  [ $# -le 200 ] || return 0
  previous=
  for word; do
    shift
    case $word in @*) return 0 ;; esac
    if [ -f "$word" ] && [ "$previous" != -o ]; then set -- "$@" "$word"; fi
    previous=$word
  done
  [ $# -gt 0 ] && [ -n "$(find -H "$@" -size +131072 -print -quit 2>/dev/null)" ]
}

launch() {
  if is_long_run "$@"; then length=long; else length=short; fi
  # The JVM would give the number of a closed stream to a file of its own, which '-' and /dev/stdout would then mean.
  true 3>&2 || exec 2>/dev/null
  true 2>/dev/null 3<&0 || exec 0>/dev/null
  true 2>/dev/null 3>&1 || exec 1</dev/null
  set -f
  # The boot loader takes classes from the archive fastest. Without -cp, services would be sought in the working folder.
  # shellcheck disable=SC2086 # The options are meant to be split.
  set -- ${LLVMKIT_JAVA_OPTIONS:-} -Xbootclasspath/a:"$jar" -cp "$jar" io.llvmkit.cli.Main "$@"
  if [ -s "$archive" ] && archive_is_fresh; then set -- -XX:SharedArchiveFile="$archive" "$@"; fi
  if [ -t 2 ]; then set -- -Dllvmkit.terminal=true "$@"; fi
  if [ -t 1 ]; then set -- -Dllvmkit.terminalOutput=true "$@"; fi
  if [ $length = short ]; then set -- "@$lib/short-run.options" "$@"; fi
  if [ -d /sys/kernel/mm/transparent_hugepage ]; then set -- -XX:+UseTransparentHugePages "$@"; fi
  exec "$java" "@$lib/jvm.options" "$@"
}

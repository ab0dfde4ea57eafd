# shellcheck shell=bash
# Completion for bash, and for zsh after `autoload -U bashcompinit && bashcompinit`.
# The words come from the command's own help, so there is no list to keep up here.
_llvmkit() {
  local program=${COMP_WORDS[0]/#\~/$HOME} word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} words=
  # Bash makes three words of -option=value.
  if [ "$word" = = ]; then word=; elif [ "$previous" = = ]; then previous=${COMP_WORDS[COMP_CWORD - 2]}; fi

  if [ "$COMP_CWORD" = 1 ]; then
    words=$("$program" --help | awk '/^  [a-z-]/ { print $1 }')
  elif [[ $previous == -passes || $previous == --passes ]]; then
    words=$("$program" opt -print-passes | grep -v '<')
  elif [[ $word == -* ]]; then
    words="--help $("$program" "${COMP_WORDS[1]}" --help 2>/dev/null |
      awk -F '  +' '/^  -/ { print $2 }' | tr -d , | tr ' =' '\n' | grep '^-')"
  fi
  # With no reply, the shell completes a file name.
  # shellcheck disable=SC2207 # The words have no blanks, and zsh has no mapfile.
  COMPREPLY=($(compgen -W "$words" -- "$word"))
}
complete -o default -F _llvmkit llvmkit

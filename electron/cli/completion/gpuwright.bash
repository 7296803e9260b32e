_gpuwright() {
  local words=() rest=${COMP_LINE:0:COMP_POINT} word value
  # Bash has split --cuda=12 at the sign. A quoted word stays whole, and nothing is evaluated.
  for word in "${COMP_WORDS[@]:0:COMP_CWORD+1}"; do
    if [[ $rest == [[:space:]]* || ${#words[@]} == 0 ]]; then words+=(''); fi
    rest=${rest#"${rest%%[![:space:]]*}"}
    words[${#words[@]} - 1]+=${rest:0:${#word}}
    rest=${rest:${#word}}
  done
  COMPREPLY=()
  while IFS=$'\t' read -r value _; do
    case $value in
      :0) compopt -o default ;;
      :*) ;;
      *) COMPREPLY+=("$value") ;;
    esac
  done < <(gpuwright complete -- "${words[@]:1}" 2>/dev/null)
}
complete -F _gpuwright gpuwright

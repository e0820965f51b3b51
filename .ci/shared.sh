# Functions and paths that the scripts in this folder share.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/fogline-ci

# .ci/deploy installs its tools here. They go last on the PATH, so that the machine's own win.
deploy_tools=$cache/deploy
use_deploy_tools() {
	PATH="$PATH:$deploy_tools/conda/bin:$deploy_tools/debian/usr/bin"
	export DEPLOY_TOOLS=1
}

# have PROGRAM... succeeds if all of them are on the PATH.
have() { for tool; do command -v "$tool" >/dev/null || return 1; done; }

fail() {
	echo "$1" >&2
	exit 1
}

apt_get() {
	local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
	((EUID == 0)) || apt=(sudo "${apt[@]}")
	"${apt[@]}" "$@" >/dev/null
}

# Lists the files that are tracked or could be, each ended by a NUL.
source_files() { git ls-files -z --cached --others --exclude-standard -- "$@"; }

# step COMMAND... runs a command, and prints its wall time and its CPU time, children included.
step() {
	printf '\n== %s\n' "$*"
	local TIMEFORMAT="== ${*//%/%%}: %0R s, with %0U+%0S s of CPU"
	time "$@"
}

# run_checks FUNCTION... runs each as a step.
run_checks() {
	local check
	for check; do step "$check"; done
}

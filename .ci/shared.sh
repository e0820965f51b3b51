# What the scripts in this folder have in common.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/fogline-ci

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

run_checks() {
	for check; do
		echo "-- $check (at $SECONDS s)"
		"$check"
	done
}

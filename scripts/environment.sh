# Sourced by scripts/run and scripts/test, with $root set. Builds .venv, and again whenever pyproject.toml changes.

venv=$root/.venv
recent='import sys; sys.exit(sys.version_info < (3, 11))'

find_python() {
    for candidate in ${PYTHON:+"$PYTHON"} python3 python3.14 python3.13 python3.12 python3.11 python; do
        if "$candidate" -c "$recent" 2>/dev/null; then
            echo "$candidate"
            return
        fi
    done
    echo "Fatewright needs Python 3.11 or later. Install it, or set PYTHON to its path." >&2
    return 1
}

# Takes "[dev]" for the tools that the checks need.
build_environment() {
    extras=${1:-}
    # A virtual environment holds its own path, so one that has moved is no use.
    home=$(cat "$venv/built-in" 2>/dev/null || echo "$root")
    if [ "$home" != "$root" ] || ! "$venv/bin/python" -c "$recent" 2>/dev/null || [ ! -x "$venv/bin/pip" ]; then
        python=$(find_python)
        echo "Making $venv" >&2
        if ! "$python" -m venv --clear "$venv"; then
            echo "Python could not make a virtual environment. On Debian or Ubuntu, install python3-venv." >&2
            exit 1
        fi
    fi
    echo "$root" > "$venv/built-in"
    wanted=$(cksum < "$root/pyproject.toml")
    case $(cat "$venv/built-from" 2>/dev/null || true) in
        "$wanted$extras" | "${wanted}[dev]") ;;
        *)
            echo "Installing Fatewright and what it needs" >&2
            (cd "$root" && "$venv/bin/python" -m pip install --quiet --disable-pip-version-check --editable ".$extras")
            echo "$wanted$extras" > "$venv/built-from"
            ;;
    esac
}

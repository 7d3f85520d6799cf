# shellcheck shell=bash
# What the trials' scripts share.

stop_started() {
    jobs -pr | xargs -r kill 2>/dev/null || true
}

fail() {
    echo "portability: $*" >&2
    exit 1
}

# await SECONDS COMMAND...
await() {
    local deadline=$((SECONDS + $1))
    until "${@:2}" 2>/dev/null; do
        ((SECONDS < deadline)) || fail "timed out waiting for: ${*:2}"
        sleep 0.3
    done
}

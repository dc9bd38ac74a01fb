#!/usr/bin/env bash
# A copy of this is a quick build's program: the debug server, with the browser's files that lie beside the copy.
here=$(dirname "$0")
exec "$here/../debug/tictactoe" --client "$here/client" "$@"

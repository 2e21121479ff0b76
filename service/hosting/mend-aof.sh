#!/bin/sh
# Run this before every start of Redis: sh mend-aof.sh APPENDONLYDIR [CHECKER]
#
# A power cut can leave the last write in the append-only file half done. Redis would keep that write's open
# MULTI, which swallows later commits at the next start. This removes the whole write, which was never
# acknowledged. `redis-check-aof --fix` would also cut off everything after damage in the middle.
set -eu
umask 077
export LC_ALL=C
folder=$1
checker=${2:-$(command -v redis-check-aof || echo valkey-check-aof)}
cr=$(printf '\r')

name=$(cat "$folder"/*.manifest 2>/dev/null | sed -n 's/^file \([^ ]*\) .*type i.*/\1/p' | tail -n 1)
file=$folder/$name
[ -f "$file" ] && [ -s "$file" ] || exit 0

# If the checker gives no offset, the file is left alone. With `aof-load-truncated no`, Redis refuses a torn one.
whole=$("$checker" "$file" 2>/dev/null | sed -n 's/.*ok_up_to=\([0-9]*\).*/\1/p')
[ -n "$whole" ] && [ "$whole" -lt "$(wc -c < "$file")" ] || exit 0

rest() { tail -c "+$((whole + 1))" "$file"; }

# What follows the last whole write may be the start of one write, and no more. Its last byte is left out,
# so that a line which lacks only its line feed does not count as whole.
lines() { rest | head -c -1 | grep -acx "$1$cr" || true; }
if [ "$(rest | head -c 13)" = "$(printf '*1\r\n$5\r\nMULTI')" ]; then
  later=$(($(lines '.*EXEC') + $(lines MULTI) - 1))
else
  later=$(rest | tail -c +2 | grep -ac "\*[0-9][0-9]*$cr\$" || true)
fi
if [ "$later" -gt 0 ]; then
  echo "$file is damaged after byte $whole, and later writes follow. It was left as it is." >&2
  exit 3
fi

rest > "$folder/torn-write" || true # for a look afterwards, if the disk has room
truncate -s "$whole" "$file"
sync "$file"
echo "Removed a half-written last write from $file, at byte $whole."

#!/usr/bin/env bash
# Measures the peak memory and CPU time of `convert`, on 100,000 dialogues and a tenth as many.
# Needs GNU time. The dialogues come through a pipe, so only the output needs room on the disk.
#
#     benches/convert.sh target/release/dialogen [DIALOGUES [FORMAT...]]
set -euo pipefail
dialogen=$1 most=${2:-100000} formats=("${@:3}")
[ $# -gt 2 ] || formats=(sgd convlab rasa conll chat dst parquet tlm xdm rm)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
"$dialogen" generate -n 1 --lang en,pl -o "$work/one.jsonl" 2>/dev/null

# Prints kilobytes and CPU seconds.
measure() {
    local format=$1 count=$2 languages=en out=/dev/null
    case $format in
        tlm | xdm | rm) languages=en,pl count=$((count / 2)) ;;
        sgd | convlab | rasa | parquet) out=$work/out ;;
    esac
    "$dialogen" generate -n "$count" --lang $languages --threads 1 -o - 2>/dev/null |
        env time -f '%M %U %S' -o "$work/time" \
            "$dialogen" convert - --schema "$work/one.schema.json" --to "$format" -o "$out" 2>/dev/null
    rm -rf "$work/out"
    awk '{print $1, $2 + $3}' "$work/time"
}

echo "format, MB and CPU seconds for $((most / 10)) dialogues, the same for $most, ratio of the times"
for format in "${formats[@]}"; do
    small=$(measure "$format" $((most / 10))) large=$(measure "$format" "$most")
    echo "$format $small $large" | awk '{printf "%-8s %4.0f %6.2f %4.0f %6.2f %5.1f\n", $1, $2 / 1e3, $3, $4 / 1e3, $5, $5 / $3}'
done

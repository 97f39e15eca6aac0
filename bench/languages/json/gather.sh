#!/bin/sh
# ISO code tables (short strings, indented) and AWS service models (long strings). Of the services
# that are taken, half stay indented and half are minified.
set -eu

cat usr/share/iso-codes/json/iso_*.json

count=0
for service in usr/lib/python3/dist-packages/botocore/data/*/; do
  # A service's versions repeat each other, so only the newest counts.
  newest=$(find "$service" -name service-2.json | sort | tail -n 1)
  count=$((count + 1))
  case $((count % 32)) in
    0) cat "$newest" ;;
    16) python3 -m json.tool --compact "$newest" ;;
  esac
done
